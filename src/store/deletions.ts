// Deleting an account is one write, which closes it, and then many small ones. From the first, the
// database refuses whatever would make the account grow, and shows its collections and tours to no
// one else. The rest can be repeated, so any process finishes what another has left.
import type { Logger } from "pino";
import { pause, repeat } from "../runtime/timers.js";
import type { Prisma, PrismaClient } from "./generated/client.js";
import { type Meter, UNMETERED, WHOLE_TURN } from "./meter.js";
import {
  awaitWriters,
  beginDeletion,
  deleteKeys,
  deleteStored,
  endDeletion,
  forgetDeletions,
  selectUntouched,
} from "./sql/deletions.js";

/** Every process has dropped a deleted key by then, so it cannot open a new account of the same name. */
const KEYS_GONE_MILLISECONDS = 2000;
/** A deletion with no step for this long has lost its process. */
const ABANDONED_SECONDS = 4;
/** How long writes stay refused afterwards, for requests that were under way, unless the name is used again. */
const CLOSED_SECONDS = 600;
const NEVER = new AbortController().signal;

export class Deletions {
  readonly #prisma: PrismaClient;
  readonly #meter: Meter;

  constructor(prisma: PrismaClient, meter: Meter = UNMETERED) {
    this.#prisma = prisma;
    this.#meter = meter;
  }

  /** False if there is no such account. */
  async begin(account: string): Promise<boolean> {
    return (await this.#execute(beginDeletion(account))) > 0;
  }

  /** False if it was stopped, or another process got to the end first. */
  async finish(account: string, stopped: AbortSignal = NEVER): Promise<boolean> {
    await this.#exhaust(deleteKeys(account), stopped);
    const keysGone = pause(KEYS_GONE_MILLISECONDS, stopped);
    for (const statement of awaitWriters(account)) await this.#execute(statement);
    for (const step of deleteStored(account)) await this.#exhaust(step, stopped);
    await keysGone;
    return !stopped.aborted && (await this.#execute(endDeletion(account))) > 0;
  }

  /** Leaves nothing of any deleted account with one of these names, and frees the names for new ones. */
  async makeWayFor(names: ReadonlySet<string>): Promise<void> {
    for (const { account, isDone } of await this.#prisma.deletion.findMany()) {
      if (!names.has(account)) continue;
      if (!isDone) await this.finish(account);
      await this.#prisma.deletion.deleteMany({ where: { account, isDone: true } });
    }
  }

  /** Finishes abandoned deletions, until the returned function stops it. */
  watch(log: Logger): () => Promise<void> {
    const resume = async (stopped: AbortSignal): Promise<void> => {
      const abandoned = selectUntouched(false, ABANDONED_SECONDS);
      for (const { account } of await this.#prisma.$queryRaw<{ account: string }[]>(abandoned))
        if (await this.finish(account, stopped)) log.info({ account }, "account deleted");
      await this.#execute(forgetDeletions(CLOSED_SECONDS));
    };
    return repeat(ABANDONED_SECONDS * 1000, resume, (err) =>
      log.warn({ err }, "deletions are delayed"),
    );
  }

  async #exhaust(step: Prisma.Sql, stopped: AbortSignal): Promise<void> {
    const run = (): Promise<[{ hadRows: boolean }]> => this.#prisma.$queryRaw(step);
    while (!stopped.aborted && (await this.#meter.run(WHOLE_TURN, run))[0].hadRows);
  }

  #execute(statement: Prisma.Sql): Promise<number> {
    return this.#meter.run(WHOLE_TURN, () => this.#prisma.$executeRaw(statement));
  }
}
