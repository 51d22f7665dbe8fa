// Stores that are filled by SQL, with rows as the service writes them.
import type pg from "pg";
import { searchColumns } from "../dist/store/search.js";
import { runSql } from "../test/support/services.js";

/** A URL, or the connection of an embedded database that this process has open. */
type Address = string | pg.ClientConfig;

/** The accounts that are measured. Of a million tours, one has half and the other 5,000. */
export const ACCOUNTS = ["main", "a0"] as const;
export const RARE_TOUR = "00000000-0000-4000-8000-000000000001";
export const A_JOB = "00000000-0000-4000-8000-000000000002";
export const COMMON_TOUR = "00000000-0000-4000-8000-000000000101";

/**
 * A rare tour differs from a common one in every way that can be filtered. The measured accounts
 * have 25 each, which are their oldest, so that reading on from the newest cannot find them in time.
 * All other accounts have only such tours, so that the planner's statistics mislead it.
 */
const TOURS = `
  INSERT INTO "Tour" ("id", "serial", "account", "fingerprint", "width", "height", "blockedCount",
    "boardKey", "length", "formulaSize", "startX", "startY", "endX", "endY", "closed", "strategy",
    "shape", "turns", "crossings", "symmetries", "magic", "lengthRank", "turnsRank", "crossingsRank",
    "piece")
  SELECT CASE n WHEN 1 THEN '${RARE_TOUR}' WHEN 101 THEN '${COMMON_TOUR}' ELSE gen_random_uuid() END,
    n, account, n, side, side, rare, side || 'x' || side, side * side, 63, 1 + rare, 1, 2 + rare, 3,
    rare = 1, (ARRAY['AUTO', 'WARNSDORFF'])[1 + rare]::"Strategy",
    md5((CASE WHEN rare = 1 THEN 0 ELSE n END)::text), turns, crossings,
    CASE WHEN rare = 1 THEN '{HALF_TURN,QUARTER_TURN,MIRROR,DIAGONAL}'::text[] ELSE '{}' END, rare = 1,
    tour_rank(side * side, n), tour_rank(turns, n), tour_rank(crossings, n),
    (ARRAY['1,2', '2,3'])[1 + rare]
  FROM generate_series(1, $1::int) AS n,
    LATERAL (SELECT CASE WHEN n % 2 = 1 THEN 'main' WHEN n <= 50 THEN 'a0' ELSE 'a' || n % ($2::int - 1) END
      AS account) AS owner,
    LATERAL (SELECT (n <= 50 OR account NOT IN ('main', 'a0'))::int AS rare) AS kind,
    -- Half of the common ones are 8×8, so that ordering by length has long ties. The oldest tenth
    -- are 7×7, so that a filter can have many matches that are all far away.
    LATERAL (SELECT CASE WHEN rare = 1 THEN 6 + n / 2 % 2 * 1994 WHEN n <= $1::int / 10 THEN 7
      ELSE 8 + n / 2 % 2 * (n % 997) END
      AS side) AS board,
    LATERAL (SELECT side * side - n % 13 AS turns, 2 * side * side + n % 17 AS crossings) AS stats`;

/**
 * Building the indexes afterwards is several times quicker than filling them row by row. With the
 * triggers off, no event is sent, and the rows are missing from their accounts' usage. That changes no
 * statement's cost, but a suite that reads usage or meets a quota has to fill its store another way.
 */
async function load(database: Address, table: string, fill: () => Promise<unknown>): Promise<void> {
  const indexes: { indexname: string; indexdef: string }[] = await runSql(
    database,
    "SELECT indexname, indexdef FROM pg_indexes WHERE tablename = $1 AND indexname NOT LIKE '%pkey'",
    [table],
  );
  await runSql(database, `DROP INDEX ${indexes.map(({ indexname }) => `"${indexname}"`)}`);
  await runSql(database, `ALTER TABLE "${table}" DISABLE TRIGGER USER`);
  await fill();
  await runSql(database, `ALTER TABLE "${table}" ENABLE TRIGGER USER`);
  for (const { indexdef } of indexes) await runSql(database, indexdef);
  await runSql(database, `VACUUM ANALYZE "${table}"`);
}

export function fillTours(database: Address, count: number, accounts: number): Promise<void> {
  return load(database, "Tour", () => runSql(database, TOURS, [count, accounts]));
}

const ENTRIES = `
  INSERT INTO "Entry" ("id", "collectionId", "tourId", "name", "note", "searchText", "grams")
  SELECT gen_random_uuid(), (SELECT "id" FROM "Collection"), '${COMMON_TOUR}', *
  FROM json_to_recordset($1) AS given ("name" text, "note" text, "searchText" text, "grams" smallint[])`;
const WORDS = ["lesson", "puzzle", "poster", "exam", "club", "talk", "paper"];

