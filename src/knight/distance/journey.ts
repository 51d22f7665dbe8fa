import { type AnyBoard, type Board, INFINITE, isPlain } from "../board/board.js";
import type { Square } from "../board/square.js";

/** Both squares lie on the board and `from` is free. A blocked `to` has no route. */
export interface Journey {
  readonly board: AnyBoard;
  readonly from: Square;
  readonly to: Square;
}

/** The board if it has blocked squares, and so needs a search. Null where the formula is exact. */
export function boardToSearch(board: AnyBoard): Board | null {
  return board === INFINITE || isPlain(board) ? null : board;
}
