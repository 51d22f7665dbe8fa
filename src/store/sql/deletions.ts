// The statements that delete an account. Each step first takes the account's row in "Deletion", and
// does nothing without it. So any number of processes can work on one deletion, and one that lags
// cannot touch a new account of the same name.
import { Prisma } from "../generated/client.js";
import { cancelJobs, selectUnfinished } from "./jobs.js";

const ROWS_AT_ONCE = 250;
const BYTES_AT_ONCE = 10_000_000;

/** Nobody is shown anything of an account whose deletion has begun. `account` can be a column. */
export const isKept = (account: string | Prisma.Sql): Prisma.Sql =>
  Prisma.sql`NOT EXISTS (SELECT FROM "Deletion" WHERE "Deletion"."account" = ${account})`;

/** Changes one row if there is such an account, even if its deletion has begun already. */
export const beginDeletion = (account: string): Prisma.Sql => Prisma.sql`
  INSERT INTO "Deletion" ("account") SELECT "name" FROM "Account" WHERE "name" = ${account}
  ON CONFLICT ("account") DO UPDATE SET "touchedAt" = now()`;

/** These wait for the writers that the trigger on "Tally" let by before the deletion began. */
export const awaitWriters = (account: string): Prisma.Sql[] => [
  Prisma.sql`SELECT FROM "Account" WHERE "name" = ${account} FOR UPDATE`,
  Prisma.sql`SELECT FROM "Tally" WHERE "account" = ${account} FOR UPDATE`,
];

const CHOSEN = Prisma.sql`ARRAY(SELECT "id" FROM chosen)`;

const deleteChosen = (table: Prisma.ModelName): Prisma.Sql =>
  Prisma.sql`DELETE FROM "${Prisma.raw(table)}" WHERE "id" = ANY (${CHOSEN})`;

/** Makes changes to the first of some rows, which are `chosen`, and gives whether there were any. */
const step = (
  account: string,
  rows: Prisma.Sql,
  ...changes: Prisma.Sql[]
): Prisma.Sql => Prisma.sql`
  WITH held AS (
    UPDATE "Deletion" SET "touchedAt" = now() WHERE "account" = ${account} AND NOT "isDone"
    RETURNING true),
  chosen AS (SELECT "id" FROM (${rows} LIMIT ${ROWS_AT_ONCE}) AS rows WHERE EXISTS (SELECT FROM held)),
  ${Prisma.join(changes.map((change, i) => Prisma.sql`${Prisma.raw(`change${i}`)} AS (${change})`))}
  SELECT EXISTS (SELECT FROM chosen) AS "hadRows"`;

/** The oldest rows of a table, as many as have bodies of `BYTES_AT_ONCE`, and at least one. */
const oldest = (
  table: "Job" | "Tour",
  account: string,
  bodyBytes: Prisma.Sql,
): Prisma.Sql => Prisma.sql`
  SELECT "id" FROM (
    SELECT "id", sum((${bodyBytes})) OVER (ORDER BY "serial" ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS before
    FROM (
      SELECT "id", "serial" FROM "${Prisma.raw(table)}" WHERE "account" = ${account}
      ORDER BY "serial" LIMIT ${ROWS_AT_ONCE}) AS first) AS weighed
  WHERE coalesce(before, 0) < ${BYTES_AT_ONCE}`;

const JOB_BYTES = Prisma.sql`
  SELECT coalesce(octet_length("blocked"), 0) + coalesce(octet_length("prefix"), 0)
  FROM "JobBody" WHERE "jobId" = "id"`;
const TOUR_BYTES = Prisma.sql`
  SELECT coalesce(octet_length("blocked"), 0) + octet_length("formula") FROM "TourBody" WHERE "tourId" = "id"`;

export const deleteKeys = (account: string): Prisma.Sql =>
  step(
    account,
    Prisma.sql`SELECT "id" FROM "Key" WHERE "account" = ${account}`,
    deleteChosen("Key"),
  );

const SOME_ENTRIES = Prisma.sql`
  SELECT entry."id" FROM chosen, LATERAL (
    SELECT "id" FROM "Entry" WHERE "collectionId" = chosen."id" ORDER BY "name" LIMIT ${ROWS_AT_ONCE}) AS entry
  LIMIT ${ROWS_AT_ONCE}`;

/** The first collections lose some entries or, once they have none, go themselves. */
const deleteCollections = (account: string): Prisma.Sql =>
  step(
    account,
    Prisma.sql`SELECT "id" FROM "Collection" WHERE "account" = ${account} ORDER BY "name"`,
    Prisma.sql`DELETE FROM "Entry" WHERE "id" = ANY (ARRAY(${SOME_ENTRIES}))`,
    Prisma.sql`${deleteChosen("Collection")} AND NOT EXISTS (${SOME_ENTRIES})`,
  );

/** Each is repeated until it finds no rows. Jobs are cancelled first, which tells their workers. */
export const deleteStored = (account: string): Prisma.Sql[] => [
  step(account, selectUnfinished(account), cancelJobs(CHOSEN)),
  deleteCollections(account),
  step(account, oldest("Job", account, JOB_BYTES), deleteChosen("Job")),
  step(account, oldest("Tour", account, TOUR_BYTES), deleteChosen("Tour")),
];

export const endDeletion = (account: string): Prisma.Sql => Prisma.sql`
  WITH held AS (
    UPDATE "Deletion" SET "isDone" = true, "touchedAt" = now()
    WHERE "account" = ${account} AND NOT "isDone" RETURNING "account"),
  tallies AS (DELETE FROM "Tally" WHERE "account" = (SELECT "account" FROM held))
  DELETE FROM "Account" WHERE "name" = (SELECT "account" FROM held)`;

export const selectUntouched = (isDone: boolean, seconds: number): Prisma.Sql => Prisma.sql`
  SELECT "account" FROM "Deletion"
  WHERE "isDone" = ${isDone} AND "touchedAt" < now() - make_interval(secs => ${seconds})`;

export const forgetDeletions = (seconds: number): Prisma.Sql => Prisma.sql`
  DELETE FROM "Deletion" WHERE "account" IN (${selectUntouched(true, seconds)} FOR UPDATE SKIP LOCKED)`;
