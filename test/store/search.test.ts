import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { searchColumns } from "../../src/store/search.js";
import { useDatabase } from "../support/database.js";

const database = useDatabase();
const rowsOf = async (sql, values) => (await database.pool.query(sql, values)).rows;
const migrate = () =>
  rowsOf(readFileSync("prisma/migrations/20270102000000_small_grams/migration.sql", "utf8"));
const SCOPE = { account: "main", name: "騎士 🐴" };

/** What a search needs of the tables, as they were released with 32-bit grams. */
beforeEach(async () => {
  await rowsOf(`
    DROP TABLE IF EXISTS "Collection", "Entry";
    CREATE TABLE "Collection" AS SELECT gen_random_uuid() AS "id", '${SCOPE.account}' AS "account", '${SCOPE.name}' AS "name";
    CREATE TABLE "Entry" ("collectionId" uuid, "note" text, "searchText" text, "grams" int[]);
    CREATE INDEX "Entry_grams_idx" ON "Entry" USING GIN ("grams") WITH (fastupdate = off)`);
});

const insert = (note, { searchText, grams }) =>
  rowsOf('INSERT INTO "Entry" SELECT "id", $1, $2, $3 FROM "Collection"', [
    note,
    searchText,
    grams,
  ]);

function notesOf(min, max, count, length) {
  const unit = fc.noBias(fc.integer({ min, max })).map((code) => String.fromCodePoint(code));
  return fc.sample(fc.string({ unit, minLength: length, maxLength: length }), {
    seed: 10,
    numRuns: count,
  });
}

test.each([
  ["Latin", 0x20, 0x7e],
  ["Cyrillic", 0x410, 0x44f],
  ["Chinese", 0x4e00, 0x9fff],
  ["emoji", 0x1f300, 0x1f5ff],
])("a long note of random %s takes under 50 KB on disk", async (_, min, max) => {
  await migrate();
  const notes = notesOf(min, max, 30, 2000);
  for (const note of notes) await insert(note, searchColumns(SCOPE, "name", note));
  const [{ bytes }] = await rowsOf(`SELECT pg_total_relation_size('"Entry"') AS bytes`);
  expect(bytes / notes.length).toBeLessThan(50_000);
});

function releasedGrams(text) {
  const grams = new Set();
  for (let start = 0; start < text.length; start++) {
    let hash = crc32(`${SCOPE.account} ${SCOPE.name}`);
    for (const unit of text.slice(start, start + 3).split("")) {
      hash = Math.imul(hash ^ unit.charCodeAt(0), 0x01000193);
      grams.add(hash);
    }
  }
  return [...grams];
}

test("the migration gives a released entry the grams that saving it would", async () => {
  for (const note of [null, ...notesOf(0x20, 0x2000, 5, 50), ...notesOf(0x1f300, 0x1f5ff, 5, 50)]) {
    const { searchText } = searchColumns(SCOPE, "name", note);
    await insert(note, { searchText, grams: releasedGrams(searchText) });
  }
  await migrate();
  const entries = await rowsOf('SELECT * FROM "Entry"');
  expect(entries).toHaveLength(11);
  for (const { note, grams } of entries) {
    expect(grams.toSorted()).toEqual(searchColumns(SCOPE, "name", note).grams.toSorted());
  }
});
