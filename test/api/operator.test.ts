// The operator works on one API process and, where the store can be shared, accounts on another.
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DatabaseTurns } from "../../src/api/work/database-turns.js";
import { DatabaseWork } from "../../src/api/work/database-work.js";
import { connectAs, ENDLESS } from "../support/client.js";
import { expectNoErrorsLogged } from "../support/cluster.js";
import { NOTHING_USED, operatorOf, publish } from "../support/operator.js";
import { launchServer } from "../support/process.js";
import { backend, newStore, startServer, useServer } from "../support/server.js";

const KEYS = {
  OPERATOR_KEYS: "first-secret,second-secret",
  API_KEYS: "main-key",
  ACCOUNT_KEYS: "bob:bob-key,idle:idle-key",
};
/** Accounts submit without a pause for as long as a deletion takes. */
const NO_RATE = { MAX_MUTATION_BURST: "100000" };

let store;
const server = useServer({ ...KEYS, ...NO_RATE, SOLVER_THREADS: "2" }, async () => {
  store = await newStore();
  return store;
});
let [front, operator, bob] = [];

beforeAll(async () => {
  const isAlone = backend.name === "embedded";
  front = isAlone ? server : await launchServer({ ...store, ...KEYS }, ["--no-workers"]);
  operator = operatorOf(front, "second-secret");
  bob = connectAs(server, "bob-key");
  return () => front.stop("SIGKILL");
});

async function newAccount(name) {
  const api = connectAs(server, await operator.createKey(name));
  onTestFinished(() => api.close());
  return api;
}

const logged = (account) =>
  front.logLines().filter((line) => line.account === account && line.by && !line.keyId);

describe("`accounts`", () => {
  // In the order of their bytes. Only the settings know of bob, idle and main.
  const NAMES = ["0", "Zed", "a-b", "a.b", "a_b", "bob", "carol", "idle", "main", "zed"];
  beforeAll(async () => {
    for (const name of ["zed", "a_b", "Zed", "carol", "a.b", "0", "a-b", "idle"])
      await operator.get(`mutation { setQuota(account: "${name}") { name } }`);
  });

  test.each([
    ["first", "after", "endCursor", "hasNextPage"],
    ["last", "before", "startCursor", "hasPreviousPage"],
  ])("pages by name with `%s`, through rows and settings alike", async (size, from, edge, more) => {
    const pages = [];
    for (let [cursor, isMore] = [null, true]; isMore; ) {
      const page = await operator.get(
        `query ($cursor: String) { accounts(${size}: 3, ${from}: $cursor) {
          nodes { name } totalCount offset pageInfo { ${edge} ${more} } } }`,
        { cursor },
      );
      expect(page).toMatchObject({ totalCount: 10, offset: NAMES.indexOf(page.nodes[0].name) });
      pages[size === "first" ? "push" : "unshift"](...page.nodes.map(({ name }) => name));
      [cursor, isMore] = [page.pageInfo[edge], page.pageInfo[more]];
    }
    expect(pages).toEqual(NAMES);
  });

  test("finds one account by its exact name", async () => {
    const fields = "name inSettings deleting keys { id }";
    const plain = { deleting: false, keys: [] };
    expect(await operator.find("bob", fields)).toEqual({ ...plain, name: "bob", inSettings: true });
    expect(await operator.find("Zed", fields)).toEqual({
      ...plain,
      name: "Zed",
      inSettings: false,
    });
    for (const name of ["Bob", "bo", "", "a b", "\0"])
      expect(await operator.find(name), name).toBeUndefined();
  });

  test("gives each account its own usage and keys", async () => {
    const carol = await newAccount("carol");
    await operator.createKey("carol");
    await publish(carol);
    const { nodes } = await operator.get(
      "{ accounts { nodes { name usage { tours } keys { id } } } }",
    );
    expect(nodes.map(({ name, usage, keys }) => [name, usage.tours, keys.length])).toEqual(
      NAMES.map((name) => (name === "carol" ? [name, 1, 2] : [name, 0, 0])),
    );
    const usage = "usage { tours queuedJobs runningJobs storedBytes storedBytesQuota }";
    expect((await operator.find("carol", usage)).usage).toEqual(await carol.get(`{ ${usage} }`));
  });

  test("pays for its work", async () => {
    const lists = Array.from({ length: 250 }, (_, i) => `a${i}: accounts(first: 1) { offset }`);
    expect(await operator.refusal(`{ ${lists.join(" ")} }`)).toMatch(/^LIMIT_EXCEEDED/);
  });
});

