// What workers write to a job. A claim raises the job's attempt number, and every later write is
// one statement that checks it, so a worker that has been replaced changes nothing. All times come
// from the database's clock: workers' clocks need not agree.
import { Prisma, type PrismaClient } from "./generated/client.js";
import type { JobRecord, Lane } from "./job-record.js";
import type { VerifiedTour } from "./tour-record.js";
import { insertTour } from "./tours.js";

export type Claim = Pick<JobRecord, "id" | "attempt">;

export type Ending =
  | { readonly outcome: "FOUND"; readonly tour: VerifiedTour }
  | { readonly outcome: "IMPOSSIBLE" | "UNDECIDED"; readonly reason: string };

/** How long a silent worker keeps its job. */
export const LEASE_SECONDS = 6;

const NEW_LEASE = Prisma.raw(`now() + interval '${LEASE_SECONDS} seconds'`);
const ABANDONED = Prisma.sql`("status" = 'RUNNING' AND "leasedUntil" < now())`;

function heldBy({ id, attempt }: Claim): Prisma.Sql {
  return Prisma.sql`"id" = ${id}::uuid AND "attempt" = ${attempt} AND "status" = 'RUNNING'`;
}

export class AttemptStore {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** Takes a job that is waiting or abandoned. Null when it has ended or a live worker has it. */
  async claim(id: string): Promise<JobRecord | null> {
    const [job] = await this.#prisma.$queryRaw<JobRecord[]>`
      UPDATE "Job"
      SET "status" = 'RUNNING', "attempt" = "attempt" + 1, "leasedUntil" = ${NEW_LEASE},
        "crashes" = "crashes" + ("status" = 'RUNNING')::int,
        "startedAt" = coalesce("startedAt", now()), "progress" = NULL
      WHERE "id" = ${id}::uuid AND ("status" = 'QUEUED' OR ${ABANDONED})
      RETURNING *`;
    return job ?? null;
  }

  /** Extends the lease and records progress. False when the claim no longer holds. */
  renew(claim: Claim, progress: number | null): Promise<boolean> {
    return this.#update(claim, Prisma.sql`"leasedUntil" = ${NEW_LEASE}, "progress" = ${progress}`);
  }

  /** Puts the job back in line. */
  release(claim: Claim, { crashed }: { crashed: boolean }): Promise<boolean> {
    return this.#update(
      claim,
      Prisma.sql`"status" = 'QUEUED', "progress" = NULL, "crashes" = "crashes" + ${Number(crashed)}`,
    );
  }

  fail(claim: Claim, reason: string): Promise<boolean> {
    return this.#update(
      claim,
      Prisma.sql`"status" = 'FAILED', "reason" = ${reason}, "finishedAt" = now()`,
    );
  }

  /** Ends the job and stores its tour, both or neither. */
  async complete(claim: Claim, ending: Ending): Promise<boolean> {
    const completed = Prisma.sql`
      "status" = 'COMPLETED', "outcome" = ${ending.outcome}::"Outcome", "finishedAt" = now()`;
    if (ending.outcome !== "FOUND") {
      const progress = ending.outcome === "IMPOSSIBLE" ? 1 : null;
      return this.#update(
        claim,
        Prisma.sql`${completed}, "reason" = ${ending.reason}, "progress" = coalesce(${progress}, "progress")`,
      );
    }
    const changed = await this.#prisma.$executeRaw`
      WITH source AS (SELECT "id", "strategy" FROM "Job" WHERE ${heldBy(claim)} FOR UPDATE),
      ${insertTour(ending.tour)}
      UPDATE "Job" SET ${completed}, "progress" = 1, "tourId" = tour."id"
      FROM source, tour WHERE "Job"."id" = source."id"`;
    return changed > 0;
  }

  /** The jobs that a worker could claim, oldest first, but for those submitted just now. */
  claimable(): Promise<{ id: string; lane: Lane }[]> {
    return this.#prisma.$queryRaw`
      SELECT "id", "lane" FROM "Job"
      WHERE ("status" = 'QUEUED' AND "createdAt" < now() - interval '1 second') OR ${ABANDONED}
      ORDER BY "serial"`;
  }

  async #update(claim: Claim, changes: Prisma.Sql): Promise<boolean> {
    return (await this.#prisma.$executeRaw`UPDATE "Job" SET ${changes} WHERE ${heldBy(claim)}`) > 0;
  }
}
