// The statements of `export`.
import { Prisma } from "../generated/client.js";
import type { ItemType } from "../transfer/items.js";
import { isKept } from "./deletions.js";

/** A row that is to be exported. */
export interface ListedRow {
  readonly key: string;
  /** About what it takes, if that can be much. */
  readonly bytes: number;
  /** Its serial or its name. */
  readonly place: string;
}

export const STRETCH_ROWS = 200;

const LISTED: Record<ItemType, Prisma.Sql> = {
  quota: Prisma.sql`SELECT "name" AS key, 0 AS bytes, "name" AS place FROM "Account"`,
  key: Prisma.sql`SELECT "id"::text AS key, 0 AS bytes, "id"::text AS place FROM "Key"`,
  tour: Prisma.sql`
    SELECT "id"::text AS key, "serial"::text AS place, "formulaSize"::float8 +
      coalesce((SELECT octet_length("blocked") FROM "TourBody" WHERE "tourId" = "id"), 0) AS bytes
    FROM "Tour"`,
  collection: Prisma.sql`SELECT "id"::text AS key, 0 AS bytes, "name" AS place FROM "Collection"`,
  entry: Prisma.sql`SELECT "Entry"."id"::text AS key, 0 AS bytes, "Entry"."name" AS place FROM "Entry"`,
  count: Prisma.sql`
    SELECT "key", "key" AS place, 2 * octet_length("directed") + coalesce(octet_length("distinct"), 0)
      + coalesce(octet_length("byStart") + 1, 0) AS bytes
    FROM "TourCount"`,
  job: Prisma.sql`
    SELECT "id"::text AS key, "serial"::text AS place, coalesce((
      SELECT coalesce(octet_length("blocked"), 0) + coalesce(octet_length("prefix"), 0)
        + coalesce(octet_length("clues"), 0)
      FROM "JobBody" WHERE "jobId" = "id"), 0) AS bytes
    FROM "Job"`,
};

/** Opens the cursor `exported` on the rows of one type. A null account stands for all. */
export function declareListing(type: ItemType, account: string | null): Prisma.Sql {
  const chosen =
    account === null
      ? Prisma.sql`"account" NOT IN (SELECT "account" FROM "Deletion")`
      : Prisma.sql`"account" = ${account} AND ${isKept(account)}`;
  const bySerial = Prisma.sql`WHERE ${chosen} ORDER BY "account", "serial"`;
  const rest: Record<ItemType, Prisma.Sql> = {
    quota: Prisma.sql`
      WHERE coalesce("storedBytesQuota", "solverSecondsPerDayQuota") IS NOT NULL
        AND ${isKept(Prisma.sql`"name"`)}
      ORDER BY "name"`,
    key: Prisma.sql`WHERE ${chosen} ORDER BY "account", "createdAt", "id"`,
    tour: bySerial,
    collection: Prisma.sql`WHERE ${chosen} ORDER BY "account", "name"`,
    entry: Prisma.sql`JOIN "Collection" ON "Collection"."id" = "collectionId" ${bySerial}`,
    // Counts belong to nobody, so an account takes those that its jobs refer to.
    count: Prisma.sql`
      WHERE ${account === null} OR "key" IN (SELECT "result" ->> 'countKey' FROM "Job" WHERE ${chosen})
      ORDER BY "key" COLLATE "C"`,
    job: bySerial,
  };
  return Prisma.sql`DECLARE exported NO SCROLL CURSOR FOR ${LISTED[type]} ${rest[type]}`;
}

export const FETCH_LISTED = Prisma.raw(`FETCH ${STRETCH_ROWS} FROM exported`);

/** Jobs are deleted in time, so this asks whether one was ever given a serial. */
export const SELECT_IS_NEW = Prisma.sql`SELECT NOT is_called AS "isNew" FROM "Job_serial_seq"`;

/** It has no row for an account that is being deleted. */
export const selectLastSerials = (account: string): Prisma.Sql => Prisma.sql`
  SELECT (SELECT coalesce(max("serial"), 0) FROM "Tour" WHERE "account" = ${account})::text AS tour,
    (SELECT coalesce(max("serial"), 0) FROM "Job" WHERE "account" = ${account})::text AS job
  WHERE ${isKept(account)}`;

export const listInOrder = (
  type: "tour" | "job",
  account: string,
  after: string | undefined,
  last: string,
): Prisma.Sql => Prisma.sql`
  ${LISTED[type]}
  WHERE "account" = ${account} AND "serial" > ${after ?? "0"}::bigint AND "serial" <= ${last}::bigint
  ORDER BY "serial" LIMIT ${STRETCH_ROWS}`;

export const listCollections = (account: string, after = ""): Prisma.Sql => Prisma.sql`
  ${LISTED.collection} WHERE "account" = ${account} AND "name" > ${after}
  ORDER BY "name" LIMIT ${STRETCH_ROWS}`;

export const listEntries = (collectionId: string, after = ""): Prisma.Sql => Prisma.sql`
  ${LISTED.entry} WHERE "collectionId" = ${collectionId}::uuid AND "name" > ${after}
  ORDER BY "name" LIMIT ${STRETCH_ROWS}`;

/** The account is tested so that no index of its own can serve, which would read all its tours. */
export const listTours = (account: string, ids: string[]): Prisma.Sql => Prisma.sql`
  ${LISTED.tour} WHERE "id" = ANY (${ids}::uuid[]) AND ("account" = ${account}) IS TRUE
  ORDER BY "serial"`;

export const listCounts = (keys: string[]): Prisma.Sql => Prisma.sql`
  ${LISTED.count} WHERE "key" = ANY (${keys}::text[]) ORDER BY "key" COLLATE "C"`;
