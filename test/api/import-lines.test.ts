// The importer on exports that are written by hand: damaged, saved again, or at odds with the store.
import { hash, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { importLines } from "../../dist/cli/transfer/import-lines.js";
import { trustsCounts } from "../../dist/cli/transfer/import-rules.js";
import { readHeader, readLines } from "../../dist/cli/transfer/read-lines.js";
import { describeTally, newTally } from "../../dist/transfer/tally.js";
import { scratch } from "../cli/support.js";
import { openNewStore } from "../support/open-store.js";

let config;
let store;
beforeAll(async () => {
  const opened = await openNewStore();
  ({ config, store } = opened);
  return opened.close;
});

const TIME = "2027-01-31T12:00:00.000Z";
const ALL = "1 tour, 1 collection, 1 entry, 1 count and 1 job";

const easy = (steps) => ({ steps, difficulty: "EASY" });

/** One item of each type, on lines 2 to 6, in an account of their own. */
function sample(account = randomUUID()) {
  const own = () => ({ id: randomUUID(), account });
  const board = { width: 3, height: 3, blocked: [[2, 2]] };
  const tour = {
    ...own(),
    createdAt: TIME,
    strategy: "AUTO",
    board,
    start: [1, 1],
    formula: "0361472",
  };
  return {
    tour,
    collection: { ...own(), name: "Rösselsprünge", description: null, published: false },
    entry: {
      ...own(),
      collection: "Rösselsprünge",
      name: "♞",
      note: null,
      tourId: tour.id,
      savedAt: TIME,
    },
    count: { key: account, directed: "16", undirected: "8", createdAt: TIME },
    job: {
      ...own(),
      kind: "tour",
      idempotencyKey: "k",
      board,
      input: {},
      prefix: null,
      timeLimitSeconds: 60,
      status: "COMPLETED",
      progress: 1,
      outcome: "FOUND",
      reason: null,
      result: { tourId: tour.id },
      createdAt: TIME,
      startedAt: TIME,
      finishedAt: TIME,
    },
  };
}

const textOf = (items) =>
  textOfLines(Object.entries(items).map(([type, item]) => ({ type, ...item })));

function textOfLines(lines) {
  return [
    { format: "knightroute-store", version: 1 },
    ...lines,
    { type: "end", items: lines.length },
  ]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
}

/** What was added, or why the import stopped. */
async function imported(contents, choices) {
  const file = join(scratch(), "export");
  writeFileSync(file, contents);
  const tallies = { added: newTally(), present: newTally() };
  const options = { fingerprintBase: store.fingerprintBase, limits: config.limits, ...choices };
  try {
    const lines = readLines(file);
    readHeader((await lines.next()).value);
    await importLines(lines, store.transfer.intake(options.trustCounts ?? true), options, tallies);
    return describeTally(tallies.added);
  } catch (error) {
    if (!error.code) throw error;
    return error.message;
  }
}

async function entryOf({ collection }) {
  const { collections, entries } = store.of(collection.account);
  return entries.find(await collections.find("Rösselsprünge"), "♞");
}

test.each([
  ["as it is", (text) => text],
  ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  [
    "with blank lines and no last line break",
    (text) => `\n${text.replaceAll("\n", " \n\n").trimEnd()}`,
  ],
  ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("an export is read %s", async (_, resave) => {
  const items = sample();
  expect(await imported(resave(textOf(items)))).toBe(ALL);
  expect(await entryOf(items)).toMatchObject({ tourId: items.tour.id, savedAt: new Date(TIME) });
});

test.each([
  ["tour", { formula: "0361476" }, /^Line 2: This is not a tour\./],
  ["tour", { formula: "#9" }, /^Line 2: .*formula/],
  ["tour", { board: { width: 3 } }, /^Line 2: This is not a tour\./],
  ["tour", { start: [2, 2] }, /^Line 2: .*`start` is blocked/],
  ["tour", { id: "7" }, /^Line 2: `id` is "7": it has to be a UUID\.$/],
  ["tour", { account: "a b" }, /^Line 2: `account` is "a b"/],
  ["tour", { createdAt: "01/02/2027" }, /^Line 2: `createdAt` is "01\/02\/2027"/],
  ["tour", { createdAt: undefined }, /^Line 2: `createdAt` is missing/],
  ["tour", { colour: 1 }, /^Line 2: This release does not know the field "colour"/],
  ["collection", { type: "shelf" }, /^Line 3: `type` is "shelf"/],
  ["collection", { name: "a\0" }, /^Line 3: `name` .* NUL/],
  ["entry", { collection: "other" }, /^Line 4: This entry needs the collection "other"/],
  ["entry", { tourId: randomUUID() }, /^Line 4: This entry needs the tour/],
  ["entry", { puzzle: easy("1") }, /^Line 4: Another tour fits the steps in `puzzle` too/],
  ["entry", { puzzle: easy("103") }, /^Line 4: Step 9 is not in this tour/],
  ["entry", { puzzle: easy("1,2") }, /^Line 4: `puzzle.steps` is "1,2"/],
  ["job", { input: { clueCount: 1 }, clues: "1:b2" }, /^Line 6: .*`clues\[0\]` is blocked/],
  ["job", { input: { clueCount: 1 }, clues: "1=a1" }, /^Line 6: `clues` is "1=a1"/],
  ["job", { clues: "1:a1" }, /^Line 6: `input.clueCount` is missing/],
  ["job", { kind: "puzzle" }, /^Line 6: `result.puzzle` is missing/],
  ["job", { kind: "puzzle", board: { width: 51 } }, /^Line 6: .* 2,500 at most/],
  ["entry", { note: "n".repeat(2001) }, /^Line 4: `note` .* at most 2,000/],
  ["count", { directed: "17" }, /^Line 5: `directed` is "17"/],
  ["job", { finishedAt: null }, /^Line 6: `finishedAt` is null/],
  ["job", { outcome: "IMPOSSIBLE" }, /^Line 6: `result` .* IMPOSSIBLE/],
  ["job", { input: { start: { x: 9, y: 9 } } }, /^Line 6: .*off the 3×3 board/],
  ["job", { input: { seed: 2 ** 31 } }, /^Line 6: `input.seed` is 2147483648: .* a whole number/],
  ["job", { input: { strategy: null } }, /^Line 6: `input.strategy` is null: .* "AUTO"/],
  ["job", { input: { minimize: { measure: "TURNS" } } }, /`input.minimize.effort` is missing/],
  ["job", { input: { byStart: true } }, /does not know the field "input.byStart"/],
  ["job", { prefix: "0" }, /^Line 6: `prefix` is "0"/],
])(
  "a %s with %j is refused by its line, and the mended file is then imported",
  async (type, change, message) => {
    const items = sample();
    expect(await imported(textOf({ ...items, [type]: { ...items[type], ...change } }))).toMatch(
      message,
    );
    expect(await imported(textOf(items))).toMatch(/1 job$/);
  },
);

test.each([
  [
    "a later version",
    (text) => text.replace('"version":1', '"version":2'),
    /^Line 1: .* version 2/,
  ],
  [
    "a lost line",
    (text) => text.replace(/.*"count".*\n/, ""),
    /^Line 6: `items` is 5, but the export has 4/,
  ],
  ["a second export", (text) => text + text, /^Line 8: The export has ended/],
  ["another encoding", (text) => Buffer.from(text, "latin1"), /^Line 3: .* not UTF-8/],
  ["compression", gzipSync, /gunzip/],
  ["nothing", () => "", /^There is nothing to import/],
])("a file with %s is refused", async (_, damage, message) => {
  expect(await imported(damage(textOf(sample())))).toMatch(message);
});

test("a job comes from a store that allowed more holes on a huge board", async () => {
  const { job } = sample();
  const blocked = Array.from({ length: 1500 }, (_, i) => [10 + 2 * i, 10]);
  const ending = { outcome: "IMPOSSIBLE", reason: "Too many of one colour.", result: null };
  const huge = { ...job, ...ending, board: { width: 1e6, height: 1e6, blocked } };
  expect(await imported(textOf({ job: huge }))).toBe("1 job");
});

test("a cut anywhere after the header is noticed", async () => {
  const text = textOf(sample());
  const breaks = [...text.matchAll(/\n(?=.)/g)].map(({ index }) => index);
  for (const length of [...breaks.flatMap((at) => [at, at + 1, at + 9]), text.length - 2])
    expect(await imported(text.slice(0, length)), `${length}`).toMatch(
      /^Line \d: The export is cut off/,
    );
});

// One batch is written while later lines are checked, so the later fault is found first.
test.each([1, 500, 501, 1100])(
  "of two bad lines among many, the first stops the import: job %i",
  async (place) => {
    const { job } = sample();
    const jobs = Array.from({ length: 1200 }, () => ({ ...job, id: randomUUID() }));
    for (const [index, each] of jobs.entries()) each.idempotencyKey = `${index}`;
    await imported(textOf({ job: { ...job, idempotencyKey: `${place - 1}` } }));
    jobs[place + 50].status = "LOST";
    const text = textOfLines(jobs.map((each) => ({ type: "job", ...each })));
    expect(await imported(text)).toMatch(
      new RegExp(`^Line ${(place + 1).toLocaleString("en")}: Another job .* idempotency key`),
    );
    const found = await Promise.all(jobs.map(({ id }) => store.of(job.account).jobs.find(id)));
    expect(found.findIndex((each) => !each)).toBe(place - 1);
    expect(found.slice(place + 50).filter(Boolean)).toEqual([]);
  },
);

test("an entry cannot take another account's tour", async () => {
  const [hers, { collection, entry }] = [sample(), sample()];
  await imported(textOf(hers));
  expect(await imported(textOf({ collection, entry: { ...entry, tourId: hers.tour.id } }))).toMatch(
    /needs the tour/,
  );
});

test("a tour that the account has under another id keeps that id, in entries and jobs too", async () => {
  const { tour } = sample();
  const items = sample(tour.account);
  await imported(textOf({ tour }));
  expect(await imported(textOf(items))).toBe("1 collection, 1 entry, 1 count and 1 job");
  expect(await entryOf(items)).toMatchObject({ tourId: tour.id });
  expect(await store.of(tour.account).jobs.find(items.job.id)).toMatchObject({
    result: { tourId: tour.id },
  });
});

test.each([
  [
    "tour",
    ({ tour }) => ({ id: tour.id, account: "other" }),
    /^Line 2: The store has another tour with the id/,
  ],
  ["tour", () => ({ board: { width: 1 }, formula: "" }), /^Line 4: .* has another tour named "♞"/],
  ["count", () => ({ directed: "8" }), /^Line 5: `directed` is "8", but the store has "16"/],
  ["job", () => ({}), /^Line 6: Another job .* has the idempotency key "k"/],
])("a %s that is at odds with the store is refused (%#)", async (type, changeOf, message) => {
  const first = sample();
  const second = sample(first.tour.account);
  first.collection.published = second.collection.published = true;
  await imported(textOf(first));
  Object.assign(second[type], changeOf(first));
  expect(await imported(textOf(second))).toMatch(message);
  expect(await entryOf(first)).toMatchObject({ id: first.entry.id, tourId: first.tour.id });
});

test.each([
  ["the same collection, published since", (collection) => collection],
  ["another collection of that name", (collection) => ({ ...collection, id: randomUUID() })],
])("a private entry is not published by joining %s", async (_, storedOf) => {
  const items = sample();
  const { tour, collection } = items;
  const { collections } = store.of(tour.account);
  await imported(textOf({ tour, collection: { ...storedOf(collection), published: true } }));
  expect(await imported(textOf(items))).toMatch(/^Line 4: The entry "♞" is private/);
  expect(await entryOf(items)).toBeNull();

  await collections.update(collection.name, { published: false });
  expect(await imported(textOf(items))).toBe("1 entry, 1 count and 1 job");
  await collections.update(collection.name, { published: true });
  expect(await imported(textOf(items))).toBe("nothing");
});

// The sample's tour is a ring, which two steps in a row settle. One step leaves both directions.
test("a puzzle is graded again, against the equal tour that the store has", async () => {
  const items = sample();
  await imported(textOf({ tour: { ...items.tour, id: randomUUID() } }));
  const entry = { ...items.entry, puzzle: { steps: "3", difficulty: "HARD" } };
  const job = { ...items.job, kind: "puzzle", result: { ...items.job.result, puzzle: easy("1") } };
  expect(await imported(textOf({ ...items, entry, job }))).toMatch(
    /^Line 6: Another tour fits the steps in `result.puzzle` too/,
  );
  expect((await entryOf(items)).puzzle).toEqual(easy("3"));
});

test("a puzzle is not dropped for an entry that has its name and its tour", async () => {
  const items = sample();
  await imported(textOf(items));
  const entry = { ...items.entry, id: randomUUID(), puzzle: easy("3") };
  expect(await imported(textOf({ entry }))).toMatch(/^Line 2: .* this tour without this puzzle/);
});

test("a count gains the answers that it lacks, and is refused if any answer differs", async () => {
  const { count } = sample();
  const withAnswers = (answers) => imported(textOf({ count: { ...count, ...answers } }));
  const byStart = "2,2,2,2,,2,2,2,2";
  await withAnswers({ distinct: "1" });
  expect(await withAnswers({ distinct: "2", byStart })).toMatch(/^Line 2: `distinct` is "2", but/);
  expect(await store.counts.findByStart(count.key)).toBeNull();
  expect(await withAnswers({ byStart })).toBe("nothing");
  expect(await withAnswers({ byStart: "4,0,2,2,,2,2,2,2" })).toMatch(/^Line 2: `byStart` is/);
  expect(await store.counts.findByStart(count.key)).toBe(byStart);
  expect(await store.counts.find(count.key)).toMatchObject({ distinct: "1" });
});

test("a count that is not trusted adds nothing to the shared one, and stays with its job", async () => {
  const { count, job } = sample();
  await imported(textOf({ count }));
  const claims = ["1", "2"].map((distinct) => ({
    count: { ...count, distinct },
    job: {
      ...{ ...job, id: randomUUID(), idempotencyKey: null },
      ...{ kind: "count", outcome: "COUNTED", result: { countKey: count.key } },
    },
  }));
  for (const added of ["1 count and 1 job", "nothing"]) {
    for (const items of claims)
      expect(await imported(textOf(items), { trustCounts: false })).toBe(added);
  }
  expect(await store.counts.find(count.key)).toMatchObject({ distinct: null });
  for (const items of claims) {
    const { result } = await store.of(job.account).jobs.find(items.job.id);
    expect((await store.counts.find(result.countKey)).distinct).toBe(items.count.distinct);
  }
});

test.each([
  [{}, "a new", true],
  [{ as: "main" }, "a new", true],
  [{ as: "alice" }, "a new", false],
  [{ keys: false }, "a new", false],
  [{}, "a used", false],
  [{ as: "main" }, "a used", false],
  [{ keys: true }, "a used", true],
  [{ as: "alice", trustCounts: true }, "a used", true],
])("with %j and %s store, whether counts are trusted is %s", (choices, kind, expected) => {
  expect(trustsCounts(choices, kind === "a new")).toBe(expected);
});

function accessOf(account) {
  return {
    quota: { account, storedBytesQuota: 2 ** 40, solverSecondsPerDayQuota: null },
    key: { id: randomUUID(), account, hash: hash("sha256", account), label: null, createdAt: TIME },
  };
}

test.each(["quota", "key"])("a %s is taken only when that is asked for", async (type) => {
  const items = sample();
  const { account } = items.tour;
  const text = textOf({ ...items, [type]: accessOf(account)[type] });
  expect(await imported(text, { as: account })).toMatch(
    new RegExp(`^Line 7: This line gives the account "${account}" a ${type}: add --keys`),
  );
  expect(await imported(text, { keys: false })).toBe("nothing");
  expect(await imported(text, { keys: true })).toBe(`1 ${type}`);
  expect(await imported(text, { keys: true })).toBe("nothing");
});

test("an import changes no quota, and gives no key to another account", async () => {
  const { quota, key } = accessOf(randomUUID());
  const withKeys = (items) => imported(textOf(items), { keys: true });
  await withKeys({ quota, key });
  expect(await withKeys({ quota: { ...quota, storedBytesQuota: 1 } })).toMatch(
    /^Line 2: `storedBytesQuota` is 1, but the store has 1099511627776 /,
  );
  expect(await withKeys({ key: { ...key, id: randomUUID(), account: "thief" } })).toMatch(
    `Line 2: The store has this key for the account "${key.account}"`,
  );
});

test("`--as` merges no two accounts", async () => {
  const text = textOf({ tour: sample("one").tour, collection: sample("two").collection });
  expect(await imported(text, { as: randomUUID() })).toMatch(
    /^Line 3: This item is of the account "two", and earlier ones of "one"/,
  );
});
