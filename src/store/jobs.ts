import type { Limits } from "../config/limits.js";
import { counted, limitExceeded } from "../core/messages.js";
import { batched } from "../runtime/batched.js";
import type { AccountsStore } from "./accounts.js";
import { isAccountDeleted, isOutage } from "./connection/outage.js";
import type { PrismaClient } from "./generated/client.js";
import { newId } from "./ids.js";
import type { JobRecord, PackedRequest } from "./job-record.js";
import { matchRows } from "./json-rows.js";
import { quotaExceeded, type Shortage } from "./quotas.js";
import { type Backlog, expireJobs, insertJobs, selectBacklogs, selectJobs } from "./sql/jobs.js";

export interface NewJob
  extends PackedRequest,
    Pick<JobRecord, "account" | "kind" | "caller" | "timeLimitSeconds"> {
  readonly idempotencyKey: string | undefined;
}

export interface Created {
  readonly job: JobRecord;
  readonly isNew: boolean;
}

interface LeftOut {
  readonly id: string;
  readonly shortage: Shortage | "queue";
}

/** The jobs of all accounts. What workers write is in `AttemptStore`. */
export class JobStore {
  readonly #prisma: PrismaClient;
  readonly #limits: Limits;
  readonly #accounts: AccountsStore;
  readonly #insert = batched((jobs: NewJob[]) => this.#insertAll(jobs), {
    weigh: ({ blocked, prefix, clues }) => (blocked || prefix || clues ? 1 / 4 : 0),
    failsAll: isOutage,
    failsSome: isAccountDeleted,
  });

  constructor(prisma: PrismaClient, limits: Limits, accounts: AccountsStore) {
    this.#limits = limits;
    this.#accounts = accounts;
    this.#prisma = prisma;
  }

  /** Stores a job, or returns the one that already has its idempotency key, whatever that asks for. */
  async create(wanted: NewJob): Promise<Created> {
    const created = await this.#insert(wanted);
    if (created && !("shortage" in created)) return { job: created, isNew: true };
    const { account, idempotencyKey } = wanted;
    const earlier =
      idempotencyKey &&
      (await this.#prisma.job.findUnique({
        where: { account_idempotencyKey: { account, idempotencyKey } },
      }));
    if (earlier) return { job: earlier as JobRecord, isNew: false };
    // The job that had its key was refused, or has been deleted since.
    if (!created) return this.create(wanted);
    if (created.shortage !== "queue")
      throw quotaExceeded(created.shortage, await this.#accounts.usage(account));
    throw limitExceeded(
      `The queue is full, with ${counted(this.#limits.MAX_QUEUED_JOBS, "job")} waiting: submit again when some have run.`,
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

  backlogs(): Promise<Backlog[]> {
    return this.#prisma.$queryRaw(selectBacklogs());
  }

  /** Deletes up to `limit` jobs that ended more than `days` ago, and returns how many. */
  expire(days: number, limit: number): Promise<number> {
    return this.#prisma.$executeRaw(expireJobs(days, limit));
  }

  async #insertAll(jobs: NewJob[]): Promise<(JobRecord | LeftOut | null)[]> {
    const rows = jobs.map((job, place) => ({ place, id: newId(), ...job }));
    const ids = rows.map(({ id }) => id);
    return matchRows<JobRecord | LeftOut>(
      ids,
      await this.#prisma.$queryRaw(insertJobs(rows, this.#limits)),
    );
  }
}
