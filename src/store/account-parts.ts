import type { PrismaClient } from "./generated/client.js";
import type { JointRead } from "./joint-reads.js";
import type { Meter } from "./meter.js";

/** What the parts of one `AccountStore` share. */
export interface AccountParts {
  readonly account: string;
  readonly prisma: PrismaClient;
  readonly read: JointRead;
  readonly meter: Meter;
}