/** One collection, "all", in the order of its names. Its last 25 notes have a rare word. */
export async function fillEntries(database: Address, count: number): Promise<void> {
  const collection = { account: "main", name: "all" };
  await runSql(database, `INSERT INTO "Collection" VALUES (gen_random_uuid(), 'main', 'all')`);
  const entry = (n: number): object => {
    const name = `Tour ${String(n).padStart(6, "0")}`;
    const marks = `${n % 101 === 0 ? ", starred" : ""}${n >= count - 25 ? ", Jaenisch" : ""}`;
    const note = `For the ${WORDS[n % WORDS.length]}${marks}`;
    return { name, note, ...searchColumns(collection, name, note) };
  };
  await load(database, "Entry", async () => {
    for (let first = 0; first < count; first += 1000) {
      const rows = Array.from({ length: 1000 }, (_, i) => entry(first + i));
      await runSql(database, ENTRIES, [JSON.stringify(rows)]);
    }
  });
}

/** Completed jobs of the account "main". */
export function fillJobs(database: Address, count: number): Promise<void> {
  const jobs = `
    INSERT INTO "Job" ("id", "account", "kind", "lane", "width", "height", "blockedCount", "boardKey",
      "input", "timeLimitSeconds", "status", "outcome", "result", "finishedAt")
    SELECT CASE n WHEN 1 THEN '${A_JOB}' ELSE gen_random_uuid() END,
      'main', 'tour', 'quick', 8, 8, 0, '8x8', '{"closed": false}', 1,
      'COMPLETED', 'FOUND', '{"tourId": "${COMMON_TOUR}"}', now()
    FROM generate_series(1, $1::int) AS n`;
  return load(database, "Job", () => runSql(database, jobs, [count]));
}

export const PHRASE = "the knight visits every square of the board once, and then returns";
/** The search that is slowest to compare with the end of a note of `fillNotes`. */
export const NEAR_MISS = `b${"a".repeat(199)}`;

/**
 * Two collections, "notes" and "doomed", of `count` entries with the longest note, and as many empty
 * collections. "shown" is published, comes last, and has the last entry of the same tour.
 */
export async function fillNotes(database: Address, count: number): Promise<void> {
  await runSql(
    database,
    `INSERT INTO "Collection" ("id", "account", "name", "published")
    SELECT gen_random_uuid(), 'main', name, name = 'shown'
    FROM unnest(ARRAY['notes', 'doomed', 'shown'] || ARRAY(SELECT 'empty ' || generate_series(1, $1::int))) AS name`,
    [count],
  );
  const note = `${PHRASE} baa `.repeat(14).padEnd(2000, "a");
  const entries = `
    INSERT INTO "Entry" ("id", "collectionId", "tourId", "name", "note", "searchText", "grams")
    SELECT gen_random_uuid(), "id", '${COMMON_TOUR}', n, $3, n || $4::text, $5
    FROM "Collection", generate_series(1, $2::int) AS n WHERE "name" = $1`;
  await load(database, "Entry", async () => {
    for (const [name, size] of Object.entries({ notes: count, doomed: count, shown: 1 })) {
      // The grams leave out the names, which nothing searches for.
      const { searchText, grams } = searchColumns({ account: "main", name }, "", note);
      await runSql(database, entries, [name, size, note, searchText, grams]);
    }
  });
  await runSql(database, 'VACUUM ANALYZE "Collection"');
}

/** Accounts with a tally and a key each. Those on the first page of `accounts` have 100 keys. */
export async function fillAccounts(database: Address, count: number): Promise<void> {
  await runSql(
    database,
    `INSERT INTO "Account" ("name") SELECT 'many' || generate_series(1, ${count});
    INSERT INTO "Tally" ("account", "tours", "bytes", "day", "seconds")
    SELECT "name", 0, 0, utc_day(), 1 FROM "Account";
    INSERT INTO "Key" ("id", "account", "hash")
    SELECT gen_random_uuid(), "name", encode(sha256(convert_to("name" || ' ' || n, 'UTF8')), 'hex')
    FROM (SELECT "name", row_number() OVER (ORDER BY "name") <= 100 AS is_first FROM "Account") AS named,
      generate_series(1, CASE WHEN is_first THEN 100 ELSE 1 END) AS n;
    ANALYZE "Account", "Tally", "Key"`,
  );
}

/** The account "doomed" gets copies of the tours of "main", and "busy" jobs that no worker will take. */
export async function fillDoomed(database: Address, tours: number, jobs: number): Promise<void> {
  await load(database, "Tour", () =>
    runSql(
      database,
      `INSERT INTO "Tour" SELECT copy.*
      FROM (SELECT "Tour" AS tour FROM "Tour" WHERE "account" = 'main' LIMIT ${tours}) AS some_tours,
        jsonb_populate_record(tour, jsonb_build_object('id', gen_random_uuid(), 'account', 'doomed')) AS copy`,
    ),
  );
  await runSql(
    database,
    `INSERT INTO "Account" ("name") VALUES ('doomed');
    INSERT INTO "Job" ("id", "account", "kind", "lane", "width", "height", "blockedCount", "boardKey",
      "input", "timeLimitSeconds", "status", "leasedUntil")
    SELECT gen_random_uuid(), 'busy', 'tour', 'quick', 8, 8, 0, '8x8', '{"closed": false}', 1,
      'RUNNING', now() + interval '1 day'
    FROM generate_series(1, ${jobs})`,
  );
}
