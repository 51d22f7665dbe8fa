import type { PrismaClient } from "../generated/client.js";
import { Intake } from "./intake.js";
import { UNHURRIED } from "./items.js";
import { listItems, type Snapshot } from "./snapshot.js";

/** Reading a whole store out, and taking another's items in. */
export interface Transfer {
  hasAccount(account: string): Promise<boolean>;
  /** Lets `work` read the store as it was at one moment, whatever is written meanwhile. */
  withSnapshot(work: (snapshot: Snapshot) => Promise<void>): Promise<void>;
  /** One for each import. */
  intake(): Intake;
}

export function createTransfer(prisma: PrismaClient): Transfer {
  return {
    async hasAccount(account) {
      const any = { where: { account }, select: { id: true } };
      const { tour, job, collection } = prisma;
      const rows = [tour.findFirst(any), job.findFirst(any), collection.findFirst(any)];
      return (await Promise.all(rows)).some(Boolean);
    },
    withSnapshot: (work) =>
      prisma.$transaction(
        (database) => work((type, account) => listItems(database, type, account)),
        { isolationLevel: "RepeatableRead", ...UNHURRIED },
      ),
    intake: () => new Intake(prisma),
  };
}
