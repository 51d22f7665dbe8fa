// The statements about usage. The migration that made "Tally" defines what is counted.
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import type { Limits } from "../../config/limits.js";
import { Prisma } from "../generated/client.js";

/** What a tour counts for, besides its large parts. */
export const ITEM_BYTES = 1000;

/** An account's name, or an expression for it that says which table its column is in. */
type Name = string | Prisma.Sql;

const usedAndAllowed = (name: Name): Prisma.Sql => Prisma.sql`
  (
    SELECT coalesce(sum("tours"), 0)::float8 AS "tours", coalesce(sum("bytes"), 0)::float8 AS "storedBytes",
      greatest(sum("seconds") FILTER (WHERE "day" >= utc_day()), 0) AS "solverSecondsToday"
    FROM "Tally" WHERE "account" = ${name}) AS used, (
    SELECT max(own."storedBytesQuota")::float8 AS "storedBytesQuota",
      max(own."solverSecondsPerDayQuota")::float8 AS "solverSecondsPerDayQuota"
    FROM "Account" AS own WHERE own."name" = ${name}) AS quotas`;

/** One row of `UsageRow`. MAX_QUEUED_JOBS bounds the jobs that it counts. */
export const selectUsage = (name: Name): Prisma.Sql => Prisma.sql`
  SELECT * FROM ${usedAndAllowed(name)}, (
    SELECT count(*) FILTER (WHERE "status" = 'QUEUED')::int AS "queuedJobs",
      count(*) FILTER (WHERE "status" = 'RUNNING')::int AS "runningJobs"
    FROM "Job" WHERE "status" IN ('QUEUED', 'RUNNING') AND "account" = ${name}) AS jobs`;

/** One row, with what is left of each quota. It may be negative, or infinite. */
export const selectRoom = (name: Name, limits: Limits): Prisma.Sql => {
  const byDefault = (setting: number): Prisma.Sql =>
    Prisma.sql`CASE WHEN ${name} = ${MAIN_ACCOUNT} THEN 'Infinity' ELSE ${setting}::float8 END`;
  return Prisma.sql`
    SELECT coalesce("storedBytesQuota", ${byDefault(limits.MAX_STORED_BYTES)}) - "storedBytes" AS "bytesLeft",
      coalesce("solverSecondsPerDayQuota", ${byDefault(limits.MAX_SOLVER_SECONDS_PER_DAY)})
        - "solverSecondsToday" AS "secondsLeft"
    FROM ${usedAndAllowed(name)}`;
};

export const bytesLeft = (name: Name, limits: Limits): Prisma.Sql =>
  Prisma.sql`(SELECT "bytesLeft" FROM (${selectRoom(name, limits)}) AS room)`;

/**
 * Makes an UPDATE charge for a solver's time, and gives the rows that it returns. The condition is
 * the same for all rows, so PostgreSQL works it out once, even if there are none.
 */
export const charging = (
  { account, seconds = 0 }: { readonly account: string; readonly seconds?: number },
  update: Prisma.Sql,
): Prisma.Sql => Prisma.sql`
  WITH changed AS (${update})
  SELECT * FROM changed WHERE (SELECT tally(${account}, 0, 0, ${seconds}::float8)::text) IS NOT NULL`;
