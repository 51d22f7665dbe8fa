// An account is exported while it changes between any two statements, and the file is imported.
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { importLines } from "../../dist/cli/transfer/import-lines.js";
import { rectangle } from "../../dist/core/knight/board/board.js";
import { solveAndVerify } from "../../dist/core/knight/verify/verified.js";
import { newTally } from "../../dist/transfer/tally.js";
import { writeItems, writeLines } from "../../dist/transfer/write-lines.js";
import { openNewStore } from "../support/open-store.js";

let config;
let store;
beforeAll(async () => {
  const opened = await openNewStore();
  ({ config, store } = opened);
  return opened.close;
});

const TIME = "2027-01-31T12:00:00.000Z";
const board = { width: 8, height: 8 };
const own = (type, account) => ({ type, id: randomUUID(), account });

function tourOf(account, seed) {
  const request = { board: rectangle(8, 8), closed: false, strategy: "AUTO", seed };
  const { formula, route } = solveAndVerify(request, { timeLimitSeconds: 60 });
  const start = [route.start.x, route.start.y];
  return { ...own("tour", account), createdAt: TIME, strategy: null, board, start, formula };
}
const collectionOf = (account, name) => ({
  ...own("collection", account),
  ...{ name, description: null, published: false },
});
const entryOf = ({ account, id }, collection, name) => ({
  ...own("entry", account),
  ...{ collection, name, note: null, tourId: id, savedAt: TIME },
});
const jobOf = (account, kind, outcome, result) => ({
  ...own("job", account),
  ...{ kind, idempotencyKey: null, board, input: {}, prefix: null, timeLimitSeconds: 60 },
  ...{ status: "COMPLETED", progress: 1, outcome, reason: null, result },
  ...{ createdAt: TIME, startedAt: TIME, finishedAt: TIME },
});

async function add(items, as) {
  const lines = [...items, { type: "end", items: items.length }].map((item, index) => ({
    number: index + 2,
    text: JSON.stringify(item),
    isEnded: true,
  }));
  const options = { fingerprintBase: store.fingerprintBase, limits: config.limits, as };
  await importLines(lines, store.transfer.intake(true), options, {
    added: newTally(),
    present: newTally(),
  });
}

async function itemsIn(batches) {
  let text = "";
  // As a batch reaches a thread.
  const write = (batch) => writeItems(structuredClone(batch));
  for await (const lines of writeLines(batches, { write })) text += lines;
  const [, ...items] = text.trimEnd().split("\n").map(JSON.parse);
  expect(items.pop()).toEqual({ type: "end", items: items.length });
  return items;
}

/** Ids are unique in a store, so a copy in the same one needs others. */
function withNewIds(items) {
  const prefix = randomUUID().slice(0, 8);
  return JSON.parse(JSON.stringify(items).replace(/[\da-f]{8}(?=(-[\da-f]{4}){3}-)/g, prefix));
}

test("an account that does not change has the items of its snapshot, over many stretches", async () => {
  const account = "still";
  const tours = Array.from({ length: 230 }, (_, seed) => tourOf(account, seed));
  const count = { type: "count", key: "k", directed: "2", undirected: "1", createdAt: TIME };
  await add([
    tourOf("other", 1),
    ...tours,
    ...tours.slice(20).map((_, index) => collectionOf(account, `c${index}`)),
    ...tours.slice(30).map((tour, index) => entryOf(tour, "c0", `e${index}`)),
    ...tours.map((tour, index) => entryOf(tour, "c99", `e${index}`)),
    count,
    { ...count, key: "nobody's" },
    ...tours.map(({ id }) => jobOf(account, "tour", "FOUND", { tourId: id })),
    ...tours.map(() => jobOf(account, "count", "COUNTED", { countKey: "k" })),
  ]);
  const walked = await itemsIn(await store.of(account).walk());
  const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
  const ordered = (items) => items.filter(({ type }) => type === "tour" || type === "job");
  expect.assertions(4);
  await store.transfer.withSnapshot(account, async (batches) => {
    const snapshot = await itemsIn(batches);
    expect(sorted(walked)).toEqual(sorted(snapshot));
    expect(ordered(walked)).toEqual(ordered(snapshot));
  });
});

test.each([1, 2, 3, 4])("an account that keeps changing is imported whole (%i)", async (seed) => {
  const account = `busy${seed}`;
  const { collections, tours } = store.of(account);
  const names = ["a", "b", "c"];
  const first = tourOf(account, 0);
  await add([
    first,
    ...["kept", ...names].map((name) => collectionOf(account, name)),
    ...["kept", ...names].flatMap((held) => names.map((name) => entryOf(first, held, name))),
    jobOf(account, "tour", "FOUND", { tourId: first.id }),
  ]);

  const draws = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 2000 });
  const pick = (list) => list[draws.pop() % list.length];
  let seeds = 1;
  /** Saves a new tour, and deletes the one that it replaces. */
  async function replace(collection, name) {
    const held = await collections.find(collection);
    const earlier = held && (await store.of(account).entries.find(held, name));
    const tour = tourOf(account, seeds++);
    await add([tour]);
    await collections.save(await tours.find(tour.id), { collection, name, replace: true });
    if (earlier && earlier.tourId !== first.id) await tours.delete(earlier.tourId);
  }
  const CHANGES = [
    () => replace("kept", pick(names)),
    () => replace(pick(names), pick(names)),
    () => collections.removeEntry(pick(names), pick(names)),
    async (name = pick(names)) => {
      await collections.delete(name);
      await replace(name, pick(names));
    },
  ];
  const run = async (_share, statement) => {
    await pick(CHANGES)();
    await pick(CHANGES)();
    return statement();
  };
  const items = await itemsIn(await store.of(account, { run, pay() {} }).walk());

  await add(withNewIds(items), `copy${seed}`);
  const kept = items.filter(({ collection }) => collection === "kept");
  expect(kept.map(({ name }) => name).sort()).toEqual(names);
  expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
});

test("no export has an account that is being deleted, and an import brings it back", async () => {
  const items = [tourOf("gone", 0), collectionOf("gone", "c")];
  await add(items);
  await store.deletions.begin("gone");
  const exported = [await itemsIn(await store.of("gone").walk())];
  for (const account of ["gone", null])
    await store.transfer.withSnapshot(account, async (all) => exported.push(await itemsIn(all)));
  expect(exported.flat().filter(({ account }) => account === "gone")).toEqual([]);
  await add(items);
  expect(await itemsIn(await store.of("gone").walk())).toEqual(items);
});
