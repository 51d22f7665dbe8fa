// What workers write to a job. A claim raises the job's attempt number, and every later write is
// one statement that checks it, so a worker that has been replaced changes nothing. The statements
// keep the rules at the head of sql/jobs.ts.
import { isOutage } from "./connection/outage.js";
import { Prisma, type PrismaClient } from "./generated/client.js";
import type { JobRecord, Lane, Outcome } from "./job-record.js";
import { matchRows } from "./json-rows.js";
import { charging } from "./sql/accounts.js";

/** How long a silent worker keeps its job. */
export const LEASE_SECONDS = 6;

/** A job fails once this many attempts have ended with the death of its solver or its worker. */
export const MAX_CRASHES = 5;
/** From this many crashes on, a job is suspected of causing them. */
const SUSPECT_CRASHES = 3;

/** What each waiting job adds to its caller's demand. A lone job's first turn in a spare place is as long. */
const SECONDS_PER_JOB = 2;
const DEMAND = Prisma.sql`sum(${SECONDS_PER_JOB} + "discardedSeconds")`;

/** Only the worker that holds a job's latest attempt may write to it. */
export interface Claim extends Pick<JobRecord, "id" | "attempt" | "account"> {
  /** The solver's time since the last write. A write charges it even if the claim no longer holds. */
  readonly seconds?: number;
}

export interface ClaimableJob extends Pick<JobRecord, "id" | "lane" | "caller" | "turn"> {
  /** It has run before. */
  readonly interrupted: boolean;
}

export interface Applicant extends Pick<JobRecord, "id"> {
  /** In seconds: a few for each of its caller's jobs in the lane, and their runs that gave way. */
  readonly demand: number;
}

export interface Ending {
  readonly status: "COMPLETED" | "FAILED";
  readonly outcome?: Outcome;
  readonly reason?: string;
  /** Without these, the result so far and the progress stay as they were. */
  readonly result?: object;
  readonly progress?: number;
}

const LEASE_END = Prisma.sql`now() + make_interval(secs => ${LEASE_SECONDS})`;

const heldBy = ({ id, attempt }: Claim): Prisma.Sql =>
  Prisma.sql`"id" = ${id}::uuid AND "attempt" = ${attempt} AND "status"::text = 'RUNNING'`;

