import { Prisma } from "../generated/client.js";
import { isKept } from "./deletions.js";
import { SMALL_ROWS, type Source } from "./scans.js";

/** The accounts that have a row, and the `others`, which may have one too. */
export const accountsWith = (others: readonly string[], only?: string): Source => ({
  ...SMALL_ROWS,
  rows: Prisma.sql`
    SELECT "name" FROM (
      SELECT "name" FROM "Account"
      UNION ALL
      SELECT other COLLATE "C" FROM unnest(${others}::text[]) AS other
      WHERE (SELECT true FROM "Account" WHERE "name" = other) IS NULL) AS named
    ${only === undefined ? Prisma.empty : Prisma.sql`WHERE "name" = ${only}`}`,
  key: "name",
  columns: Prisma.sql`"name", NOT ${isKept(Prisma.sql`"name"`)} AS deleting`,
});
