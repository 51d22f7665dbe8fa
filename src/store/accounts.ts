import type { Limits } from "../config/limits.js";
import type { PrismaClient } from "./generated/client.js";
import { defaultQuotas, type Quotas, type Usage } from "./quotas.js";
import { selectUsage } from "./sql/accounts.js";

export type { Quotas, Usage };

/** As stored, where a null quota stands for the server's setting. */
export type UsageRow = Usage;

/** What spans accounts. */
export class AccountsStore {
  readonly #prisma: PrismaClient;
  readonly #limits: Limits;

  constructor(prisma: PrismaClient, limits: Limits) {
    this.#limits = limits;
    this.#prisma = prisma;
  }

  async usage(name: string): Promise<Usage> {
    const [row] = await this.#prisma.$queryRaw<[UsageRow]>(selectUsage(name));
    return this.usageOf({ ...row, name });
  }

  usageOf({ name, ...row }: UsageRow & { readonly name: string }): Usage {
    const defaults = defaultQuotas(name, this.#limits);
    return {
      ...row,
      storedBytesQuota: row.storedBytesQuota ?? defaults.storedBytesQuota,
      solverSecondsPerDayQuota: row.solverSecondsPerDayQuota ?? defaults.solverSecondsPerDayQuota,
    };
  }
}
