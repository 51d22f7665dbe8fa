// The statements of `import` that take many rows. These travel as one JSON text, since Prisma takes
// several times as long to build a statement with a parameter for each value as the database takes to run it.
//
// Each stores its rows in the order given, under their own ids, which have to differ. It leaves out a
// row that clashes with a stored one, and gives the ids of the rest.
import { Prisma } from "../generated/client.js";

type Table = "Tour" | "TourBody" | "Entry" | "Job" | "JobBody";

/** Each field goes to the column of its name. A field that has no column is ignored. */
const asRows = (table: Table, rows: readonly object[]): Prisma.Sql => Prisma.sql`
  json_populate_recordset(NULL::${Prisma.raw(`"${table}"`)}, ${JSON.stringify(rows)}::json)`;

/** Those that the rows have a field for. The others keep their defaults. */
function columnsOf(table: Table, rows: readonly object[]): Prisma.Sql {
  const all = Object.keys(Prisma[`${table}ScalarFieldEnum`]);
  const given = all.filter((name) => rows.some((row) => name in row));
  return Prisma.raw(given.map((name) => `"${name}"`).join(", "));
}

export function restoreTours(
  tours: readonly { id: string; formula: string; blocked: string | null }[],
): Prisma.Sql {
  const rows = tours.map(({ formula, blocked: _, ...tour }) => ({
    ...tour,
    formulaSize: Buffer.byteLength(formula),
  }));
  const bodies = tours.map(({ id, formula, blocked }) => ({ tourId: id, formula, blocked }));
  const columns = columnsOf("Tour", rows);
  return Prisma.sql`
    WITH added AS (
      INSERT INTO "Tour" (${columns}, "serial", "lengthRank", "turnsRank", "crossingsRank")
      SELECT ${columns}, next, tour_rank("length", next), tour_rank("turns", next),
        tour_rank("crossings", next)
      FROM (SELECT *, nextval('"Tour_serial_seq"') AS next FROM ${asRows("Tour", rows)}) AS numbered
      ON CONFLICT DO NOTHING
      RETURNING "id"
    )
    INSERT INTO "TourBody"
    SELECT * FROM ${asRows("TourBody", bodies)} WHERE ("tourId" IN (SELECT "id" FROM added)) IS TRUE
    RETURNING "tourId"::text AS "id"`;
}

/** A collection that gains an entry gets a new revision. */
export function restoreEntries(entries: readonly object[]): Prisma.Sql {
  const columns = columnsOf("Entry", entries);
  return Prisma.sql`
    WITH added AS (
      INSERT INTO "Entry" (${columns}) SELECT ${columns} FROM ${asRows("Entry", entries)}
      ON CONFLICT DO NOTHING
      RETURNING "id", "collectionId"
    ),
    grown AS (
      UPDATE "Collection" SET "revision" = "revision" + 1
      WHERE "id" = ANY (ARRAY(SELECT DISTINCT "collectionId" FROM added))
    )
    SELECT "id"::text FROM added`;
}

export function restoreJobs(jobs: readonly object[], bodies: readonly object[]): Prisma.Sql {
  const columns = columnsOf("Job", jobs);
  return Prisma.sql`
    WITH added AS (
      INSERT INTO "Job" (${columns}) SELECT ${columns} FROM ${asRows("Job", jobs)}
      ON CONFLICT DO NOTHING
      RETURNING "id"
    ),
    body AS (
      INSERT INTO "JobBody"
      SELECT * FROM ${asRows("JobBody", bodies)} WHERE ("jobId" IN (SELECT "id" FROM added)) IS TRUE
    )
    SELECT "id"::text FROM added`;
}

export const selectOwners = (tourIds: readonly string[]): Prisma.Sql => Prisma.sql`
  SELECT "id"::text, "account" FROM "Tour" WHERE "id" = ANY (${tourIds}::uuid[])`;
