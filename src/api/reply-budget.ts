import type { BoardInput } from "../knight/board/read-board.js";
import { limitExceeded } from "../knight/refusal.js";
import { counted, numeral } from "../knight/words.js";
import type { Limits } from "../limits.js";

const WORK_PER_LISTED_SQUARE = 10;

/** What one reply may still hold and cost. Fields pay before they work, whatever alias or page they are on. */
export class ReplyBudget {
  readonly #limits: Limits;
  #squares = 0;
  #work = 0;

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

  /** Pays for squares that are to be read or searched, and returns their number. */
  spendWork(squares: number): number {
    const most = this.#limits.MAX_REQUEST_WORK;
    if (this.#work + squares > most) {
      throw limitExceeded(
        `With this field the request would read or search ${numeral(this.#work + squares)} squares, and ${numeral(most)} is the most: spread its fields over several requests.`,
      );
    }
    this.#work += squares;
    return squares;
  }

  /** A variable is sent once but read for every field that uses it, so its size is paid each time. */
  spendOnReading(board: BoardInput | null | undefined, prefix?: readonly unknown[] | null): void {
    const listedSquares = (board?.blocked?.length ?? 0) + (prefix?.length ?? 0);
    const characters = (board?.diagram?.length ?? 0) + (board?.freeSymbols?.length ?? 0);
    this.spendWork(characters + listedSquares * WORK_PER_LISTED_SQUARE);
  }

  /** Each event of a subscription is a reply of its own. */
  reset(): void {
    this.#squares = 0;
    this.#work = 0;
  }
}
