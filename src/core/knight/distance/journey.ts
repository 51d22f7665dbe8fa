import { type AnyBoard, area, type Board, isInfinite, isPlain } from "../board/board.js";
import { readBoard } from "../board/read-board.js";
import { readFreeSquare, readSquareOn } from "../board/read-square.js";
import type { Square } from "../board/square.js";
import type { JourneyInput } from "../input.js";
import type { CoreLimits } from "../limits.js";

/** Both squares lie on the board and `from` is free. A blocked `to` has no route. */
export interface Journey {
  readonly board: AnyBoard;
  readonly from: Square;
  readonly to: Square;
}

/** The fewest moves between one fixed square and another, or null where there is no route. */
export type Measure = (square: Square) => number | null;

export function readJourney({ board: shape, from, to }: JourneyInput, limits: CoreLimits): Journey {
  const board = readBoard(shape, limits, [from, "from"], [to, "to"]);
  return { board, from: readFreeSquare(board, from, "from"), to: readSquareOn(board, to, "to") };
}

/** The board if it has blocked squares and is small enough to search square by square. */
export function boardToSearch(board: AnyBoard, limits: CoreLimits): Board | null {
  if (isInfinite(board) || isPlain(board)) return null;
  return area(board) <= limits.MAX_SEARCH_SQUARES ? board : null;
}
