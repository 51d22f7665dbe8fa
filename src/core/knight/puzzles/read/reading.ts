import type { Board, Size } from "../../board/board.js";
import type { Piece } from "../../board/piece.js";
import type { Clue } from "../../clues/clue.js";
import type { Unlabelled } from "./axes.js";
import { BLANK, type Cell, HOLE, UNWRITTEN } from "./cells.js";
import { type Shape, shapesOf } from "./shapes.js";

export interface Grid {
  readonly board: Board;
  readonly clues: Clue[];
}

/** What is known of a grid apart from its cells. */
export interface Known {
  readonly piece: Piece;
  /** The caller's, whose holes add to the grid's. */
  readonly board?: Board;
  /** A caption's, either way round. */
  readonly size?: Size;
}

/** A table, and which of its doubtful marks are holes. */
export interface Meaning {
  readonly table: Unlabelled;
  readonly holes: readonly Cell[];
  readonly holeCount: number;
  readonly highest: number;
}

export interface Reading extends Meaning {
  readonly shape: Shape;
}

/** Whether a cell means one thing only. */
export const isKnown = (cell: Cell): boolean =>
  typeof cell === "number" || [HOLE, BLANK, UNWRITTEN].includes(cell);

export function writtenSize(table: Unlabelled): Size {
  return shapesOf({ ...table, counted: {} }, () => true)[0];
}
