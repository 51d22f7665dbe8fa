// The statements about jobs that Prisma cannot express: they read the database's clock, or take
// a whole batch of rows. Workers' clocks need not agree, so no time comes from a process.
//
// Where a statement goes by id, it casts the status to text. That keeps it off the status index,
// which looks cheaper than it is when the table was last analysed with nothing queued.
import { Prisma } from "../generated/client.js";
import type { JobRecord, JobStatus, Lane, Outcome } from "../job-record.js";
import { SMALL_ROWS, type Source } from "./scans.js";

/** Only the worker that holds a job's latest attempt may write to it. */
export type Claim = Pick<JobRecord, "id" | "attempt">;

/**
 * Leaves out a job whose key is taken, and then those that find no room in their account. A
 * caller's job takes the turn after its last one that waits or, if none does, the turn that is being
 * served. Keys go in order, so no two writers deadlock.
 */
export const insertJobs = (rows: readonly object[], maxQueued: number): Prisma.Sql => Prisma.sql`
  /* prepared */
  WITH given AS (
    SELECT DISTINCT ON ("account", coalesce("idempotencyKey", "id"::text)) *
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (
      "id" uuid, "place" int, "idempotencyKey" text, "kind" "JobKind", "caller" int, "width" int,
      "height" int, "blockedCount" int, "input" jsonb, "timeLimitSeconds" float8, "blocked" bytea,
      "prefix" text, "account" text, "boardKey" text)
    WHERE (
      SELECT true FROM "Job"
      WHERE "account" = given."account" AND "idempotencyKey" = given."idempotencyKey") IS NULL
    ORDER BY "account", coalesce("idempotencyKey", "id"::text), "place"
  ),
  waiting AS (
    SELECT "account", "caller", count(*) AS jobs,
      min("turn") FILTER (WHERE "lane" = 'quick') AS first,
      max("turn") FILTER (WHERE "lane" = 'quick') AS last
    FROM "Job" WHERE "status" = 'QUEUED' GROUP BY "account", "caller"
  ),
  lined_up AS (
    SELECT given.*, row_number() OVER (PARTITION BY "account" ORDER BY "place")
      + coalesce((SELECT sum(jobs) FROM waiting WHERE "account" = given."account"), 0) AS position
    FROM given
  ),
  admitted AS (
    SELECT lined_up.*, coalesce(last + 1, (SELECT min(first) FROM waiting), 0) - 1
      + row_number() OVER (PARTITION BY "account", "caller" ORDER BY "place") AS "turn"
    FROM lined_up LEFT JOIN waiting USING ("account", "caller")
    WHERE position <= ${maxQueued}
  ),
  job AS (
    INSERT INTO "Job" ("id", "idempotencyKey", "kind", "lane", "caller", "turn", "width", "height",
      "blockedCount", "input", "timeLimitSeconds", "account", "boardKey")
    SELECT "id", "idempotencyKey", "kind", 'quick', "caller", "turn", "width", "height",
      "blockedCount", "input", "timeLimitSeconds", "account", "boardKey"
    FROM admitted
    ORDER BY "idempotencyKey", "account", "place"
    ON CONFLICT ("account", "idempotencyKey") DO NOTHING
    RETURNING *
  ),
  body AS (
    INSERT INTO "JobBody" ("jobId", "blocked", "prefix")
    SELECT "id", "blocked", "prefix" FROM given JOIN job USING ("id")
    WHERE "blocked" IS NOT NULL OR "prefix" IS NOT NULL
  )
  SELECT row_to_json(job)::text AS json FROM job`;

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

export const expireJobs = (days: number, limit: number): Prisma.Sql => Prisma.sql`
  DELETE FROM "Job" WHERE "id" = ANY (ARRAY(
    SELECT "id" FROM "Job" WHERE "finishedAt" < now() - ${days}::float8 * interval '1 day'
    LIMIT ${limit} FOR UPDATE SKIP LOCKED))`;

/** Oldest first. A job submitted just now is left out, as its delivery is still on the way. */
export const selectClaimable = (): Prisma.Sql => Prisma.sql`
  SELECT "id", "lane", "turn", "attempt" > 0 AS interrupted FROM "Job"
  WHERE ("status" = 'QUEUED' AND "createdAt" < now() - interval '1 second')
    OR ("status" = 'RUNNING' AND "leasedUntil" < now())
  ORDER BY "serial"`;

