import { ACCOUNT_NAME } from "../config/accounts.js";
import type { AccountParts } from "./account-parts.js";
import type { AccountsStore, Usage, UsageRow } from "./accounts.js";
import { Prisma } from "./generated/client.js";
import { byName, type Listing } from "./listing.js";
import { WHOLE_TURN } from "./meter.js";
import { Scan } from "./scan.js";
import { selectUsage } from "./sql/accounts.js";
import { cancelJobs, selectUnfinished } from "./sql/jobs.js";
import { accountsWith } from "./sql/operator.js";

export interface AccountRecord {
  readonly name: string;
  readonly deleting: boolean;
}

/** Undefined leaves a quota as it is, and null gives it the server's setting. */
export interface QuotaChanges {
  readonly storedBytes?: number | null;
  readonly solverSecondsPerDay?: number | null;
}

const USAGES_PER_TURN = 20;
/** In squares searched: planning the statement, and counting one job. */
const USAGE_WORK = { fixed: 10_000, perJob: 5 };
const CANCELLED_AT_ONCE = 250;

/** Accounts as an operator sees them: names, numbers and quotas, and nothing that they have stored. */
export class OperatorAccounts {
  readonly #parts: Pick<AccountParts, "prisma" | "meter" | "read">;
  readonly #accounts: AccountsStore;

  constructor(parts: Pick<AccountParts, "prisma" | "meter" | "read">, accounts: AccountsStore) {
    this.#parts = parts;
    this.#accounts = accounts;
  }

  /** An account that the settings name exists before it has a row. */
  list(inSettings: Iterable<string>, only?: string): Listing<AccountRecord, string> {
    // No account has the empty name.
    const source = accountsWith([...inSettings], only && (ACCOUNT_NAME.test(only) ? only : ""));
    return new Scan(this.#parts).listing<AccountRecord, string>(byName("accounts"), source);
  }

  async usageOf(name: string): Promise<Usage> {
    const { read, meter } = this.#parts;
    meter.pay(USAGE_WORK.fixed);
    const [row] = await read<UsageRow>(1 / USAGES_PER_TURN, selectUsage(name));
    meter.pay(USAGE_WORK.perJob * (row.queuedJobs + row.runningJobs));
    return this.#accounts.usageOf({ ...row, name });
  }

  /** Makes the account if it is new. */
  async setQuota(name: string, changes: QuotaChanges): Promise<AccountRecord> {
    const { prisma, meter } = this.#parts;
    const { storedBytes, solverSecondsPerDay } = changes;
    await meter.run(
      WHOLE_TURN,
      () => prisma.$executeRaw`
        INSERT INTO "Account" AS own ("name", "storedBytesQuota", "solverSecondsPerDayQuota")
        VALUES (${name}, ${storedBytes ?? null}, ${solverSecondsPerDay ?? null})
        ON CONFLICT ("name") DO UPDATE SET
          "storedBytesQuota" = ${sourceOf(storedBytes)}."storedBytesQuota",
          "solverSecondsPerDayQuota" = ${sourceOf(solverSecondsPerDay)}."solverSecondsPerDayQuota"`,
    );
    return { name, deleting: false };
  }

  /** Cancels the jobs that are unfinished now, and gives the number in each batch. */
  async *cancelJobs(name: string): AsyncGenerator<number> {
    const { prisma, meter, read } = this.#parts;
    const jobs = await read<{ id: string }>(WHOLE_TURN, selectUnfinished(name));
    while (jobs.length > 0) {
      const ids = jobs.splice(0, CANCELLED_AT_ONCE).map(({ id }) => id);
      const statement = cancelJobs(Prisma.sql`${ids}::uuid[]`);
      yield await meter.run(WHOLE_TURN, () => prisma.$executeRaw(statement));
    }
  }
}

const sourceOf = (quota: unknown): Prisma.Sql =>
  Prisma.raw(quota === undefined ? "own" : "excluded");
