// The statements about jobs that Prisma cannot express: they read the database's clock, or take
// a whole batch of rows. Workers' clocks need not agree, so no time comes from a process.
//
// Where a statement goes by id, it casts the status to text. That keeps it off the status index,
// which looks cheaper than it is when the table was last analysed with nothing queued.
import type { Limits } from "../../config/limits.js";
import { Prisma } from "../generated/client.js";
import type { JobStatus, Lane } from "../job-record.js";
import { OVERBOOKING, UNCHECKED_JOBS } from "../quotas.js";
import { ITEM_BYTES, selectRoom } from "./accounts.js";
import { SMALL_ROWS, type Source } from "./scans.js";

/** About the most that a job's tour can count for: a formula has up to a character a square. */
const tourBytes = ({ MAX_SEARCH_SQUARES }: Limits): Prisma.Sql => Prisma.sql`
  ("kind" <> 'count')::int * (${ITEM_BYTES}::int + least("width"::float8 * "height", ${MAX_SEARCH_SQUARES}::int))`;

/**
 * Until a vacuum, the status index keeps an entry for every job that has passed through these two
 * states. A plain scan of the index marks such entries as dead for all who come later, but a bitmap
 * scan reads them again each time. The order and the unknown limit make the planner take the first.
 */
const UNFINISHED_JOBS = Prisma.sql`
  SELECT "account", "caller", "lane", "turn", "kind", "width", "height", "timeLimitSeconds",
    "status" = 'QUEUED' AS waits
  FROM "Job" WHERE "status" BETWEEN 'QUEUED' AND 'RUNNING'
  ORDER BY "status" LIMIT (SELECT NULL::int)`;

/**
 * Leaves out a job whose key is taken, and gives the id and the `shortage` of one that finds no room in
 * its account behind the jobs before it. A caller's job takes the turn after its last one that waits
 * or, if none does, the turn that is being served. Keys go in order, so no two writers deadlock.
 */
export const insertJobs = (rows: readonly object[], limits: Limits): Prisma.Sql => Prisma.sql`
  /* prepared */
  WITH given AS (
    SELECT DISTINCT ON ("account", coalesce("idempotencyKey", "id"::text)) *
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (
      "id" uuid, "place" int, "idempotencyKey" text, "kind" "JobKind", "caller" int, "width" int,
      "height" int, "blockedCount" int, "input" jsonb, "timeLimitSeconds" float8, "blocked" bytea,
      "prefix" text, "clues" text, "account" text, "boardKey" text, "piece" text)
    WHERE (
      SELECT true FROM "Job"
      WHERE "account" = given."account" AND "idempotencyKey" = given."idempotencyKey") IS NULL
    ORDER BY "account", coalesce("idempotencyKey", "id"::text), "place"
  ),
  waiting AS (
    SELECT "account", "caller", count(*) FILTER (WHERE waits) AS jobs,
      sum(${tourBytes(limits)}) FILTER (WHERE waits) AS bytes, sum("timeLimitSeconds") AS seconds,
      min("turn") FILTER (WHERE waits AND "lane" = 'quick') AS first,
      max("turn") FILTER (WHERE waits AND "lane" = 'quick') AS last
    FROM (${UNFINISHED_JOBS}) AS unfinished GROUP BY "account", "caller"
  ),
  standing AS MATERIALIZED (
    SELECT * FROM (SELECT DISTINCT "account" FROM given) AS owner,
      LATERAL (${selectRoom(Prisma.sql`owner."account"`, limits)}) AS room,
      LATERAL (SELECT sum(jobs) AS jobs, sum(bytes) AS bytes, sum(seconds) AS seconds
        FROM waiting WHERE "account" = owner."account") AS booked
  ),
  lined_up AS (
    SELECT given.*, CASE
      WHEN "bytesLeft" <= coalesce(sum(own_bytes) OVER ahead, 0) THEN 'bytes'
      WHEN "secondsLeft" <= 0 THEN 'seconds'
      WHEN coalesce(jobs, 0) + count(*) OVER ahead >= ${limits.MAX_QUEUED_JOBS} THEN 'queue'
      WHEN "secondsLeft" * ${OVERBOOKING} <= coalesce(seconds, 0) + coalesce(sum("timeLimitSeconds") OVER ahead, 0)
        THEN 'bookedSeconds'
      WHEN coalesce(jobs, 0) + count(*) OVER ahead < ${UNCHECKED_JOBS} THEN NULL
      WHEN "bytesLeft" <= coalesce(bytes, 0) + coalesce(sum(own_bytes + ${tourBytes(limits)}) OVER ahead, 0)
        THEN 'bookedBytes'
      END AS shortage
    FROM given JOIN standing USING ("account"), LATERAL (
      SELECT job_bytes("width", "height", "blockedCount", "input") AS own_bytes) AS sized
    WINDOW ahead AS (PARTITION BY "account" ORDER BY "place" ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
  ),
  admitted AS (
    SELECT lined_up.*, coalesce(last + 1, (SELECT min(first) FROM waiting), 0) - 1
      + row_number() OVER (PARTITION BY "account", "caller" ORDER BY "place") AS "turn"
    FROM lined_up LEFT JOIN waiting USING ("account", "caller")
    WHERE shortage IS NULL
  ),
  job AS (
    INSERT INTO "Job" ("id", "idempotencyKey", "kind", "lane", "caller", "turn", "width", "height",
      "blockedCount", "input", "timeLimitSeconds", "account", "boardKey", "piece")
    SELECT "id", "idempotencyKey", "kind", 'quick', "caller", "turn", "width", "height",
      "blockedCount", "input", "timeLimitSeconds", "account", "boardKey", "piece"
    FROM admitted
    ORDER BY "idempotencyKey", "account", "place"
    ON CONFLICT ("account", "idempotencyKey") DO NOTHING
    RETURNING *
  ),
  body AS (
    INSERT INTO "JobBody" ("jobId", "blocked", "prefix", "clues")
    SELECT "id", "blocked", "prefix", "clues" FROM given JOIN job USING ("id")
    WHERE num_nonnulls("blocked", "prefix", "clues") > 0
  )
  SELECT row_to_json(job)::text AS json FROM job
  UNION ALL
  SELECT json_build_object('id', "id", 'shortage', shortage)::text FROM lined_up WHERE shortage IS NOT NULL`;

