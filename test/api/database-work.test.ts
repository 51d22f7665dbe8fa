import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { DatabaseTurns } from "../../src/api/work/database-turns.js";
import { searchColumns } from "../../src/store/search.js";
import { withSql } from "../release/releases.js";
import { connect } from "../support/client.js";
import { launchServer } from "../support/process.js";
import { newStore, useServer } from "../support/server.js";
import { remove, scratchDirectory } from "../support/services.js";

describe("turns", () => {
  const request = () => ({ refusal: () => undefined });

  test("another caller, or another request of the same one, does not wait behind a long line", async () => {
    const turns = new DatabaseTurns({});
    const started = [];
    const run = (caller, asker, name) =>
      turns.run(caller, asker, 1, async () => started.push(name));
    const greedy = request();
    const line = Array.from({ length: 50 }, () => run(1, greedy, "greedy"));
    await Promise.all([...line, run(1, request(), "same"), run(2, request(), "other")]);
    expect(started.slice(0, 4)).toEqual(expect.arrayContaining(["same", "other"]));
    expect(started).toHaveLength(52);
  });

  test.each([
    ["ECONNREFUSED", 1],
    ["25006", 5],
    ["55P03", 5],
    ["23503", 5],
  ])("after the error %s, %i of 5 statements have started", async (code, count) => {
    const [turns, asker] = [new DatabaseTurns({}), request()];
    let started = 0;
    async function fail() {
      started++;
      throw Object.assign(new Error("failed"), { code });
    }
    const results = await Promise.allSettled(
      Array.from({ length: 5 }, () => turns.run(1, asker, 1, fail)),
    );
    expect([started, results.map(({ reason }) => reason.code)]).toEqual([
      count,
      Array(5).fill(code),
    ]);
  });
});

const ENTRIES = 3000;
const searches = (count) =>
  Array.from({ length: count }, (_, i) => `a${i}: entries(search: "aaa", first: 1) { totalCount }`);
const inCollection = (count) => `collection(name: "c") { ${searches(count)} }`;
let job;

/** A collection of long notes that all match, on the tour of `job`. */
async function filledStore() {
  const store = await newStore();
  const server = await launchServer(store);
  const api = connect(server.url);
  job = await api.submit({}, "id tour { id }", 30);
  await api.save({ tourId: job.tour.id, collection: "c", name: "first" });
  await server.stop();
  const { searchText, grams } = searchColumns({ account: "main", name: "c" }, "", "a".repeat(2000));
  const sql = `
    INSERT INTO "Entry" ("id", "collectionId", "tourId", "name", "searchText", "grams")
    SELECT gen_random_uuid(), "collectionId", "tourId", n, $1, $2 FROM "Entry", generate_series(1, ${ENTRIES}) AS n`;
  await withSql(store, (client) => client.query(sql, [searchText, grams]));
  return store;
}

const directory = scratchDirectory();
afterAll(() => remove(directory));
const log = join(directory, "queries");
const searchesMade = () => readFileSync(log, "utf8").match(/^.*strpos/gm)?.length ?? 0;
const LOGGED = {
  NODE_OPTIONS: `--import=${new URL("../support/log-queries.js", import.meta.url)}`,
  QUERY_LOG: log,
};

describe("with little work to spend", () => {
  const api = useServer({ ...LOGGED, MAX_REQUEST_WORK: "6000000" }, filledStore);

  test("one search of a large collection is answered, and twenty are stopped part of the way", async () => {
    expect(await api.get(`{ ${inCollection(1)} }`)).toEqual({ a0: { totalCount: ENTRIES } });
    const forOne = searchesMade();
    writeFileSync(log, "");
    expect(await api.refusal(`{ ${inCollection(20)} }`)).toBe(
      "LIMIT_EXCEEDED: This request reads more of the store than its 6,000,000 squares of work pay for: ask for fewer lists, narrow a `filter` or a `search`, or leave out `totalCount` and `offset`.",
    );
    expect(searchesMade()).toBeLessThan(10 * forOne);
  });
});

describe("a client that leaves", () => {
  const api = useServer({ ...LOGGED, MAX_REQUEST_WORK: "1000000000" }, filledStore);
  const MANY = 1000;

  function post(body, accept = "application/json") {
    const leaving = new AbortController();
    const headers = { "content-type": "application/json", accept };
    const options = { method: "POST", headers, body: JSON.stringify(body), signal: leaving.signal };
    fetch(`${api.url}/graphql`, options).catch(() => {});
    return () => leaving.abort();
  }
  const query = `{ ${inCollection(MANY)} }`;
  const subscription = () => `subscription { jobCompleted(id: "${job.id}") { ... on TourJob {
    tour { entries(first: 1) { nodes { collection { ${searches(MANY)} } } } } } } }`;

  test.each([
    ["a request", () => post({ query })],
    ["a batch", () => post(Array(10).fill({ query: `{ ${inCollection(MANY / 10)} }` }))],
    ["an event stream", () => post({ query: subscription() }, "text/event-stream")],
    ["a query on a socket", () => api.subscribe(query).unsubscribe],
    ["a subscription on a socket", () => api.subscribe(subscription()).unsubscribe],
  ])("stops the statements of %s", async (_, send) => {
    writeFileSync(log, "");
    const leave = send();
    await expect.poll(searchesMade).toBeGreaterThan(0);
    leave();
    // These take turns with the searches, for as long as any are left.
    async function searchesMeanwhile() {
      const before = searchesMade();
      for (let turn = 0; turn < 5; turn++) await api.get("{ jobs { totalCount } }");
      return searchesMade() - before;
    }
    await expect.poll(searchesMeanwhile).toBe(0);
    expect(searchesMade()).toBeLessThan(MANY);
  });

  test("still has all of its mutations run", async () => {
    writeFileSync(log, "");
    const save = (name) =>
      `${name}: saveTour(tourId: "${job.tour.id}", collection: "c", name: "${name}")`;
    const leave = post({
      query: `mutation { ${save("one")} { collection { ${searches(10)} } } ${save("two")} { id } }`,
    });
    await expect.poll(searchesMade).toBeGreaterThan(0);
    leave();
    await expect
      .poll(() => api.get('{ collection(name: "c") { entry(name: "two") { name } } }'))
      .toEqual({ entry: { name: "two" } });
  });
});
