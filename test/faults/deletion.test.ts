// A transaction holds a lock, so that a deletion stops at a known place.
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { deleteKeys, deleteStored, endDeletion } from "../../src/store/sql/deletions.js";
import { connectAs } from "../support/client.js";
import { expectNoErrorsLogged, startApi } from "../support/cluster.js";
import { NOTHING_USED, operatorOf, publish } from "../support/operator.js";
import { newStore, startServer } from "../support/server.js";
import { runSql } from "../support/services.js";

const KEYS = { OPERATOR_KEYS: "secret", ACCOUNT_KEYS: "bob:bob-key" };
const TABLES = [
  "Account",
  "Key",
  "Tally",
  "Job",
  "JobBody",
  "Tour",
  "TourBody",
  "Collection",
  "Entry",
];

/** Several batches of each kind of row, copied from those that the account has. */
const MULTIPLY = `
  INSERT INTO "Tour" SELECT (jsonb_populate_record(tour, jsonb_build_object(
    'id', gen_random_uuid(), 'serial', 1000 + n, 'fingerprint', n))).*
  FROM "Tour" AS tour, generate_series(1, 600) AS n;
  INSERT INTO "Job" SELECT (jsonb_populate_record(job, jsonb_build_object(
    'id', gen_random_uuid(), 'serial', 1000 + n))).*
  FROM "Job" AS job, generate_series(1, 600) AS n;
  INSERT INTO "Entry" SELECT (jsonb_populate_record(entry, jsonb_build_object(
    'id', gen_random_uuid(), 'name', n))).*
  FROM "Entry" AS entry, generate_series(1, 600) AS n;
  INSERT INTO "Collection" ("id", "account", "name")
  SELECT gen_random_uuid(), 'alice', 'empty ' || n FROM generate_series(1, 600) AS n`;

const newCollection = (name) =>
  `INSERT INTO "Collection" ("id", "account", "name") VALUES (gen_random_uuid(), 'alice', '${name}')`;

async function setUp() {
  const store = await newStore();
  const url = store.DATABASE_URL;
  // A request has to outwait a busy machine.
  const settings = {
    ...store,
    ...KEYS,
    DATABASE_URL: `${url}?statement_timeout=0&query_timeout=0`,
  };
  const server = await startServer(settings);
  const operator = operatorOf(server, "secret");
  const alice = connectAs(server, await operator.createKey("alice"));
  const session = new pg.Client(url);
  await session.connect();
  onTestFinished(() => session.end());
  const count = async (rows) => (await runSql(url, `SELECT FROM ${rows}`)).length;
  const waiting = `pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  return {
    ...(await publish(alice)),
    ...{ url, settings, server, operator, alice, session, count },
    untilItWaits: () => expect.poll(() => count(waiting)).toBeGreaterThan(0),
    async expectNothingLeft() {
      for (const table of TABLES) expect(await count(`"${table}"`), table).toBe(0);
    },
  };
}

test("when its process is killed, another hides the account's remains and finishes its deletion", async () => {
  const { url, settings, server, operator, alice, session, count, tourId, links, ...steps } =
    await setUp();
  await runSql(url, MULTIPLY);
  const doomed = await startApi(settings);
  const bob = connectAs(server, "bob-key");
  const seenByOthers = async () => [
    await bob.get('{ collection(name: "c", account: "alice") { name } }'),
    await bob.get('{ collections(account: "alice") { totalCount } }'),
    await bob.get(`{ tour(id: "${tourId}") { length } }`),
    ...(await Promise.all(links.map(async (link) => (await server.fetch(link)).status))),
  ];
  expect(await seenByOthers()).toEqual([{ name: "c" }, { totalCount: 1 }, { length: 8 }, 200, 200]);

  const notifications = [];
  session.on("notification", ({ payload }) => notifications.push(payload));
  await session.query("LISTEN knightroute_tours; LISTEN knightroute_jobs");
  await session.query(`BEGIN; SELECT FROM "Entry" WHERE "name" = 'e' FOR UPDATE`);
  const cutOff = expect(operatorOf(doomed, "secret").delete("alice")).rejects.toThrow();
  // Two batches of entries go, and the third has the one that is locked.
  await expect.poll(() => count('"Entry"')).toBe(101);
  await doomed.stop("SIGKILL");
  await cutOff;

  expect([await count('"Key"'), await count('"Tour"')]).toEqual([0, 601]);
  expect(await seenByOthers()).toEqual([null, { totalCount: 0 }, null, 404, 404]);
  await expect.poll(() => alice.refusal("{ account }")).toMatch(/^UNAUTHENTICATED/);
  expect(await operator.find("alice", "deleting")).toEqual({ deleting: true });
  for (const field of [
    'createKey(account: "alice") { secret }',
    'setQuota(account: "alice") { name }',
  ])
    expect(await operator.refusal(`mutation { ${field} }`)).toMatch(/^CONFLICT: .* being deleted/);

  await session.query("COMMIT");
  await expect.poll(() => operator.find("alice")).toBeUndefined();
  await steps.expectNothingLeft();
  await session.query("SELECT");
  expect(notifications).toEqual([]);
  const successor = connectAs(server, await operator.createKey("alice"));
  expect((await successor.request(NOTHING_USED.query)).data).toEqual(NOTHING_USED.data);
  expectNoErrorsLogged(server);
});

test("a write that is under way is deleted too, and a late one cannot bring the account back", async () => {
  const { url, operator, session, ...steps } = await setUp();
  await session.query(`BEGIN; ${newCollection("under way")}`);
  const deleted = operator.delete("alice");
  await steps.untilItWaits();
  await expect(runSql(url, newCollection("during"))).rejects.toThrow("is being deleted");
  await session.query("COMMIT");
  expect(await deleted).toBe(true);
  await expect(runSql(url, newCollection("after"))).rejects.toThrow("is being deleted");
  await runSql(url, "SELECT tally('alice', 0, 0, 1.5)");
  await steps.expectNothingLeft();

  // A process that was still working on the deletion takes its next steps.
  const successor = connectAs(steps.server, await operator.createKey("alice"));
  await publish(successor);
  const before = await successor.request(NOTHING_USED.query);
  for (const step of [deleteKeys("alice"), ...deleteStored("alice"), endDeletion("alice")])
    await runSql(url, step.text, step.values);
  expect(await successor.request(NOTHING_USED.query)).toEqual(before);
  expect(await steps.count('"Key"')).toBe(1);
});
