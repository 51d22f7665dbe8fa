import type { PrismaClient } from "./generated/client.js";
import { charge, forgetAccount, selectUsage } from "./sql/accounts.js";

/** Null is no limit. */
export interface Quotas {
  readonly storedBytesQuota: number | null;
  readonly solverSecondsPerDayQuota: number | null;
}

export interface Usage extends Quotas {
  readonly tours: number;
  readonly queuedJobs: number;
  readonly runningJobs: number;
  readonly storedBytes: number;
  readonly solverSecondsToday: number;
}

/** As stored, where a null quota stands for the server's setting. */
export type UsageRow = Usage;

/** What spans accounts. */
export class AccountsStore {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  async usage(name: string): Promise<Usage> {
    const [row] = await this.#prisma.$queryRaw<[UsageRow]>(selectUsage(name));
    return this.usageOf({ ...row, name });
  }

  usageOf({ name: _, ...row }: UsageRow & { readonly name: string }): Usage {
    return row;
  }

  async charge(name: string, seconds: number): Promise<void> {
    await this.#prisma.$executeRaw`SELECT ${charge(name, seconds)}`;
  }

  /** Removes an account, with its keys and quotas. Gives false, and does nothing, if it has something stored. */
  forget(name: string): Promise<boolean> {
    return this.#prisma.$transaction(async (transaction) => {
      // A writer that makes a tally takes this lock too, so it is seen or else opens the account anew.
      await transaction.$executeRaw`SELECT FROM "Account" WHERE "name" = ${name} FOR UPDATE`;
      return (await transaction.$executeRaw(forgetAccount(name))) > 0;
    });
  }
}
