import type { Board } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Clue } from "../clues/clue.js";
import type { Measure, Symmetry } from "../input.js";
import type { Settings } from "../options.js";

/** Which tours are meant, validated: the ends are free squares of a board of at most 10^15 squares. */
export interface TourTerms {
  readonly board: Board;
  /** Whether the last square has to be a move from the first. */
  readonly closed: boolean;
  readonly start?: Square;
  readonly end?: Square;
  /** Moves already played from `start`, which is then set. They are legal, and repeat no square. */
  readonly prefix?: Uint8Array;
  /** In the order of their steps, and absent if there are none. They may clash. */
  readonly clues?: readonly Clue[];
  /** What has to map the drawing onto itself. Any tour that can be closed is drawn closed. */
  readonly symmetry?: Symmetry;
  /** Whether the steps of each row have to have one sum, and those of each column. */
  readonly magic?: boolean;
}

/** The terms, and how to look for a tour that meets them. */
export interface TourRequest extends TourTerms, Omit<Settings<"tour">, "magic"> {
  readonly minimize?: { readonly measure: Measure; readonly effort: number };
}

/** The terms, and what to work out about the tours that meet them besides their number. */
export interface CountRequest extends Omit<TourTerms, "magic">, Settings<"count"> {}
