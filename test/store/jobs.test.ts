import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { readConfig } from "../../src/config/config.js";
import { checkRepeat } from "../../src/jobs/idempotency.js";
import { readJobOrder } from "../../src/jobs/kinds/kinds.js";
import { createLog } from "../../src/runtime/log.js";
import { openStore } from "../../src/store/store.js";
import { useDatabase } from "../support/database.js";

const { limits } = readConfig({ MAX_QUEUED_JOBS: "3" });
const database = useDatabase();
let store;

beforeAll(async () => {
  store = await openStore(database.connection, limits, createLog("silent"));
});
beforeEach(() => database.pool.query('TRUNCATE "Job" CASCADE'));
afterAll(() => store.close());

const order = (input = {}) => readJobOrder("tour", input, limits);
const create = (idempotencyKey, caller = 0, account = "main") =>
  store.of(account).jobs.create({ ...order(), idempotencyKey, caller });

test("a repeated key takes no new job's place in its batch", async () => {
  await create("a");
  const results = await Promise.allSettled(
    ["a", "a", "b", "b", undefined, "c"].map((key) => create(key)),
  );
  expect(results.map(({ value, reason }) => value?.isNew ?? reason.code)).toEqual([
    false,
    false,
    true,
    false,
    true,
    "LIMIT_EXCEEDED",
  ]);
});

test("in one batch, each account has its own keys and its own room", async () => {
  await Promise.all([create("a"), create("b")]);
  const results = await Promise.allSettled(
    ["c", "a", "d", "e"].flatMap((key) => [create(key), create(key, 1, "other")]),
  );
  const outcomes = results.map(({ value, reason }) => value?.isNew ?? reason.code);
  const full = "LIMIT_EXCEEDED";
  expect(outcomes).toEqual([true, true, false, true, full, true, full, full]);
});

test("each caller's jobs take the following turns, and a newcomer joins the first", async () => {
  const jobs = [...(await Promise.all([create("a", 1), create("b", 1)])), await create("c", 2)];
  expect(jobs.map(({ job }) => job.turn)).toEqual([0, 1, 0]);
});

test("a job is the same in a list, when it is created and by its id", async () => {
  const { job } = await create("a");
  const { jobs } = store.of("main");
  expect(await jobs.find(job.id)).toEqual(job);
  await jobs.cancel(job.id);
  expect(await jobs.list("CANCELLED").find({}, "desc", 5)).toEqual([await jobs.find(job.id)]);
});

test("a backlog counts each lane's unfinished jobs, and the wait of the oldest queued", async () => {
  const [first, second] = await Promise.all(["a", "b", "c"].map((key) => create(key)));
  const age = 'UPDATE "Job" SET "createdAt" = now() - $2::interval WHERE "id" = $1';
  await database.pool.query(age, [first.job.id, "5 hours"]);
  await database.pool.query(age, [second.job.id, "1 hour"]);
  await store.attempts.claim([first.job.id], "quick", "others");
  const idle = { queued: 0, running: 0, waitSeconds: 0 };
  expect(await store.jobs.backlogs()).toEqual([
    { lane: "quick", queued: 2, running: 1, waitSeconds: expect.closeTo(3600, -3) },
    { lane: "search", ...idle },
    { lane: "count", ...idle },
  ]);
});

test("a key still matches a job that was stored before its input had some field", async () => {
  const { job } = await create("a");
  const older = { ...job, input: { closed: false } };
  await expect(checkRepeat(older, order({ seed: -0 }), store.of("main"))).resolves.toBeUndefined();
  await expect(checkRepeat(older, order({ seed: 1 }), store.of("main"))).rejects.toThrow(
    "different input",
  );
});

test.each([
  [
    "Job",
    `("id", "kind", "lane", "width", "height", "blockedCount", "input", "timeLimitSeconds", "account", "boardKey")
    SELECT gen_random_uuid(), 'tour', 'quick', 8, 8, 0, '{}', 1, 'main', '8x8'`,
  ],
  ["Collection", `("id", "account", "name") SELECT gen_random_uuid(), 'main', n`],
])("a plan that scans the empty table %s is dropped once it has grown", async (table, rows) => {
  const { pool } = database;
  const plan = async () => (await pool.query(`EXPLAIN EXECUTE "${table}"`)).rows[0]["QUERY PLAN"];
  await pool.query(
    `ANALYZE "${table}"; PREPARE "${table}" AS SELECT FROM "${table}" WHERE "id" = '${crypto.randomUUID()}'`,
  );
  expect(await plan()).toMatch(/^Seq Scan/);
  await pool.query(`INSERT INTO "${table}" ${rows} FROM generate_series(1, 5000) AS n`);
  await store.refreshPlans();
  expect(await plan()).toMatch(/^Index/);
});

test("newcomers to a long lane, however many, do not keep a job from its turn", async () => {
  const waiting = [];
  async function arrive(caller) {
    const { job } = await create(undefined, caller, `account${caller}`);
    const [claim] = await store.attempts.claim([job.id], "quick", "others");
    waiting.push(await store.attempts.move(claim, "search"));
    return job.id;
  }
  await arrive(1);
  const second = await arrive(1);
  await arrive(2);
  // One job arrives for each that is delivered, by turn and then in order of arrival.
  const delivered = [];
  for (let caller = 3; caller < 9; caller++) {
    await arrive(caller);
    const { id } = waiting.sort((a, b) => a.turn - b.turn).shift();
    await store.attempts.claim([id], "search", "others");
    delivered.push(id);
  }
  expect(delivered).toContain(second);
});

test("a running job's demand counts the jobs that its caller has since brought to its lane", async () => {
  async function arrive(caller, lane) {
    const { job } = await create(undefined, caller, `account${caller}`);
    const [claim] = await store.attempts.claim([job.id], "quick", "others");
    return (await store.attempts.move(claim, lane)).id;
  }
  const id = await arrive(1, "search");
  await store.attempts.claim([id], "search", "others");
  expect(await store.attempts.demandOf(id)).toBe(2);
  await arrive(1, "search");
  await arrive(1, "count");
  await arrive(2, "search");
  expect(await store.attempts.demandOf(id)).toBe(4);
});

test("a submit does not read again the jobs that have ended since the last vacuum", async () => {
  const query = async (sql) => (await database.pool.query(sql)).rows;
  const add = (status, count) =>
    query(`INSERT INTO "Job" ("id", "account", "kind", "lane", "status", "width", "height",
        "blockedCount", "boardKey", "input", "timeLimitSeconds")
      SELECT gen_random_uuid(), 'main', 'tour', 'quick', '${status}', 8, 8, 0, '8x8', '{}', 1
      FROM generate_series(1, ${count})`);
  async function entriesRead() {
    await query("SELECT pg_stat_force_next_flush()");
    const [{ read }] = await query(
      `SELECT sum(idx_tup_read) AS read FROM pg_stat_user_indexes WHERE relname = 'Job'`,
    );
    return Number(read);
  }
  await add("COMPLETED", 5000);
  await add("QUEUED", 300);
  await add("RUNNING", 300);
  await query('ANALYZE "Job"');
  await query(`UPDATE "Job" SET "status" = 'CANCELLED' WHERE "status" <> 'COMPLETED'`);
  await create();
  const before = await entriesRead();
  await create();
  // The one that waits.
  expect((await entriesRead()) - before).toBe(1);
});