describe("`setQuota`", () => {
  const QUOTAS = "usage { storedBytesQuota solverSecondsPerDayQuota }";
  const setting = (args, name = "quoted") => `
    mutation ${args.includes("$unset") ? "($unset: SafeInt)" : ""} {
      setQuota(account: "${name}", ${args}) { ${QUOTAS} } }`;
  const set = async (args) => Object.values((await operator.get(setting(args))).usage);

  test("changes what is given, takes null for the setting, and is logged", async () => {
    const byDefault = Object.values(await bob.get(`{ ${QUOTAS} }`));
    const most = Number.MAX_SAFE_INTEGER;
    expect(await set(`storedBytes: ${most}`)).toEqual([most, byDefault[1]]);
    expect(await set("solverSecondsPerDay: 0, storedBytes: $unset")).toEqual([most, 0]);
    expect(await set("storedBytes: null")).toEqual([byDefault[0], 0]);
    const line = { level: "info", msg: "quota set", by: "operator 2" };
    await expect
      .poll(() => logged("quoted"))
      .toMatchObject([
        { ...line, storedBytes: most },
        { ...line, solverSecondsPerDay: 0 },
        { ...line, storedBytes: null },
      ]);
  });

  test("refuses a negative value and a bad name, and changes nothing", async () => {
    expect(await operator.refusal(setting("storedBytes: 1, solverSecondsPerDay: -1", "new"))).toBe(
      "BAD_USER_INPUT: `solverSecondsPerDay` is -1: use 0 or more, or null for the server's setting.",
    );
    expect(await operator.find("new")).toBeUndefined();
    for (const field of [
      "setQuota(account: $a) { name }",
      "cancelJobs(account: $a)",
      "deleteAccount(account: $a)",
    ]) {
      for (const a of ["", "a b", "é", "a\n", "a".repeat(65)]) {
        const refusal = await operator.refusal(`mutation ($a: String!) { ${field} }`, { a });
        expect(refusal).toMatch(/^BAD_USER_INPUT: .* cannot be the name of an account/);
      }
    }
  });
});

test("`cancelJobs` ends one account's jobs, frees their threads and tells subscribers", async () => {
  const busy = await newAccount("busy");
  const done = await busy.submit({}, "id", 30);
  const heard = busy.subscribe("subscription { jobCompleted { id status reason } }");
  await busy.settle();
  const jobs = await Promise.all([1, 2, 3, 4, 5].map(() => busy.submit(ENDLESS)));
  const running = () => operator.metric('knightroute_queue_depth{lane="search",status="RUNNING"}');
  await expect.poll(running).toBeGreaterThan(0);
  const others = await bob.submit(ENDLESS);

  const cancel = (name) => operator.get(`mutation { cancelJobs(account: "${name}") }`);
  expect([await cancel("busy"), await cancel("busy"), await cancel("unknown")]).toEqual([5, 0, 0]);
  const ending = { status: "CANCELLED", reason: "The job was cancelled by the operator." };
  await expect
    .poll(() => new Set(heard.events.filter(({ id }) => id !== done.id)))
    .toEqual(new Set(jobs.map((job) => ({ ...job, ...ending }))));
  const stops = () => server.logLines().filter(({ msg }) => msg.includes("it was cancelled"));
  await expect.poll(() => stops().length).toBeGreaterThan(0);
  expect(await busy.job(done.id)).toEqual({ status: "COMPLETED" });
  expect(await bob.cancel(others.id)).toMatchObject({ reason: "The job was cancelled." });
  await expect
    .poll(() => logged("busy"))
    .toMatchObject([{ msg: "jobs cancelled", by: "operator 2", count: 5 }]);
});

