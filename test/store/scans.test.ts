import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COMMON_TOUR, fillTours } from "../../bench/large-stores.js";
import { readConfig } from "../../src/config/config.js";
import { createLog } from "../../src/runtime/log.js";
import { searchColumns } from "../../src/store/search.js";
import { openStore } from "../../src/store/store.js";
import { useDatabase } from "../support/database.js";

const database = useDatabase();
const rowsOf = async (sql, values) => (await database.pool.query(sql, values)).rows;
let store;
let tours;

// "main" has 26,000 tours, which is more than one stretch and than a shortcut.
beforeAll(async () => {
  store = await openStore(database.connection, readConfig({}).limits, createLog("silent"));
  await fillTours(database.connection, 52_000, 2);
  tours = await rowsOf(`SELECT * FROM "Tour" WHERE "account" = 'main'`);
});
afterAll(() => store.close());

/** The account's store, and what it has used. */
function metered(account = "main") {
  const used = { turns: 0, work: 0 };
  const run = (share, statement) => {
    used.turns += share;
    return statement();
  };
  return { used, ...store.of(account, { run, pay: (work) => (used.work += work) }) };
}

const MEANINGS = {
  width: (tour, value) => tour.width === value,
  closed: (tour, value) => tour.closed === value,
  hasBlocked: (tour, value) => tour.blockedCount > 0 === value,
  piece: (tour, value) => tour.piece === value,
  minLength: (tour, value) => Number(tour.length) >= value,
  maxLength: (tour, value) => Number(tour.length) <= value,
};
const KEYS = { NEWEST: "serial", LONGEST: "lengthRank", FEWEST_TURNS: "turnsRank" };

test("any filters, order and range give the page and the count of brute force", async () => {
  const filters = fc.record(
    {
      width: fc.constantFrom(6, 7, 8),
      closed: fc.constantFrom(false, false, true),
      hasBlocked: fc.constant(false),
      piece: fc.constantFrom("1,2", "1,2", "2,3"),
      minLength: fc.constantFrom(36, 64, 65, 1e6),
      maxLength: fc.constantFrom(49, 64, 1e9),
    },
    { requiredKeys: [] },
  );
  const cases = fc.tuple(
    filters,
    fc.constantFrom(...Object.keys(KEYS)),
    fc.constantFrom("asc", "desc"),
    fc.dictionary(fc.constantFrom("gt", "lte"), fc.nat(tours.length - 1), { maxKeys: 2 }),
  );
  const examples = [
    [{}, "NEWEST", "desc", {}],
    [{ closed: false, hasBlocked: false, minLength: 36 }, "FEWEST_TURNS", "desc", {}],
    [{ closed: false, maxLength: 49 }, "LONGEST", "desc", {}],
  ];
  const property = fc.asyncProperty(cases, async ([filter, order, direction, places]) => {
    const keyOf = (tour) => BigInt(tour[KEYS[order]]);
    const range = Object.fromEntries(
      Object.entries(places).map(([bound, at]) => [bound, keyOf(tours[at])]),
    );
    const keys = tours
      .filter((tour) =>
        Object.entries(filter).every(([name, value]) => MEANINGS[name](tour, value)),
      )
      .map(keyOf)
      .filter((key) => !(key <= range.gt) && !(key > range.lte))
      .sort((a, b) => (a < b === (direction === "asc") ? -1 : 1));
    const listing = store.of("main").tours.list(filter, order);
    expect((await listing.find(range, direction, 21)).map(listing.keyOf)).toEqual(
      keys.slice(0, 21),
    );
    expect(await listing.count(range)).toBe(keys.length);
  });
  await fc.assert(property, { seed: 6, numRuns: 40, examples: examples.map((each) => [each]) });
});

test("a tour in a list is the tour that its id gives", async () => {
  const [listed] = await store.of("main").tours.list({}, "LONGEST").find({}, "desc", 1);
  expect(listed).toEqual(await store.tours.find(listed.id));
});

/** Entries named 1, 2, 3 and so on. Every `rare`th has the word "rare" after its note. */
async function fillCollection(name, count, note, rare = count + 1) {
  const [{ id }] = await rowsOf(
    `INSERT INTO "Collection" VALUES (gen_random_uuid(), 'main', $1) RETURNING "id"`,
    [name],
  );
  for (const [isRare, text] of [
    [false, note],
    [true, `${note} rare`],
  ]) {
    const { searchText, grams } = searchColumns({ account: "main", name }, "", text);
    await rowsOf(
      `INSERT INTO "Entry" ("id", "collectionId", "tourId", "name", "note", "searchText", "grams")
      SELECT gen_random_uuid(), $1, '${COMMON_TOUR}', n, $2, $3, $4
      FROM generate_series(1, $5::int) AS n WHERE (n % $6 = 0) = $7`,
      [id, text, searchText, grams, count, rare, isRare],
    );
  }
  return store.of("main").collections.find(name);
}

test("a search pays for the text that it reads, in as many turns as that takes", async () => {
  const collection = await fillCollection("long", 6000, "a".repeat(1990), 1000);
  async function search(text) {
    const { entries, used } = metered();
    return { count: await entries.list(collection, text).count({}), ...used };
  }
  const [rare, common] = [await search("rare"), await search("aaa")];
  expect([rare.count, common.count]).toEqual([6, 6000]);
  expect(rare.work).toBe(0);
  // A tenth of a square for each of 12,000,000 characters.
  expect(common.work).toBeGreaterThan(1_200_000);
  expect(common.turns).toBeGreaterThan(3);
  const page = await store.of("main").entries.list(collection, "rare").find({ lt: "5" }, "desc", 3);
  expect(page.map(({ name }) => name)).toEqual(["4000", "3000", "2000"]);
});

test("a search that is slow to compare takes shorter turns", async () => {
  const collection = await fillCollection("near", 400, `baa ${"a".repeat(1990)}`);
  const { entries, used } = metered();
  expect(await entries.list(collection, `b${"a".repeat(199)}`).count({})).toBe(0);
  expect(used.turns).toBeGreaterThan(4);
});

test("a large collection is deleted in several turns, and no other is touched", async () => {
  const before = await rowsOf('SELECT count(*) FROM "Entry"');
  await fillCollection("doomed", 3000, "a");
  const { collections, used } = metered();
  expect([await collections.delete("doomed"), await collections.find("doomed")]).toEqual([
    true,
    null,
  ]);
  expect(used.turns).toBeGreaterThan(3);
  expect(await rowsOf('SELECT count(*) FROM "Entry"')).toEqual(before);
});
