import type { Board } from "../board/board.js";
import type { Square } from "../board/square.js";

/** The tour stands on this square at this step, which counts from 1. */
export interface Clue {
  readonly step: number;
  readonly square: Square;
}

/** Each clue is on a free square, and has a step from 1 to the number of free squares. They may clash. */
export interface Puzzle {
  readonly board: Board;
  readonly closed: boolean;
  readonly clues: readonly Clue[];
}

/** The most squares, counting holes, of a board with clues. Their tables grow with the square of this. */
export const MAX_CLUED_SQUARES = 2500;
