import { Turns } from "../../runtime/turns.js";
import { outageOf } from "../../store/connection/outage.js";
import type { Connection } from "../../store/connection/session.js";
import { WHOLE_TURN } from "../../store/meter.js";
import { POOL_SIZE } from "../../store/store.js";

interface Statement {
  readonly share: number;
  readonly start: () => Promise<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** A request that uses the database. */
export interface Asker {
  /** Why its statements should no longer start, if there is a reason. */
  refusal(): Error | undefined;
}

/** One caller's waiting statements. Its requests are in the order that they are to be served. */
type Line = Map<Asker, Statement[]>;

/** The rest of the pool is left to workers and to `/readyz`. */
const SERVER_PLACES = POOL_SIZE - 2;
const NEVER = new AbortController().signal;

/**
 * Callers take turns at the database, and a caller's requests take turns within those. A turn starts
 * as many statements as fit it, from any of the caller's requests, so that look-ups are still joined.
 */
export class DatabaseTurns {
  readonly #turns: Turns;
  readonly #lines = new Map<number, Line>();

  /** The embedded database runs one statement at a time, so more places would only queue there. */
  constructor({ connectionString }: Connection) {
    const places = connectionString ? SERVER_PLACES : 2;
    this.#turns = new Turns(places, places / 2);
  }

  run<Result>(
    caller: number,
    asker: Asker,
    share: number,
    start: () => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const line: Line = this.#lines.get(caller) ?? new Map();
      const waiting = line.get(asker) ?? [];
      waiting.push({ share, start, resolve: resolve as Statement["resolve"], reject });
      line.set(asker, waiting);
      if (this.#lines.has(caller)) return;
      this.#lines.set(caller, line);
      // After the promises of this turn of the event loop, which often bring more.
      process.nextTick(() => this.#awaitTurn(caller, line));
    });
  }

  #awaitTurn(caller: number, line: Line): void {
    void this.#turns.take(caller, NEVER, async () => {
      const statements = takeTurnOf(line);
      if (line.size > 0) this.#awaitTurn(caller, line);
      else this.#lines.delete(caller);
      await Promise.all(
        statements.map((statement) => settle(statement, () => this.#lines.get(caller))),
      );
    });
  }
}

async function settle(
  { start, resolve, reject }: Statement,
  behind: () => Line | undefined,
): Promise<void> {
  try {
    resolve(await start());
  } catch (error) {
    reject(error);
    // Those behind it would each wait for a timeout of their own, one after another. If the database
    // refused only this statement, as a read-only one does a write, they may still succeed.
    const outage = outageOf(error);
    const line = outage && !outage.isAnswer ? behind() : undefined;
    for (const waiting of line?.values() ?? []) for (const each of waiting) each.reject(error);
    line?.clear();
  }
}

function takeTurnOf(line: Line): Statement[] {
  const taken: Statement[] = [];
  let filled = 0;
  // A request that is put back comes round again in this loop.
  for (const [asker, waiting] of line) {
    if (filled >= WHOLE_TURN) break;
    line.delete(asker);
    const refusal = asker.refusal();
    if (refusal) {
      for (const { reject } of waiting) reject(refusal);
      continue;
    }
    const statement = waiting.shift() as Statement;
    taken.push(statement);
    filled += statement.share;
    if (waiting.length > 0) line.set(asker, waiting);
  }
  return taken;
}
