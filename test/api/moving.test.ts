// `export` and `import` as commands. What one server replied is what the other has to reply.
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { scratch } from "../cli/support.js";
import { releasedStore, releases } from "../release/releases.js";
import { connectAs, ENDLESS } from "../support/client.js";
import { launch, launchServer } from "../support/process.js";
import { backend, newStore, startServer } from "../support/server.js";

const SETTINGS = { API_KEYS: "main", ACCOUNT_KEYS: "alice:alice,bob:bob", JOB_RETENTION_DAYS: "0" };
const ACCOUNTS = ["main", "alice", "bob"];
const AWKWARD = '=Ünï "♞"\n\u2028\ufffd😀\\';
const BOARD = "board { id blockedCount piece { leaps } }";
const TERMS = `${BOARD} closed start { name } end { name } timeLimitSeconds`;
const CONTENTS = `{
  tours(first: 100) { nodes { id createdAt strategy formula start { name } ${BOARD}
    stats { turns crossings symmetries magic } entries { nodes { id } } } }
  byTurns: tours(first: 100, orderBy: FEWEST_TURNS) { nodes { id } }
  collections { nodes { id name description published
    entries { nodes { id name note savedAt tour { id } } }
    found: entries(search: "ünï") { nodes { id } } } }
  jobs(first: 100) { nodes { id status progress reason createdAt startedAt finishedAt
    ... on TourJob { ${TERMS} outcome seed strategy symmetry minimize effort prefix { name } tour { id } }
    ... on CountJob { ${TERMS} count { directed undirected distinct byStart } estimate { directed undirected relativeError } } } }
}`;
const KEYED = `mutation {
  submitTourJob(input: {board: {blocked: ["d4", "d5"]}, prefix: ["a1", "c2"]}, idempotencyKey: "k", waitSeconds: 30) { id tour { id } }
  submitCountJob(input: {board: {width: 4, height: 3}, distinct: true, byStart: true}, idempotencyKey: "c", waitSeconds: 30) { id }
}`;
/** What a job can leave in the store at its extremes. An import has to take all of it. */
const EXTREMES = `mutation {
  noSquare: submitCountJob(input: {board: {diagram: "#"}, distinct: true, byStart: true}, waitSeconds: 30) { count { byStart } }
  oneSquare: submitCountJob(input: {board: {width: 1}, byStart: true}, waitSeconds: 30) { count { byStart } }
  symmetric: submitCountJob(input: {board: {width: 5}, symmetry: HALF_TURN}, waitSeconds: 30) { status }
  played: submitCountJob(input: {board: {width: 5}, prefix: ["a1", "b3"]}, waitSeconds: 30) { status }
  estimated: submitCountJob(input: {board: {width: 8}, closed: true, estimateOnly: true, precision: 0.1}, waitSeconds: 30) { estimate { directed } }
  king: submitTourJob(input: {board: {width: 1, piece: "king"}}, waitSeconds: 30) { tour { length } }
  ring: submitTourJob(input: {board: {width: 3, blocked: ["b2"], piece: "wazir"}, prefix: ["a1", "b1"]}, waitSeconds: 30) { tour { closed } }
  loops: submitCountJob(input: {board: {width: 4, piece: "wazir"}, closed: true}, waitSeconds: 30) { count { undirected } }
  huge: submitTourJob(input: {board: {width: 1000000000, height: 1000000, blocked: [[500, 500], [501, 500]]}, closed: true}, waitSeconds: 30) { tour { length } }
}`;

const exported = async (store, ...args) => launch(["export", ...args], store).exited;
function imported(store, text) {
  const command = launch(["import"], store);
  command.child.stdin.on("error", () => {}).end(text);
  return command.exited;
}
const itemsOf = (text) => text.trimEnd().split("\n").slice(1, -1).map(JSON.parse);
const contentsOf = (server) =>
  Promise.all(ACCOUNTS.map((account) => connectAs(server, account).request(CONTENTS)));

let source;
let replies;
let keyed;
let whole;

// The first release's store has every kind of board and ending, and its own fingerprints.
beforeAll(async () => {
  source = await releasedStore(releases[0].folder);
  const server = await launchServer({ ...source, ...SETTINGS });
  try {
    const [main, alice, bob] = ACCOUNTS.map((account) => connectAs(server, account));
    for (const { id, ending } of releases[0].stored.jobs) if (ending) await main.job(id, "id", 30);
    await vi.waitUntil(
      async () => (await main.metric("knightroute_tours_without_stats")) === 0,
      60_000,
    );
    keyed = await alice.request(KEYED);
    const tourId = keyed.data.submitTourJob.tour.id;
    await alice.save({ tourId, collection: AWKWARD, name: "plain", note: AWKWARD });
    await alice.save({ tourId, collection: "shared", name: AWKWARD });
    await alice.get(
      'mutation { updateCollection(name: "shared", description: "d", published: true) { id } }',
    );
    await bob.save({ tourId, collection: "shared", name: "copied" });
    await bob.submit({ board: { width: 6 }, closed: true, symmetry: "HALF_TURN" }, "id", 30);
    await bob.submit({ board: { width: 6 }, minimize: "TURNS", effort: 1 }, "id", 30);
    expect((await bob.request(EXTREMES)).data).toEqual({
      noSquare: { count: { byStart: [[null]] } },
      oneSquare: { count: { byStart: [["1"]] } },
      symmetric: { status: "COMPLETED" },
      played: { status: "COMPLETED" },
      estimated: { estimate: { directed: expect.stringMatching(/e\+13$/) } },
      king: { tour: { length: 1 } },
      ring: { tour: { closed: true } },
      loops: { count: { undirected: "6" } },
      huge: { tour: { length: 1e15 - 2 } },
    });
    await bob.cancel((await bob.submit(ENDLESS)).id);
    replies = await contentsOf(server);
    expect(replies.map(({ errors }) => errors)).toEqual([undefined, undefined, undefined]);
  } finally {
    await server.stop();
  }
  whole = (await exported(source)).stdout;
}, 300_000);

