import { type AnyBoard, area, type Board, isInfinite, isPlain } from "../board/board.js";
import { isKnight } from "../board/piece.js";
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

/** Squares by number, so that a large window needs no list of them. */
export interface Targets {
  readonly length: number;
  at(index: number): Square | undefined;
}

export function readJourney({ board: shape, from, to }: JourneyInput, limits: CoreLimits): Journey {
  const board = readBoard(shape, limits, [from, "from"], [to, "to"]);
  return { board, from: readFreeSquare(board, from, "from"), to: readSquareOn(board, to, "to") };
}

/** Whether `plainDistance` gives the board's distances. */
export function hasFormula(board: AnyBoard): boolean {
  return isPlain(board) && isKnight(board.piece);
}

/** The board if it has no formula and is small enough to search square by square. */
export function boardToSearch(board: AnyBoard, limits: CoreLimits): Board | null {
  if (isInfinite(board) || hasFormula(board)) return null;
  return area(board) <= limits.MAX_SEARCH_SQUARES ? board : null;
}