describe("`deleteAccount`", () => {
  test("leaves nothing for a new account of that name, and keeps what others made of it", async () => {
    const alice = await newAccount("alice");
    await operator.get('mutation { setQuota(account: "alice", storedBytes: 123456789) { name } }');
    const { tourId, links } = await publish(alice);
    const copy = await bob.save({ tourId, collection: "kept", name: "e" }, "tour { id text }");
    const puzzle = await bob.get(
      `mutation { submitPuzzleJob(input: {tourId: "${tourId}", difficulty: EASY}, waitSeconds: 30) { id } }`,
    );
    await alice.submit(ENDLESS);
    const subscription = alice.subscribe("subscription { tourChanged { tourId } }");
    await alice.settle();
    const statuses = () =>
      Promise.all(links.map(async (link) => (await server.fetch(link)).status));
    expect(await statuses()).toEqual([200, 200]);

    // Both accounts submit all the while, so their jobs and tours share statements.
    let [isGone, seed] = [false, 0];
    const submitting = async (api) => {
      const outcomes = new Set();
      while (!isGone) {
        const outcome = await api.submit({ seed: seed++ }, "status", 30).catch(() => ({}));
        if (outcomes.add(outcome.status).has(undefined)) break;
      }
      return [...outcomes];
    };
    const writers = Promise.all([bob, bob, alice, alice, alice].map(submitting));
    await expect.poll(() => seed).toBeGreaterThan(10);
    expect(await operator.delete("alice").finally(() => (isGone = true))).toBe(true);
    expect((await writers).slice(0, 2)).toEqual([["COMPLETED"], ["COMPLETED"]]);

    expect((await subscription.done).errors).toMatchObject([{ code: 4403 }]);
    expect(await alice.refusal("{ account }")).toMatch(/^UNAUTHENTICATED/);
    expect(await operator.find("alice")).toBeUndefined();
    expect(await operator.delete("alice")).toBe(false);
    expect(await statuses()).toEqual([404, 404]);
    expect(await bob.get(`{ tour(id: "${copy.tour.id}") { id text } }`)).toEqual(copy.tour);
    expect(
      await bob.get(
        `{ job(id: "${puzzle.id}") { ... on PuzzleJob { puzzle { tour { text } } } } }`,
      ),
    ).toEqual({ puzzle: { tour: { text: copy.tour.text } } });

    const successor = await newAccount("alice");
    const { data } = await successor.request(NOTHING_USED.query);
    expect(data).toEqual(NOTHING_USED.data);
    const quota = "{ usage { storedBytesQuota } }";
    expect(await successor.get(quota)).toEqual(await bob.get(quota));
    await publish(successor);
    await expect
      .poll(() => logged("alice").map(({ msg }) => msg))
      .toEqual(["quota set", "account deletion begun", "account deleted"]);
    expect(front.output.stderr).not.toContain("second-secret");
    expectNoErrorsLogged(server, front);
  });

  test("lets no statement start for a mutation whose key has gone meanwhile", async () => {
    const key = { isRevoked: false };
    const database = new DatabaseWork(new DatabaseTurns({}), { callerId: () => 1 }, undefined, key);
    database.runToTheEnd();
    const write = () => database.run(1, async () => "written");
    expect(await write()).toBe("written");
    key.isRevoked = true;
    await expect(write()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  });

  test("refuses an account that the settings would let in again", async () => {
    const refusal = (name) => operator.refusal(`mutation { deleteAccount(account: "${name}") }`);
    expect(await refusal("bob")).toBe(
      'CONFLICT: The account "bob" has a key in ACCOUNT_KEYS, which would go on working: take it out, restart the server, and then delete the account.',
    );
    expect(await refusal("main")).toMatch(/^CONFLICT: The account "main" is the server's own/);
  });

  test("is finished after a kill, before a key in the settings can open that name", async () => {
    await publish(await newAccount("late"));
    operator.delete("late").catch(() => {});
    await expect.poll(() => logged("late"), { interval: 1 }).not.toEqual([]);
    await Promise.all([front, server].map(({ stop }) => stop("SIGKILL")));

    const late = connectAs(await startServer({ ...store, ACCOUNT_KEYS: "late:new" }), "new");
    expect((await late.request(NOTHING_USED.query)).data).toEqual(NOTHING_USED.data);
    await publish(late);
  });
});