export interface ClaimTerms {
  /** A late delivery from the lane that a job has left must not start it there. */
  readonly lane: Lane;
  readonly leaseSeconds: number;
  readonly mayTakeOver: boolean;
  /** Whether to take only jobs whose crashes are in `suspectCrashes`, or only the others. */
  readonly suspects: boolean;
  readonly suspectCrashes: readonly [least: number, most: number];
}

/**
 * Taking a job from a silent worker counts as a crash. A claim does not wait for the disk: if a
 * crash undoes it the job is simply claimed again, and its status still lets only one ending through.
 */
export const claimJobs = (
  ids: readonly string[],
  { lane, leaseSeconds, mayTakeOver, suspects, suspectCrashes: [least, most] }: ClaimTerms,
): Prisma.Sql => Prisma.sql`
  /* prepared */
  UPDATE "Job"
  SET "status" = 'RUNNING', "attempt" = "attempt" + 1, "progress" = NULL,
    "crashes" = "crashes" + ("status" = 'RUNNING')::int,
    "leasedUntil" = now() + make_interval(secs => ${leaseSeconds}),
    "startedAt" = coalesce("startedAt", now())
  FROM set_config('synchronous_commit', 'off', true)
  WHERE "id" = ANY (${ids}::uuid[]) AND "lane" = ${lane}::"Lane"
    AND ("crashes" + ("status" = 'RUNNING')::int BETWEEN ${least} AND ${most}) = ${suspects}
    AND ("status"::text = 'QUEUED'
      OR ("status"::text = 'RUNNING' AND "leasedUntil" < now() AND ${mayTakeOver}))
  RETURNING row_to_json("Job")::text AS json`;

export const renewLease = (
  { id, attempt }: Claim,
  leaseSeconds: number,
  progress: number | null,
  result: object | undefined,
): Prisma.Sql => Prisma.sql`
  UPDATE "Job"
  SET "leasedUntil" = now() + make_interval(secs => ${leaseSeconds}), "progress" = ${progress},
    "result" = coalesce(${JSON.stringify(result)}::jsonb, "result")
  WHERE "id" = ${id}::uuid AND "attempt" = ${attempt} AND "status"::text = 'RUNNING'`;

/**
 * Moves a job that has used up its slice to a long lane, where it takes a turn as in `insertJobs`.
 * The slice does not count as an attempt. Its number can be used again, as its holder is done with
 * it, and the check of the lane makes this safe to repeat.
 */
export const moveJob = ({ id, attempt }: Claim, lane: Lane): Prisma.Sql => Prisma.sql`
  UPDATE "Job" AS job
  SET "status" = 'QUEUED', "lane" = ${lane}::"Lane", "attempt" = "attempt" - 1, "progress" = NULL,
    "startedAt" = NULL,
    "turn" = (
      SELECT coalesce(max("turn") FILTER (WHERE "caller" = job."caller") + 1, min("turn"), 0)
      FROM "Job" WHERE "status" = 'QUEUED' AND "lane" = ${lane}::"Lane")
  WHERE "id" = ${id}::uuid AND "attempt" = ${attempt} AND "status"::text = 'RUNNING'
    AND "lane" = 'quick'
  RETURNING "id", "lane", "turn", false AS interrupted`;

/** For each lane with jobs that wait, how long ago the oldest was submitted. */
export const selectWaits = (): Prisma.Sql => Prisma.sql`
  SELECT "lane", extract(epoch FROM now() - min("createdAt"))::float8 AS seconds
  FROM "Job" WHERE "status" = 'QUEUED' GROUP BY "lane"`;

export interface Ending {
  readonly status: "COMPLETED" | "FAILED";
  readonly outcome?: Outcome;
  readonly reason?: string;
  /** Without these, the result so far and the progress stay as they were. */
  readonly result?: object;
  readonly progress?: number;
}

export const endJob = (
  { id, attempt }: Claim,
  { status, outcome, reason, result, progress }: Ending,
): Prisma.Sql => Prisma.sql`
  UPDATE "Job"
  SET "status" = ${status}::"JobStatus", "outcome" = ${outcome}::"Outcome", "reason" = ${reason},
    "result" = coalesce(${JSON.stringify(result)}::jsonb, "result"),
    "progress" = coalesce(${progress}, "progress"), "finishedAt" = now()
  WHERE "id" = ${id}::uuid AND "attempt" = ${attempt} AND "status"::text = 'RUNNING'`;
