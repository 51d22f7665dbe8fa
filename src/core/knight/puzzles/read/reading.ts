import type { Board, Size } from "../../board/board.js";
import type { Piece } from "../../board/piece.js";
import type { Clue } from "../../clues/clue.js";
import type { Unlabelled } from "./axes.js";
import type { Meaning } from "./marks.js";
import type { Shape } from "./shapes.js";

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

/** One thing that a text may mean. */
export interface Reading extends Meaning {
  readonly table: Unlabelled;
  readonly shape: Shape;
  readonly highest: number;
  /** How many of its squares the text does not mark as holes. */
  readonly free: number;
}