/** One array parameter: Prisma's `in` spends a parameter on each id, and PostgreSQL has 65,535. */
export const selectJobs = (ids: readonly string[]): Prisma.Sql => Prisma.sql`
  SELECT * FROM "Job" WHERE "id" = ANY (${ids}::uuid[]) ORDER BY "finishedAt"`;

export const jobsOf = (account: string, status: JobStatus | undefined): Source => ({
  ...SMALL_ROWS,
  rows: Prisma.sql`
    SELECT * FROM "Job" WHERE "account" = ${account}
    ${status ? Prisma.sql`AND "status" = ${status}::"JobStatus"` : Prisma.empty}`,
  key: "serial",
});

/** The row's lock settles a race with the job's worker. */
export const cancelJob = (account: string, id: string): Prisma.Sql => Prisma.sql`
  UPDATE "Job"
  SET "status" = 'CANCELLED', "reason" = 'The job was cancelled.', "finishedAt" = now()
  WHERE "id" = ${id}::uuid AND "account" = ${account} AND "status"::text IN ('QUEUED', 'RUNNING')
  RETURNING *`;

/** MAX_QUEUED_JOBS bounds them. */
export const selectUnfinished = (account: string): Prisma.Sql => Prisma.sql`
  SELECT "id" FROM "Job" WHERE "status" IN ('QUEUED', 'RUNNING') AND "account" = ${account}`;

/** For an operator. It locks the jobs in the order of their ids, as workers do. */
export const cancelJobs = (ids: Prisma.Sql): Prisma.Sql => Prisma.sql`
  UPDATE "Job"
  SET "status" = 'CANCELLED', "reason" = 'The job was cancelled by the operator.', "finishedAt" = now()
  WHERE "id" = ANY (ARRAY(
    SELECT "id" FROM "Job" WHERE "id" = ANY (${ids}) AND "status"::text IN ('QUEUED', 'RUNNING')
    ORDER BY "id" FOR UPDATE))`;

export const expireJobs = (days: number, limit: number): Prisma.Sql => Prisma.sql`
  DELETE FROM "Job" WHERE "id" = ANY (ARRAY(
    SELECT "id" FROM "Job" WHERE "finishedAt" < now() - ${days}::float8 * interval '1 day'
    LIMIT ${limit} FOR UPDATE SKIP LOCKED))`;

/** Deletes up to `limit` of an account's jobs that have ended. */
export const deleteFinishedJobs = (account: string, limit: number): Prisma.Sql => Prisma.sql`
  DELETE FROM "Job" WHERE "id" = ANY (ARRAY(
    SELECT "id" FROM "Job" WHERE "account" = ${account} AND "status" IN ('COMPLETED', 'FAILED', 'CANCELLED')
    LIMIT ${limit} FOR UPDATE SKIP LOCKED))`;

export interface Backlog {
  readonly lane: Lane;
  readonly queued: number;
  readonly running: number;
  /** Since the oldest job that waits was submitted, or 0 if none waits. */
  readonly waitSeconds: number;
}

/** One for each lane. */
export const selectBacklogs = (): Prisma.Sql => Prisma.sql`
  SELECT "lane", count(*) FILTER (WHERE "status" = 'QUEUED')::int AS queued,
    count(*) FILTER (WHERE "status" = 'RUNNING')::int AS running,
    coalesce(extract(epoch FROM now() - min("createdAt") FILTER (WHERE "status" = 'QUEUED')), 0)::float8 AS "waitSeconds"
  FROM unnest(enum_range(NULL::"Lane")) AS "lane"
    LEFT JOIN (SELECT * FROM "Job" WHERE "status" IN ('QUEUED', 'RUNNING')) AS unfinished USING ("lane")
  GROUP BY "lane" ORDER BY "lane"`;
