import type { PrismaClient } from "../generated/client.js";
import { SELECT_IS_NEW } from "../sql/transfer.js";
import { Intake } from "./intake.js";
import { type ItemBatch, ONE_MOMENT } from "./items.js";
import { readSnapshot } from "./snapshot.js";

/** Reading a whole store out, and taking another's items in. */
export interface Transfer {
  hasAccount(account: string): Promise<boolean>;
  /** Whether it has never had a job. An import that stopped before its jobs leaves that true. */
  isNew(): Promise<boolean>;
  /** Lets `work` read an account, or all for null, as it was at one moment. It holds a connection. */
  withSnapshot(
    account: string | null,
    work: (batches: AsyncIterable<ItemBatch>) => Promise<void>,
  ): Promise<void>;
  /** One for each import. Counts that it trusts will answer every account. */
  intake(trustsCounts?: boolean): Intake;
}

export function createTransfer(prisma: PrismaClient): Transfer {
  return {
    hasAccount: async (name) => (await prisma.account.count({ where: { name } })) > 0,
    isNew: async () => (await prisma.$queryRaw<[{ isNew: boolean }]>(SELECT_IS_NEW))[0].isNew,
    withSnapshot: (account, work) =>
      prisma.$transaction((database) => work(readSnapshot(database, account)), ONE_MOMENT),
    intake: (trustsCounts = false) => new Intake(prisma, trustsCounts),
  };
}
