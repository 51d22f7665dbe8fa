import type { Limits } from "../../config/limits.js";
import { type CoreLimits, coreLimitsOf } from "../../core/boards.js";
import { counted, limitExceeded, numeral } from "../../core/messages.js";
import { Monitor } from "../../core/solvers.js";
import { costOfReading, unpark } from "./parked.js";

/** For each limit, its unit and what it bounds, as a refusal says them. */
const ALLOWANCES = {
  MAX_REPLY_SQUARES: ["square", "a reply holds"],
  MAX_REPLY_BYTES: ["byte", "a reply holds"],
  MAX_REQUEST_WORK: ["square", "a request may read or search"],
  MAX_OPERATION_FIELDS: ["field", "the pages of a reply hold"],
  MAX_REQUEST_JOB_SECONDS: ["second", "the jobs of a request may run for"],
} as const satisfies { [Name in keyof Limits]?: readonly [string, string] };

type Allowance = keyof typeof ALLOWANCES;

/** Plain data, so that a thread can go on from it. */
export interface Spending {
  readonly amounts: Partial<Record<Allowance, number>>;
  /** The ids of what is paid for once, however many fields use it. */
  readonly paidFor: string[];
}

const SPLIT = "spread the fields over several requests";
const SHRINK = "use a smaller board or input, or a server with a larger MAX_REQUEST_WORK";

/** What one reply may still hold and cost. Fields pay before they work, under any alias or page. */
export class Budget {
  readonly spending: Spending = { amounts: {}, paidFor: [] };
  /** The core charges this for the work that an input's size does not show. */
  readonly monitor = new Monitor({ spend: (work) => this.spendWork(work) });
  readonly coreLimits: CoreLimits;
  #task: { readonly spending: Spending; readonly onWork?: (work: number) => void } | undefined;

  constructor(readonly limits: Limits) {
    this.coreLimits = Object.assign(coreLimitsOf(limits), { monitor: this.monitor });
  }

  /**
   * Runs a task, whose payments go to `spending` until the caller chooses to `add` them. `onWork`
   * hears of each payment for work, and may throw to stop the task.
   */
  apart<Value>(spending: Spending, run: () => Value, onWork?: (work: number) => void): Value {
    this.#task = { spending, onWork };
    try {
      return run();
    } finally {
      this.#task = undefined;
    }
  }

  /** `remedy` names the argument that makes this field smaller. */
  spend(allowance: Allowance, count: number, remedy: string): void {
    if (count === 0) return;
    const { amounts } = this.#task?.spending ?? this.spending;
    const total = (amounts[allowance] ?? 0) + count;
    const earlier = this.#task ? (this.spending.amounts[allowance] ?? 0) : 0;
    const most = this.limits[allowance];
    if (earlier + total > most) {
      const [unit, bound] = ALLOWANCES[allowance];
      const own = this.#task ? total : count;
      const others = earlier + total - own;
      const taken = others > 0 ? `, of which other fields took ${numeral(others)}` : "";
      // A field that is too much by itself would be refused in a request of its own too.
      const wayOut = remedy === SPLIT && own > most ? SHRINK : remedy;
      throw limitExceeded(
        `This field ${unit === "byte" ? "may take" : "has"} ${counted(own, unit)}, and ${bound} ${numeral(most)} at most${taken}: ${wayOut}.`,
      );
    }
    amounts[allowance] = total;
  }

  spendWork(squares: number): void {
    this.spend("MAX_REQUEST_WORK", squares, SPLIT);
    this.#task?.onWork?.(squares);
  }

  spendWorkOnce(id: string, squares: number): void {
    const { paidFor } = this.#task?.spending ?? this.spending;
    if (paidFor.includes(id) || this.spending.paidFor.includes(id)) return;
    this.spendWork(squares);
    paidFor.push(id);
  }

  /**
   * Pays for a user's input, and returns it ready to be read. A variable is sent once but read by
   * every field that uses it, so its size is paid each time.
   */
  open<Input>(input: Input): Input {
    this.spendWork(costOfReading(input));
    return unpark(input);
  }

  add({ amounts, paidFor }: Spending): void {
    const own = this.spending.amounts;
    for (const name in amounts) {
      const allowance = name as Allowance;
      own[allowance] = (own[allowance] ?? 0) + (amounts[allowance] ?? 0);
    }
    this.spending.paidFor.push(...paidFor);
  }
}
