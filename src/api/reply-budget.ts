import { limitExceeded } from "../knight/refusal.js";
import { counted, numeral } from "../knight/words.js";
import type { Limits } from "../limits.js";

/** What one reply may still hold. Fields pay before they work, whatever alias or page they are on. */
export class ReplyBudget {
  readonly #limits: Limits;
  #squares = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** `remedy` names the argument that makes this field smaller. */
  spendSquares(count: number, remedy: string): void {
    const most = this.#limits.MAX_REPLY_SQUARES;
    if (this.#squares + count > most) {
      const others =
        this.#squares > 0 ? `, of which other fields took ${numeral(this.#squares)}` : "";
      throw limitExceeded(
        `This field has ${counted(count, "square")}, and a reply holds ${numeral(most)} at most${others}: ${remedy}.`,
      );
    }
    this.#squares += count;
  }

  /** Each event of a subscription is a reply of its own. */
  reset(): void {
    this.#squares = 0;
  }
}