test("only another piece is named on a board, so an earlier release refuses just those lines", () => {
  const named = itemsOf(whole).filter(({ board }) => board && "piece" in board);
  expect(named.map(({ type }) => type)).toEqual(["tour", "tour", "job", "job", "job"]);
});

test("a moved store replies as the original did, and knows its keys and its tours", async () => {
  const target = await newStore();
  expect(await imported(target, whole)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(
      /^Imported \d+ tours, 3 collections, 3 entries, \d+ counts and \d+ jobs\.\n$/,
    ),
  });
  expect((await exported(target)).stdout).toBe(whole);
  const server = await startServer({ ...target, ...SETTINGS });
  expect(await contentsOf(server)).toEqual(replies);
  const alice = connectAs(server, "alice");
  expect(await alice.request(KEYED)).toEqual(keyed);
  const again = await alice.request(KEYED.replaceAll(/idempotencyKey: "."/g, ""));
  expect(again.data.submitTourJob.tour).toEqual(keyed.data.submitTourJob.tour);
});

test("an import that was cut off says so, goes on when it is run again, and then adds nothing", async () => {
  const target = await newStore();
  const cut = await imported(target, whole.slice(0, whole.indexOf('{"type":"entry"') + 30));
  const line = itemsOf(whole).findIndex(({ type }) => type === "entry") + 2;
  expect(cut.code).toBe(2);
  expect(cut.stderr).toMatch(
    new RegExp(
      `^Line ${line}: The export is cut off.*\n.* Imported \\d+ tours and 3 collections\\.\n$`,
    ),
  );
  expect((await imported(target, whole)).stderr).toMatch(
    /^Imported 3 entries, .* already had \d+ tours and 3 collections\.\n$/,
  );
  expect(await imported(target, whole)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Imported nothing\./),
  });
  expect((await exported(target)).stdout).toBe(whole);
});

test("`--account` writes that account's items, and only the counts that its jobs found", async () => {
  const file = join(scratch(), "alice.jsonl");
  expect(await exported(source, "--account", "alice", "-o", file)).toEqual({
    code: 0,
    stdout: "",
    stderr: "Exported 1 tour, 2 collections, 2 entries, 1 count and 2 jobs.\n",
  });
  const items = itemsOf(readFileSync(file, "utf8"));
  const { result } = items.find(({ kind }) => kind === "count");
  expect(items).toEqual(
    itemsOf(whole).filter(({ account, key }) => account === "alice" || key === result.countKey),
  );
  expect(await exported(source, "--account", "Alice")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining('nothing of the account "Alice"'),
  });
});

test("a job that was running starts again in the new store", async () => {
  const job = itemsOf(whole).find(({ id }) => id === keyed.data.submitTourJob.id);
  const running = { ...job, status: "RUNNING", outcome: null, result: null, finishedAt: null };
  const target = await newStore();
  const lines = [whole.split("\n")[0], JSON.stringify(running), '{"type":"end","items":1}'];
  expect((await imported(target, lines.join("\n"))).code).toBe(0);
  const alice = connectAs(await startServer({ ...target, ...SETTINGS }), "alice");
  expect(await alice.job(job.id, "outcome tour { squares(limit: 2) { name } }", 30)).toEqual({
    outcome: "FOUND",
    tour: { squares: [{ name: "a1" }, { name: "c2" }] },
  });
});

test.skipIf(backend.name === "embedded")(
  "a running server tells of each tour that is imported",
  async () => {
    const target = await newStore();
    const alice = connectAs(await startServer({ ...target, ...SETTINGS }), "alice");
    const { events } = alice.subscribe("subscription { tourChanged { tour { id } } }");
    await alice.settle();
    await imported(target, whole);
    await expect.poll(() => events).toEqual([{ tour: keyed.data.submitTourJob.tour }]);
    await alice.close();
  },
);

test("only its owner can read an export, even one that replaces a file that others could", async () => {
  const store = await newStore();
  await (await startServer(store)).stop();
  const file = join(scratch(), "store.jsonl");
  for (const round of ["new", "replaced"]) {
    expect(await launch(["export", "--output", file], store).exited).toMatchObject({ code: 0 });
    expect(statSync(file).mode & 0o777, round).toBe(0o600);
    chmodSync(file, 0o644);
  }
});

test.runIf(backend.name === "embedded")(
  "nor can others enter a store in a folder that is open to them",
  async () => {
    const store = await newStore();
    const cluster = join(store.DATA_DIR, "postgres");
    for (const folder of [store.DATA_DIR, cluster]) chmodSync(folder, 0o755);
    await startServer(store);
    expect(statSync(cluster).mode & 0o777).toBe(0o700);
  },
);

test("a wrong file or a missing store makes no store", async () => {
  const directory = scratch();
  const store = { DATA_DIR: join(directory, "data") };
  writeFileSync(join(directory, "tour.txt"), "a1 b3\n");
  expect(await launch(["import", join(directory, "tour.txt")], store).exited).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Line 1: "a1 b3" is not the header of an export/),
  });
  expect(await exported(store)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^There is no store in /),
  });
});
