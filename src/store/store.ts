import { randomBytes } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import type { Logger } from "pino";
import type { Limits } from "../config/limits.js";
import { packagePath } from "../runtime/paths.js";
import { AccountJobs } from "./account-jobs.js";
import type { AccountParts } from "./account-parts.js";
import { AccountTours } from "./account-tours.js";
import { AccountsStore, type Usage } from "./accounts.js";
import { AttemptStore } from "./attempts.js";
import { AccountCollections } from "./collections.js";
import { checkPooler } from "./connection/pooler.js";
import { applySettings, type Connection, createPool, inSchema } from "./connection/session.js";
import { explainFailedStart, withClient } from "./connection/start-up.js";
import { writeCheck } from "./connection/write-check.js";
import { CountStore } from "./counts.js";
import { Deletions } from "./deletions.js";
import { EntryReader } from "./entries.js";
import { type Installation, PrismaClient } from "./generated/client.js";
import { JobStore } from "./jobs.js";
import { jointReads } from "./joint-reads.js";
import { KeyStore } from "./keys.js";
import { type Meter, UNMETERED, WHOLE_TURN } from "./meter.js";
import { applyMigrations } from "./migrate.js";
import { Backfill } from "./old-data/backfill.js";
import { OperatorAccounts } from "./operator-accounts.js";
import { chooseSchema } from "./schema.js";
import { refreshPlans, rehearseJob, statementName } from "./sql/prepared.js";
import { TourStore } from "./tours.js";
import { walkAccount } from "./transfer/account-walk.js";
import type { ItemBatch } from "./transfer/items.js";
import { createTransfer, type Transfer } from "./transfer/transfer.js";

export const POOL_SIZE = 10;

/** What one account can reach. Counts are facts, so all accounts share them. */
export interface AccountStore extends Pick<Store, "fingerprintBase"> {
  readonly account: string;
  readonly counts: Pick<CountStore, "find" | "findByStart">;
  readonly jobs: AccountJobs;
  readonly tours: AccountTours;
  readonly collections: AccountCollections;
  readonly entries: EntryReader;
  /** All that the account has stored, for its export. */
  walk(): Promise<AsyncIterable<ItemBatch>>;
  usage(): Promise<Usage>;
}

export interface OperatorParts {
  readonly accounts: OperatorAccounts;
  readonly deletions: Deletions;
}

/** The whole store, for workers and operators. A request gets only the part that `of` gives. */
export interface Store {
  of(account: string, meter?: Meter): AccountStore;
  forOperator(meter: Meter): OperatorParts;
  readonly connection: Connection;
  readonly deletions: Deletions;
  readonly accounts: AccountsStore;
  readonly keys: KeyStore;
  readonly jobs: JobStore;
  readonly attempts: AttemptStore;
  readonly tours: TourStore;
  readonly backfill: Backfill;
  readonly counts: CountStore;
  readonly transfer: Transfer;
  /** Differs between any two stores. */
  readonly name: string;
  readonly fingerprintBase: bigint;
  readonly signingSecret: string;
  /** The database's clock. */
  now(): Promise<Date>;
  /** Fails unless the database is there, accepts writes and has room for them. */
  checkWritable(): Promise<void>;
  rehearseJob(): Promise<void>;
  refreshPlans(): Promise<void>;
  close(): Promise<void>;
}

/** Brings the tables up to date and connects Prisma. */
export async function openStore(
  connection: Connection,
  limits: Limits,
  log: Logger,
): Promise<Store> {
  await checkPooler(connection);
  const schema = await withClient(connection, async (client) => {
    const name = await chooseSchema(client, connection.schema, log);
    await applySettings(client, inSchema(name));
    await applyMigrations(client, packagePath("prisma/migrations"));
    return name;
  });

  const onError = (error: Error): void => log.warn({ err: error }, "a database connection broke");
  const pool = createPool(connection, schema, POOL_SIZE);
  const adapter = new PrismaPg(pool, {
    schema,
    disposeExternalPool: true,
    onPoolError: onError,
    onConnectionError: onError,
    statementNameGenerator: statementName,
  });
  const prisma = new PrismaClient({ adapter });
  const close = (): Promise<void> => prisma.$disconnect();
  const installation = await install(prisma).catch(async (error) => {
    await close();
    throw explainFailedStart(error, connection);
  });
  const accounts = new AccountsStore(prisma, limits);
  const jobs = new JobStore(prisma, limits, accounts);
  const tours = new TourStore(prisma, limits, accounts);
  const fingerprintBase = BigInt(`0x${installation.fingerprintBase}`);
  const readJointly = jointReads(prisma);
  const readerOf =
    (meter: Meter): AccountParts["read"] =>
    (share, select) =>
      meter.run(share, () => readJointly(select));
  return {
    of(account, meter = UNMETERED) {
      const read = readerOf(meter);
      const usage = (): Promise<Usage> => meter.run(WHOLE_TURN, () => accounts.usage(account));
      const parts = { account, prisma, meter, limits, usage, read, allJobs: jobs, allTours: tours };
      const entries = new EntryReader(parts);
      const own = new AccountTours(parts, entries);
      return {
        account,
        fingerprintBase,
        counts: new CountStore(prisma, meter),
        jobs: new AccountJobs(parts),
        tours: own,
        collections: new AccountCollections({ tours: own, entries, ...parts }),
        entries,
        usage,
        walk: () => walkAccount(parts),
      };
    },
    forOperator: (meter) => ({
      accounts: new OperatorAccounts({ prisma, meter, read: readerOf(meter) }, accounts),
      deletions: new Deletions(prisma, meter),
    }),
    deletions: new Deletions(prisma),
    ...installation,
    fingerprintBase,
    counts: new CountStore(prisma),
    connection,
    accounts,
    jobs,
    keys: new KeyStore(prisma, limits.MAX_KEYS_PER_ACCOUNT),
    attempts: new AttemptStore(prisma),
    backfill: new Backfill(prisma),
    tours,
    transfer: createTransfer(prisma),
    now: async () => (await prisma.$queryRaw<[{ now: Date }]>`SELECT now()`)[0].now,
    checkWritable: writeCheck(pool),
    rehearseJob: () => rehearseJob(prisma, limits),
    refreshPlans: () => refreshPlans(prisma),
    close,
  };
}

async function install(prisma: PrismaClient): Promise<Installation> {
  const name = randomBytes(8).toString("hex");
  const fingerprintBase = (BigInt(`0x${randomBytes(16).toString("hex")}`) >> 2n).toString(16);
  const data = { id: 1, name, fingerprintBase, signingSecret: randomBytes(32).toString("hex") };
  await prisma.installation.createMany({ data, skipDuplicates: true });
  return prisma.installation.findUniqueOrThrow({ where: { id: 1 } });
}
