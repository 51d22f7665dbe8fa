import { limitExceeded, numeral, Refusal } from "../../core/messages.js";
import type { Meter } from "../../store/meter.js";
import type { StoredKey } from "../guards/stored-keys.js";
import type { Budget } from "./budget.js";
import type { Asker, DatabaseTurns } from "./database-turns.js";
import type { Client } from "./threads.js";

/** One operation's use of the database. It ends when the client leaves, the budget runs out or the key is revoked. */
export class DatabaseWork implements Meter, Asker {
  readonly #turns: DatabaseTurns;
  readonly #client: Client;
  readonly #budget: Budget;
  readonly #key: StoredKey | undefined;
  #isMutation = false;
  #overspent: Refusal | undefined;

  constructor(turns: DatabaseTurns, client: Client, budget: Budget, key?: StoredKey) {
    this.#key = key;
    this.#turns = turns;
    this.#client = client;
    this.#budget = budget;
  }

  /** For a mutation. Its reply is read too, since a field that failed would stop the next mutation. */
  runToTheEnd(): void {
    this.#isMutation = true;
  }

  run<Result>(share: number, statement: () => Promise<Result>): Promise<Result> {
    return this.#turns.run(this.#client.callerId(), this, share, statement);
  }

  pay(work: number): void {
    try {
      this.#budget.spendWork(work);
    } catch {
      this.#overspent ??= limitExceeded(
        `This request reads more of the store than its ${numeral(this.#budget.limits.MAX_REQUEST_WORK)} squares of work pay for: ask for fewer lists, narrow a \`filter\` or a \`search\`, or leave out \`totalCount\` and \`offset\`.`,
      );
      throw this.#overspent;
    }
  }

  refusal(): Refusal | undefined {
    // Even for a mutation: by now its account's name may belong to someone else.
    if (this.#key?.isRevoked)
      return new Refusal("UNAUTHENTICATED", "This API key has been revoked.");
    const hasLeft = !this.#isMutation && this.#client.signal().aborted;
    return hasLeft ? new Refusal("UNAVAILABLE", "The client has left.") : this.#overspent;
  }
}
