import type { AnyBoard } from "../board/board.js";
import type { Square } from "../board/square.js";

/** The squares of a visit. All lie on the board, and `from` is free. */
export interface Stops {
  readonly from: Square;
  readonly targets: readonly Square[];
  /** Null if the route may end on its last target. */
  readonly to: Square | null;
}

/** What a visit needs to know of its board, which in a chess position changes as pieces are taken. */
export interface Course {
  /**
   * The targets in an order with the fewest moves, or null if there is no route. They are distinct,
   * and none is on `from`.
   */
  arrange(stops: Stops): Square[] | null;
  /**
   * The board of the leg to `next`, for a piece that has stopped on the squares `behind` and stands on
   * the last of them. No shortest route on it lands on a target that `arrange` has put `ahead`.
   */
  boardOfLeg(behind: readonly Square[], next: Square, ahead: readonly Square[]): AnyBoard;
}
