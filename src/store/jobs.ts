import { createHash } from "node:crypto";
import { Refusal } from "../knight/refusal.js";
import type { TourRequest } from "../knight/tour/request.js";
import { quote } from "../knight/words.js";
import { packBlocked, unpackBlocked } from "./bitmap.js";
import { Prisma, type PrismaClient } from "./generated/client.js";
import { isId, newId } from "./ids.js";
import { endOf, type JobRecord, type JobStatus, type Lane, startOf } from "./job-record.js";
import { type Page, type PageRequest, readPage } from "./paging.js";

export type JobPage = Page<JobRecord>;

export interface NewJob {
  readonly request: TourRequest;
  readonly timeLimitSeconds: number;
  readonly lane: Lane;
  readonly idempotencyKey: string | undefined;
}

/** Jobs as their submitters see them. What workers write is in `AttemptStore`. */
export class JobStore {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** Stores a job, or returns the one that already has its idempotency key. */
  async create({ request, timeLimitSeconds, lane, idempotencyKey }: NewJob): Promise<JobRecord> {
    const { board, start, end } = request;
    const input = {
      width: board.width,
      height: board.height,
      blockedCount: board.blocked.length,
      closed: request.closed,
      startX: start?.x,
      startY: start?.y,
      endX: end?.x,
      endY: end?.y,
      prefixLength: 0,
      strategy: request.strategy,
      seed: request.seed,
      timeLimitSeconds,
    };
    const blocked = packBlocked(board);
    const inputHash =
      idempotencyKey &&
      createHash("sha256")
        .update(JSON.stringify(input))
        .update(blocked ?? "")
        .digest("base64url");
    const body = blocked ? { create: { blocked } } : undefined;
    try {
      const data = { ...input, id: newId(), lane, idempotencyKey, inputHash, body };
      return await this.#prisma.job.create({ data });
    } catch (error) {
      if (idempotencyKey === undefined || !isUniqueViolation(error)) throw error;
      const earlier = await this.#prisma.job.findUniqueOrThrow({ where: { idempotencyKey } });
      if (earlier.inputHash === inputHash) return earlier;
      throw new Refusal(
        "CONFLICT",
        `The idempotency key ${quote(idempotencyKey)} belongs to job ${earlier.id}, which has a different input: repeat that input, or use a new key.`,
      );
    }
  }

  /** Prisma joins the look-ups of one tick into one query. */
  async find(id: string): Promise<JobRecord | null> {
    return isId(id) ? this.#prisma.job.findUnique({ where: { id } }) : null;
  }

  /** Any number of jobs, in the order that they ended. */
  async findMany(ids: string[]): Promise<JobRecord[]> {
    if (ids.length === 0) return [];
    // One array parameter: Prisma's `in` spends a parameter on each id, and PostgreSQL has 65,535.
    return this.#prisma.$queryRaw`
      SELECT * FROM "Job" WHERE "id" = ANY (${ids}::uuid[]) ORDER BY "finishedAt"`;
  }

  page(status: JobStatus | undefined, request: PageRequest): Promise<JobPage> {
    const { job } = this.#prisma;
    return readPage<JobRecord>(
      {
        name: "jobs",
        direction: "desc",
        keyDigits: 18,
        keyOf: (row) => row.serial,
        find: (serial, direction, take) =>
          job.findMany({ where: { status, serial }, orderBy: { serial: direction }, take }),
        count: () => job.count({ where: { status } }),
      },
      request,
    );
  }

  async endedSince(time: Date): Promise<string[]> {
    const rows = await this.#prisma.job.findMany({
      where: { finishedAt: { gte: time } },
      select: { id: true },
    });
    return rows.map((row) => row.id);
  }

  /** Ends a job that has not ended. The row's lock settles a race with its worker. */
  async cancel(id: string): Promise<JobRecord | null> {
    if (!isId(id)) return null;
    const [cancelled] = await this.#prisma.$queryRaw<JobRecord[]>`
      UPDATE "Job"
      SET "status" = 'CANCELLED', "reason" = 'The job was cancelled.', "finishedAt" = now()
      WHERE "id" = ${id}::uuid AND "status" IN ('QUEUED', 'RUNNING')
      RETURNING *`;
    return cancelled ?? this.find(id);
  }

  /** What the job asks for, with the parts that its row leaves out. */
  async requestOf(job: JobRecord): Promise<TourRequest> {
    const { width, height, blockedCount, closed, strategy, seed } = job;
    const body =
      blockedCount > 0 ? await this.#prisma.jobBody.findUnique({ where: { jobId: job.id } }) : null;
    const board = { width, height, blocked: unpackBlocked(body?.blocked, blockedCount) };
    return { board, closed, start: startOf(job), end: endOf(job), strategy, seed };
  }
}

function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}
