// The store's count of what each account uses, tried without a server in front of it.
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readConfig } from "../../src/config/config.js";
import { createRandom } from "../../src/core/knight/random.js";
import { readJobOrder } from "../../src/jobs/kinds/kinds.js";
import { createLog } from "../../src/runtime/log.js";
import { openDatabase } from "../../src/store/database.js";
import { openStore } from "../../src/store/store.js";
import { releasedStore, releases, withSql } from "../release/releases.js";
import { recount } from "../support/recount.js";
import { backend, newStore } from "../support/server.js";

const { limits } = readConfig({});
let database;
let store;
let pool;

beforeAll(async () => {
  const log = createLog("silent");
  database = await openDatabase({ ...readConfig(await newStore()), log, announce() {} });
  store = await openStore(database.connection, limits, log);
  pool = new pg.Pool(database.connection);
});
afterAll(async () => {
  await Promise.all([store.close(), pool.end()]);
  await database.close();
});

const submit = async (account, input = {}) =>
  (await store.of(account).jobs.create({ ...readJobOrder("tour", input, limits), caller: 0 })).job;
const claimed = async ({ id }) => (await store.attempts.claim([id], "quick", "others"))[0];

/** The store does not look inside a tour, so any text serves as a formula. */
const tour = (fingerprint, formula = "x", blocked = null) => ({
  ...{ fingerprint, formula, blocked, blockedCount: blocked ? 1 : 0, width: 8, height: 8 },
  ...{ length: 64, startX: 1, startY: 1, endX: 2, endY: 3, closed: true },
  ...{ boardKey: "8x8", piece: "1,2" },
});

/** Yesterday's seconds count too, so that midnight changes nothing. */
async function secondsOf(account) {
  const sum = `SELECT sum("seconds") FROM "Tally" WHERE "account" = $1`;
  return (await pool.query(sum, [account])).rows[0].sum;
}

const WRITES = {
  renew: (claim) => store.attempts.renew(claim, 0.5),
  release: (claim) => store.attempts.release(claim, { crashed: false }),
  end: (claim) => store.attempts.end(claim, { status: "FAILED" }),
  move: (claim) => store.attempts.move(claim, "search"),
  addFound: (claim) => store.tours.addFound(claim, tour("found")),
};

test.each(Object.keys(WRITES).flatMap((name) => [true, false].map((holds) => [name, holds])))(
  "%s charges its seconds once, when it is %s that the claim holds",
  async (name, holds) => {
    const account = `${name}-${holds}`;
    const claim = await claimed(await submit(account));
    if (!holds) await store.of(account).jobs.cancel(claim.id);
    expect(Boolean(await WRITES[name]({ ...claim, seconds: 1.25 }))).toBe(holds);
    expect(await secondsOf(account)).toBe(1.25);
  },
);

test("only the day's seconds count, and a refund leaves no less than none", async () => {
  const claim = await claimed(await submit("days"));
  const today = async () => (await store.accounts.usage("days")).solverSecondsToday;
  await store.attempts.renew({ ...claim, seconds: 50 }, 0);
  await pool.query(`UPDATE "Tally" SET "day" = "day" - 1 WHERE "account" = 'days'`);
  expect(await today()).toBe(0);
  await store.attempts.renew({ ...claim, seconds: -2 }, 0);
  expect(await today()).toBe(0);
  expect(await secondsOf("days")).toBe(-2);
});

/** Its seconds are put on a day that lasts, so that midnight changes nothing. */
async function withQuotas(account, bytes, seconds, used = 0) {
  await pool.query(`INSERT INTO "Account" VALUES ($1, $2, $3)`, [account, bytes, seconds]);
  await pool.query(
    `INSERT INTO "Tally" ("account", "tours", "bytes", "day", "seconds") VALUES ($1, 0, 0, '9999-01-01', $2)`,
    [account, used],
  );
}

test("with no seconds left only jobs are refused, and an accepted job's tour is always stored", async () => {
  await withQuotas("main", 3000, 10, 9);
  const start = async () => claimed(await submit("main", { timeLimitSeconds: 5 }));
  const claims = [await start(), await start()];
  await store.attempts.renew({ ...claims[0], seconds: 1.5 }, 0);
  await expect(submit("main")).rejects.toMatchObject({
    code: "QUOTA_EXCEEDED",
    message:
      "This account has used 10 of its quota of 10 solver seconds a day: submit again after midnight UTC, or ask the operator for a larger quota.",
  });
  await store.of("main").tours.add(tour("imported"));
  expect(await store.tours.addFound(claims[1], tour("found"))).toBe(true);
  expect(await store.accounts.usage("main")).toMatchObject({
    tours: 2,
    storedBytes: 4002,
    queuedJobs: 0,
    runningJobs: 1,
  });
});