/** Each write gives false when the claim no longer holds. */
export class AttemptStore {
  readonly #prisma: PrismaClient;
  #lastOutage = Number.NEGATIVE_INFINITY;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** The jobs that a worker could claim, oldest first, but for those whose delivery is on its way. */
  claimable(): Promise<ClaimableJob[]> {
    return this.#prisma.$queryRaw<ClaimableJob[]>`
      SELECT "id", "lane", "caller", "turn", "attempt" > 0 AS interrupted FROM "Job"
      WHERE ("status" = 'QUEUED' AND "createdAt" < now() - interval '1 second')
        OR ("status" = 'RUNNING' AND "leasedUntil" < now())
      ORDER BY "serial"`.catch(this.#noteOutage);
  }

  /**
   * Takes waiting or abandoned jobs: either only the suspects or only the others. It gives null for a
   * job that has ended, has a live worker, or has left this lane since its delivery.
   *
   * Taking a job from a silent worker counts as a crash. A claim does not wait for the disk: if a
   * crash undoes it the job is simply claimed again, and its status still lets only one ending through.
   */
  async claim(
    ids: string[],
    lane: Lane,
    which: "suspects" | "others",
  ): Promise<(JobRecord | null)[]> {
    // Nobody can renew a lease while the database is away, so its holder gets time to do so after.
    const mayTakeOver = performance.now() - this.#lastOutage > LEASE_SECONDS * 1000;
    const claimed = await this.#prisma.$queryRaw<{ json: string }[]>`
      /* prepared */
      UPDATE "Job"
      SET "status" = 'RUNNING', "attempt" = "attempt" + 1, "progress" = NULL,
        "crashes" = "crashes" + ("status" = 'RUNNING')::int,
        "leasedUntil" = ${LEASE_END}, "startedAt" = coalesce("startedAt", now())
      FROM set_config('synchronous_commit', 'off', true)
      WHERE "id" = ANY (${ids}::uuid[]) AND "lane" = ${lane}::"Lane"
        AND ("crashes" + ("status" = 'RUNNING')::int BETWEEN ${SUSPECT_CRASHES} AND ${MAX_CRASHES - 1})
          = ${which === "suspects"}
        AND ("status"::text = 'QUEUED'
          OR ("status"::text = 'RUNNING' AND "leasedUntil" < now() AND ${mayTakeOver}))
      RETURNING row_to_json("Job")::text AS json`;
    return matchRows(ids, claimed);
  }

  /** Among the callers with no job running in a lane, the first job of the one with the least demand. */
  async nextForSpare(lane: Lane): Promise<Applicant | undefined> {
    const [next] = await this.#prisma.$queryRaw<Applicant[]>`
      SELECT (array_agg("id" ORDER BY "turn", "serial"))[1] AS id, ${DEMAND} AS demand
      FROM "Job"
      WHERE "status" IN ('QUEUED', 'RUNNING') AND "lane" = ${lane}::"Lane"
        AND NOT (("status" = 'QUEUED' OR "leasedUntil" < now())
          AND "crashes" + ("status" = 'RUNNING')::int >= ${SUSPECT_CRASHES})
      GROUP BY "caller" HAVING bool_and("status" = 'QUEUED' OR "leasedUntil" < now())
      ORDER BY demand, min("serial") LIMIT 1`.catch(this.#noteOutage);
    return next;
  }

  /** The present demand of this job's caller, in the job's lane. */
  async demandOf(id: string): Promise<number> {
    const [{ demand }] = await this.#prisma.$queryRaw<[{ demand: number }]>`
      SELECT coalesce(${DEMAND}, 0) AS demand FROM "Job"
      WHERE "status" IN ('QUEUED', 'RUNNING')
        AND ("lane", "caller") = (SELECT "lane", "caller" FROM "Job" WHERE "id" = ${id}::uuid)`;
    return demand;
  }

  /** Extends the lease and records progress, with any result so far. */
  renew(claim: Claim, progress: number | null, result?: object): Promise<boolean> {
    const changes = Prisma.sql`"leasedUntil" = ${LEASE_END}, "progress" = ${progress}`;
    return this.#write(claim, changes, result);
  }

  /** Puts the job back in line. */
  release(claim: Claim, { crashed }: { crashed: boolean }): Promise<boolean> {
    const changes = Prisma.sql`
      "status" = 'QUEUED', "progress" = NULL, "crashes" = "crashes" + ${Number(crashed)}`;
    return this.#write(claim, changes);
  }

  /** Puts the job back at its own turn, after a run of so many seconds that counts as no attempt. */
  giveWay(claim: Claim, seconds: number): Promise<boolean> {
    const changes = Prisma.sql`
      "status" = 'QUEUED', "progress" = NULL, "attempt" = "attempt" - 1,
      "discardedSeconds" = "discardedSeconds" + ${seconds}`;
    return this.#write(claim, changes);
  }

  end(claim: Claim, { status, outcome, reason, result, progress }: Ending): Promise<boolean> {
    const changes = Prisma.sql`
      "status" = ${status}::"JobStatus", "outcome" = ${outcome}::"Outcome", "reason" = ${reason},
      "progress" = coalesce(${progress}, "progress"), "finishedAt" = now()`;
    return this.#write(claim, changes, result);
  }

  /**
   * Moves a job that has used up its slice to a long lane, and returns what to enqueue there. It
   * takes the turn after its caller's last or, if it has none, that of the oldest job, so newcomers
   * cannot hold that one back. The slice does not count as an attempt. Its number can be used
   * again, as its holder is done with it, and the check of the lane makes this safe to repeat.
   */
  async move(claim: Claim, lane: Lane): Promise<ClaimableJob | undefined> {
    const update = Prisma.sql`
      UPDATE "Job" AS job
      SET "status" = 'QUEUED', "lane" = ${lane}::"Lane", "attempt" = "attempt" - 1, "progress" = NULL,
        "startedAt" = NULL,
        "turn" = (
          SELECT coalesce(max("turn") FILTER (WHERE "caller" = job."caller") + 1,
            (array_agg("turn" ORDER BY "serial"))[1], 0)
          FROM "Job" WHERE "status" = 'QUEUED' AND "lane" = ${lane}::"Lane")
      WHERE ${heldBy(claim)} AND "lane" = 'quick'
      RETURNING "id", "lane", "caller", "turn", false AS interrupted`;
    const [moved] = await this.#prisma.$queryRaw<ClaimableJob[]>(charging(claim, update));
    return moved;
  }

  /** If the job was taken from this worker, which was only slow, takes back the crash charged for that. */
  async refundTakeover({ id, attempt, crashes }: JobRecord): Promise<void> {
    const wasTaken = [{ attempt: { gt: attempt } }, { crashes: { gt: crashes } }];
    await this.#prisma.job.updateMany({
      where: { id, crashes: { gt: 0 }, OR: wasTaken },
      data: { crashes: { decrement: 1 } },
    });
  }

  async #write(claim: Claim, changes: Prisma.Sql, result?: object): Promise<boolean> {
    const update = Prisma.sql`
      UPDATE "Job" SET ${changes}, "result" = coalesce(${JSON.stringify(result)}::jsonb, "result")
      WHERE ${heldBy(claim)} RETURNING true`;
    const count = await this.#prisma.$executeRaw(charging(claim, update)).catch(this.#noteOutage);
    return count > 0;
  }

  readonly #noteOutage = (error: unknown): never => {
    if (isOutage(error)) this.#lastOutage = performance.now();
    throw error;
  };
}
