import type { Limits } from "../config/limits.js";
import type { Prisma, PrismaClient } from "./generated/client.js";
import type { JobStore } from "./jobs.js";
import type { Meter } from "./meter.js";
import type { Usage } from "./quotas.js";
import type { TourStore } from "./tours.js";

/** What the parts of one `AccountStore` share. */
export interface AccountParts {
  readonly account: string;
  readonly prisma: PrismaClient;
  readonly meter: Meter;
  readonly limits: Limits;
  readonly allJobs: JobStore;
  readonly allTours: TourStore;
  usage(): Promise<Usage>;
  /** Runs a SELECT in its turn, as one of the `jointReads`. */
  read<Row>(share: number, select: Prisma.Sql): Promise<Row[]>;
}
