import type { AccountParts } from "./account-parts.js";
import { storedBytes } from "./bitmap.js";
import { isId } from "./ids.js";
import type { JobRecord, JobStatus } from "./job-record.js";
import type { JobStore, NewJob } from "./jobs.js";
import { type Listing, numberKey } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import { Scan } from "./scan.js";
import { cancelJob, jobsOf } from "./sql/jobs.js";

/** The jobs of one account. Any other job's id is unknown. */
export class AccountJobs {
  readonly #parts: AccountParts;
  readonly #all: JobStore;

  constructor(parts: AccountParts, all: JobStore) {
    this.#parts = parts;
    this.#all = all;
  }

  /** A job with no body needs no turn: those of all callers share one statement at a time. */
  create(wanted: Omit<NewJob, "account">): ReturnType<JobStore["create"]> {
    const { account, meter } = this.#parts;
    const create = (): ReturnType<JobStore["create"]> => this.#all.create({ ...wanted, account });
    const bytes = (wanted.blocked?.length ?? 0) + (wanted.prefix?.length ?? 0);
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
    const { account, prisma, meter } = this.#parts;
    const scan = new Scan(this.#parts);
    return {
      name: "jobs",
      direction: "desc",
      readKey: numberKey(18),
      keyOf: (row) => row.serial,
      find: async (serial, direction, take) =>
        (await meter.run(WHOLE_TURN, () =>
          prisma.job.findMany({
            where: { account, status, serial },
            orderBy: { serial: direction },
            take,
          }),
        )) as JobRecord[],
      count: (range) => scan.count(jobsOf(account, status), range),
    };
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

  bodyOf(job: JobRecord): ReturnType<JobStore["bodyOf"]> {
    const bytes = storedBytes(job) + (job.input.prefixLength ?? 0);
    return this.#parts.meter.run(oneRow(bytes), () => this.#all.bodyOf(job));
  }
}
