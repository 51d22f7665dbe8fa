import { counted, limitExceeded } from "../core/messages.js";
import { batched } from "../runtime/batched.js";
import { withBitmap } from "./bitmap.js";
import { isOutage } from "./connection/outage.js";
import type { PrismaClient } from "./generated/client.js";
import { newId } from "./ids.js";
import {
  type JobRecord,
  type JobStatus,
  Lane,
  matchJobRecords,
  type PackedRequest,
} from "./job-record.js";
import { expireJobs, insertJobs, selectJobs, selectWaits } from "./sql/jobs.js";

export interface NewJob
  extends PackedRequest,
    Pick<JobRecord, "account" | "kind" | "caller" | "timeLimitSeconds"> {
  readonly idempotencyKey: string | undefined;
}

const UNFINISHED: JobStatus[] = ["QUEUED", "RUNNING"];

/** The jobs of all accounts. What workers write is in `AttemptStore`. */
export class JobStore {
  readonly #prisma: PrismaClient;
  readonly #maxQueued: number;
  readonly #insert = batched((jobs: NewJob[]) => this.#insertAll(jobs), {
    weigh: ({ blocked, prefix }) => (blocked || prefix ? 1 / 4 : 0),
    failsAll: isOutage,
  });

  constructor(prisma: PrismaClient, maxQueued: number) {
    this.#maxQueued = maxQueued;
    this.#prisma = prisma;
  }

  /** Stores a job, or returns the one that already has its idempotency key, whatever that asks for. */
  async create(wanted: NewJob): Promise<{ job: JobRecord; isNew: boolean }> {
    const created = await this.#insert(wanted);
    if (created) return { job: created, isNew: true };
    const { account, idempotencyKey } = wanted;
    const earlier =
      idempotencyKey &&
      (await this.#prisma.job.findUnique({
        where: { account_idempotencyKey: { account, idempotencyKey } },
      }));
    if (earlier) return { job: earlier as JobRecord, isNew: false };
    throw limitExceeded(
      `The queue is full, with ${counted(this.#maxQueued, "job")} waiting: submit again when some have run.`,
    );
  }

  /** Any number of jobs, in the order that they ended. */
  async findMany(ids: string[]): Promise<JobRecord[]> {
    return ids.length === 0 ? [] : this.#prisma.$queryRaw(selectJobs(ids));
  }

  async endedSince(time: Date): Promise<string[]> {
    const rows = await this.#prisma.job.findMany({
      where: { finishedAt: { gte: time } },
      select: { id: true },
    });
    return rows.map((row) => row.id);
  }

  /** How many jobs are queued and running in each lane, zeroes included. */
  async countUnfinished(): Promise<{ lane: Lane; status: JobStatus; value: number }[]> {
    const groups = await this.#prisma.job.groupBy({
      by: ["lane", "status"],
      where: { status: { in: UNFINISHED } },
      _count: true,
    });
    return Object.values(Lane).flatMap((lane) =>
      UNFINISHED.map((status) => {
        const group = groups.find((each) => each.lane === lane && each.status === status);
        return { lane, status, value: group?._count ?? 0 };
      }),
    );
  }

  /** For each lane, the seconds since its oldest waiting job was submitted, or 0 if none waits. */
  async waits(): Promise<{ lane: Lane; value: number }[]> {
    const rows = await this.#prisma.$queryRaw<{ lane: Lane; seconds: number }[]>(selectWaits());
    return Object.values(Lane).map((lane) => ({
      lane,
      value: rows.find((row) => row.lane === lane)?.seconds ?? 0,
    }));
  }

  /** Deletes up to `limit` jobs that ended more than `days` ago, and returns how many. */
  expire(days: number, limit: number): Promise<number> {
    return this.#prisma.$executeRaw(expireJobs(days, limit));
  }

  /** The parts of a job's request that its row leaves out. */
  async bodyOf(job: JobRecord): Promise<Omit<PackedRequest, "input">> {
    const hasBody = job.blockedCount > 0 || job.input.prefixLength !== undefined;
    const body = hasBody
      ? await this.#prisma.jobBody.findUnique({ where: { jobId: job.id } })
      : null;
    return { ...withBitmap(job, body?.blocked), prefix: body?.prefix ?? undefined };
  }

  async #insertAll(jobs: NewJob[]): Promise<(JobRecord | null)[]> {
    const rows = jobs.map((job, place) => ({ ...job, place, id: newId() }));
    const ids = rows.map(({ id }) => id);
    return matchJobRecords(ids, await this.#prisma.$queryRaw(insertJobs(rows, this.#maxQueued)));
  }
}