test.each([
  // A job is 1,000 bytes, and its tour may be 1,000 and 100 × 100 more.
  ["bytes", 12_000 * 110, null, 110, /tours of its waiting jobs could fill the rest/],
  ["few bytes", 200_000, null, 100, /tours of its waiting jobs could fill the rest/],
  // Each may take 60 seconds.
  ["seconds", null, 6 * 105, 105, /unfinished jobs add up to at least 10 times the rest/],
  ["few seconds", null, 1, 1, /unfinished jobs add up to at least 10 times the rest/],
])("the jobs that wait have to fit the %s", async (name, bytes, seconds, fit, why) => {
  await withQuotas(name, bytes, seconds);
  const submitMany = (length) =>
    Promise.allSettled(Array.from({ length }, () => submit(name, { board: { width: 100 } })));
  const results = [...(await submitMany(60)), ...(await submitMany(60))];
  expect(results.findIndex(({ reason }) => reason)).toBe(fit);
  expect(await store.accounts.usage(name)).toMatchObject({ queuedJobs: fit });
  expect(results.at(-1).reason.message).toMatch(why);
});

test("a job books its time limit while it runs too, and no longer once it has ended", async () => {
  await withQuotas("runner", null, 60);
  const hour = () => submit("runner", { timeLimitSeconds: 3600 });
  const claim = await claimed(await hour());
  await expect(hour()).rejects.toThrow(/unfinished jobs add up to/);
  await store.attempts.end(claim, { status: "FAILED" });
  await hour();
});

test("usage equals a recount after a random mix of racing changes", async () => {
  const accounts = ["a", "b", "c"];
  const random = createRandom(1);
  const pick = (items) => items[random() % items.length];
  const text = () => pick(["", "x", "♞é"]).repeat(random() % 40);
  const name = () => pick(["p", "qq", "é"]);
  const anyTour = () => {
    const n = random() % 8;
    return tour(`t${n}`, "f".repeat(10 * n + 1), n % 2 ? "\\x0100000000000000" : null);
  };
  const anyInput = () =>
    pick([
      {},
      { board: { width: 20, blocked: ["c3"] } },
      { prefix: ["a1", "b3", "c5"] },
      { clues: [{ step: 5, square: "c3" }] },
    ]);
  const added = async ({ tours }) => (await tours.add(anyTour())).tour;
  const save = async (own) =>
    own.collections.save(await added(own), {
      ...{ collection: name(), name: name(), note: pick([undefined, text()]), replace: true },
      puzzle: pick([undefined, null, { steps: text(), difficulty: "EASY" }]),
    });
  const find = async ({ account }) =>
    store.tours.addFound(await claimed(await submit(account, anyInput())), anyTour());
  const changes = [
    ...[save, save, save, find, find],
    async (own) => own.jobs.cancel((await submit(own.account, anyInput())).id),
    async (own) => own.tours.delete((await added(own)).id),
    (own) => own.collections.update(name(), { description: text() }),
    (own) => own.collections.removeEntry(name(), name()),
    (own) => own.collections.delete(name()),
    (own) => own.jobs.deleteFinished(),
    () => store.jobs.expire(0, 2),
  ];
  for (let round = 0; round < 20; round++) {
    const racing = Array.from({ length: 12 }, () => pick(changes)(store.of(pick(accounts))));
    for (const { reason } of await Promise.allSettled(racing))
      if (reason && reason.name !== "Refusal") throw reason;
    for (const account of accounts)
      expect(await store.accounts.usage(account)).toMatchObject(await recount(pool, account));
  }
});

test.skipIf(backend.name === "embedded")(
  "nobody waits for an open transaction that has written to the same account",
  async () => {
    await submit("old");
    const client = await pool.connect();
    await client.query(`BEGIN; INSERT INTO "Collection" ("id", "account", "name")
      VALUES (gen_random_uuid(), 'old', 'c'), (gen_random_uuid(), 'new', 'c')`);
    await Promise.all([submit("old"), submit("new")]);
    await client.query("COMMIT").finally(() => client.release());
    expect((await store.accounts.usage("old")).storedBytes).toBe(3001);
    expect((await store.accounts.usage("new")).storedBytes).toBe(2001);
  },
);

test("what the last release stored is counted", async () => {
  const settings = await releasedStore(releases.at(-1).folder);
  const log = createLog("silent");
  const old = await openDatabase({ ...readConfig(settings), log, announce() {} });
  const migrated = await openStore(old.connection, limits, log);
  const usage = await migrated.accounts.usage("main");
  await migrated.close();
  await old.close();
  await withSql(settings, async (client) => {
    expect(usage).toMatchObject(await recount(client, "main"));
    const { rows } = await client.query(`SELECT "name" FROM "Account" WHERE "name" = 'main'`);
    expect(rows).toHaveLength(1);
  });
  expect(usage.tours).toBeGreaterThan(0);
});
