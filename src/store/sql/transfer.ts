// The statements of `export` and `import`.
import { Prisma } from "../generated/client.js";
import type { ItemType } from "../transfer/items.js";

/**
 * Each lists the keys of one table's rows in the order of an export, with about the bytes that a row
 * takes. `chosen` is a condition on the column "account".
 */
const KEYS: Record<ItemType, (chosen: Prisma.Sql, isWholeStore: boolean) => Prisma.Sql> = {
  tour: (chosen) => Prisma.sql`
    SELECT "id"::text AS key, "formulaSize" + coalesce(octet_length("blocked"), 0)::float8 AS bytes
    FROM "Tour" JOIN "TourBody" ON "tourId" = "id" WHERE ${chosen} ORDER BY "account", "serial"`,
  collection: (chosen) => Prisma.sql`
    SELECT "id"::text AS key, 0 AS bytes FROM "Collection" WHERE ${chosen} ORDER BY "account", "name"`,
  entry: (chosen) => Prisma.sql`
    SELECT entry."id"::text AS key, 0 AS bytes
    FROM "Entry" AS entry JOIN "Collection" ON "Collection"."id" = "collectionId"
    WHERE ${chosen} ORDER BY "account", "serial"`,
  // Counts belong to nobody, so an account takes those that its jobs refer to.
  count: (chosen, isWholeStore) => Prisma.sql`
    SELECT "key", 2 * octet_length("directed") + coalesce(octet_length("byStart"), 0) AS bytes
    FROM "TourCount"
    WHERE ${isWholeStore} OR "key" IN (SELECT "result" ->> 'countKey' FROM "Job" WHERE ${chosen})
    ORDER BY "key" COLLATE "C"`,
  job: (chosen) => Prisma.sql`
    SELECT "id"::text AS key,
      coalesce(octet_length("blocked"), 0) + coalesce(octet_length("prefix"), 0)
        + coalesce(octet_length("clues"), 0) AS bytes
    FROM "Job" LEFT JOIN "JobBody" ON "jobId" = "id" WHERE ${chosen} ORDER BY "account", "serial"`,
};

/** Opens the cursor `exported`. A null account stands for all. */
export function declareKeys(type: ItemType, account: string | null): Prisma.Sql {
  const chosen = account === null ? Prisma.sql`true` : Prisma.sql`"account" = ${account}`;
  return Prisma.sql`DECLARE exported NO SCROLL CURSOR FOR ${KEYS[type](chosen, account === null)}`;
}

/**
 * Stores tours in the order given, under their own ids, which have to differ. Each field goes to
 * the column of its name. A tour whose id or whose equal is stored already is left out.
 */
export const restoreTours = (tours: readonly object[]): Prisma.Sql => Prisma.sql`
  WITH given AS MATERIALIZED (
    SELECT fields, nextval('"Tour_serial_seq"') AS serial
    FROM jsonb_array_elements(${JSON.stringify(tours)}::jsonb) AS fields
  ),
  tour AS (
    INSERT INTO "Tour"
    SELECT whole.* FROM given, jsonb_populate_record(NULL::"Tour", fields || jsonb_build_object(
      'serial', serial,
      'formulaSize', octet_length(fields ->> 'formula'),
      'lengthRank', tour_rank((fields ->> 'length')::bigint, serial),
      'turnsRank', tour_rank((fields ->> 'turns')::bigint, serial),
      'crossingsRank', tour_rank((fields ->> 'crossings')::bigint, serial))) AS whole
    ON CONFLICT DO NOTHING
    RETURNING "id"
  )
  INSERT INTO "TourBody" ("tourId", "formula", "blocked")
  SELECT "id", fields ->> 'formula', (fields ->> 'blocked')::bytea
  FROM given JOIN tour ON "id" = (fields ->> 'id')::uuid
  RETURNING "tourId"::text AS "id"`;
