import type { AccountParts } from "./account-parts.js";
import { withBitmap } from "./bitmap.js";
import { isId } from "./ids.js";
import { bodyBytes, type JobRecord, type JobStatus, type PackedRequest } from "./job-record.js";
import type { Created, NewJob } from "./jobs.js";
import { bySerial, type Listing } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import { Scan } from "./scan.js";
import { cancelJob, deleteFinishedJobs, jobsOf } from "./sql/jobs.js";

const DELETED_AT_ONCE = 1000;

/** The jobs of one account. Any other job's id is unknown. */
export class AccountJobs {
  readonly #parts: AccountParts;

  constructor(parts: AccountParts) {
    this.#parts = parts;
  }

  /** A job with no body needs no turn: those of all callers share one statement at a time. */
  create(wanted: Omit<NewJob, "account">): Promise<Created> {
    const { account, meter, allJobs } = this.#parts;
    const create = (): Promise<Created> => allJobs.create({ account, ...wanted });
    const { blocked, prefix = "", clues = "" } = wanted;
    const bytes = (blocked?.length ?? 0) + prefix.length + clues.length;
    return bytes === 0 ? create() : meter.run(oneRow(bytes) + 1 / 16, create);
  }

  /** Prisma joins the look-ups of one turn into one query. */
  async find(id: string): Promise<JobRecord | null> {
    const { account, prisma, meter } = this.#parts;
    if (!isId(id)) return null;
    const where = { id: id.toLowerCase() };
    const job = await meter.run(oneRow(), () => prisma.job.findUnique({ where }));
    return job?.account === account ? (job as JobRecord) : null;
  }

  /** Newest first. */
  list(status: JobStatus | undefined): Listing<JobRecord> {
    const source = jobsOf(this.#parts.account, status);
    return new Scan(this.#parts).listing(bySerial("jobs", "desc"), source);
  }

  /** Ends a job that has not ended, and returns it as it then is. */
  async cancel(id: string): Promise<JobRecord | null> {
    const { account, prisma, meter } = this.#parts;
    if (!isId(id)) return null;
    const [cancelled] = await meter.run(WHOLE_TURN, () =>
      prisma.$queryRaw<JobRecord[]>(cancelJob(account, id)),
    );
    return cancelled ?? this.find(id);
  }

  /** Deletes the jobs that have ended, over as many turns as it takes, and gives how many. */
  async deleteFinished(): Promise<number> {
    const { account, prisma, meter } = this.#parts;
    const statement = deleteFinishedJobs(account, DELETED_AT_ONCE);
    let total = 0;
    for (let count = DELETED_AT_ONCE; count === DELETED_AT_ONCE; total += count) {
      count = await meter.run(WHOLE_TURN, () => prisma.$executeRaw(statement));
    }
    return total;
  }

  /** The parts of a job's request that its row leaves out. */
  async bodyOf(job: JobRecord): Promise<Omit<PackedRequest, "input">> {
    const { prisma, meter } = this.#parts;
    const bytes = bodyBytes(job);
    const where = { jobId: job.id };
    const body =
      bytes > 0 ? await meter.run(oneRow(bytes), () => prisma.jobBody.findUnique({ where })) : null;
    return {
      prefix: body?.prefix ?? undefined,
      clues: body?.clues ?? undefined,
      ...withBitmap(job, body?.blocked),
    };
  }
}
