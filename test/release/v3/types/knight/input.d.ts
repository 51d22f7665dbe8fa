export declare const STRATEGIES: readonly ["AUTO", "WARNSDORFF", "BACKTRACKING"];
export type Strategy = (typeof STRATEGIES)[number];
/** MIRROR is left to right or top to bottom, and DIAGONAL is in either diagonal. */
export declare const SYMMETRIES: readonly ["HALF_TURN", "QUARTER_TURN", "MIRROR", "DIAGONAL"];
export type Symmetry = (typeof SYMMETRIES)[number];
export declare const MEASURES: readonly ["CROSSINGS", "TURNS"];
export type Measure = (typeof MEASURES)[number];
/** The least that solves a puzzle. */
export declare const DIFFICULTIES: readonly ["EASY", "MEDIUM", "HARD"];
export type Difficulty = (typeof DIFFICULTIES)[number];
/** NUMBERS is the whole board with some of its numbers, and SHAPE is some of its squares with the first. */
export declare const PUZZLE_STYLES: readonly ["NUMBERS", "SHAPE"];
export type PuzzleStyle = (typeof PUZZLE_STYLES)[number];
export declare const TEXTBOOK_METHODS: readonly ["BREADTH_FIRST", "BACKTRACKING", "WARNSDORFF"];
export type TextbookMethod = (typeof TEXTBOOK_METHODS)[number];
/** Moves as [columns to the right, rows up], or as text: "(2,1) (1,2) …", or two arrays dx and dy. */
export type MoveOrderInput = string | readonly (readonly number[])[];
export declare const SIDES: readonly ["WHITE", "BLACK"];
export type Side = (typeof SIDES)[number];
/** Columns count from the left and rows from the bottom, both from 1: "e4" is [5, 4]. */
export type SquareInput =
  | string
  | readonly [x: number, y: number]
  | {
      readonly x: number;
      readonly y: number;
    };
/**
 * A name (knight, camel, zebra, giraffe, antelope, flamingo, king or wazir), one leap such as [2, 3],
 * or several such as [[0, 3], [2, 2]]. A leap goes in every direction, and a piece has at most 8 moves.
 */
export type PieceInput = string | readonly number[] | readonly (readonly number[])[];
/** 8×8 when nothing is given. The shape comes from one of `width`, `diagram`, `fen` and `infinite`. */
export interface BoardInput {
  readonly width?: number | null;
  /** Defaults to the width. */
  readonly height?: number | null;
  /** Squares that the piece may jump over but not land on. */
  readonly blocked?: readonly SquareInput[] | null;
  /** A picture, one row a line: `.` is free and `#` is blocked. */
  readonly diagram?: string | null;
  /** With `diagram`: the symbols that mark a free square. */
  readonly freeSymbols?: string | null;
  /** A chess position, whose occupied squares are blocked. */
  readonly fen?: string | null;
  /** With `fen`: also block what this side attacks. */
  readonly avoidAttacksBy?: Side | null;
  /** A board with no edges. It has distances but no tours. */
  readonly infinite?: boolean | null;
  /** The knight by default. */
  readonly piece?: PieceInput | null;
}
/** The tour stands on this square at this step, which counts from 1. */
export interface ClueInput {
  readonly step: number;
  readonly square: SquareInput;
}
export interface SquarePairInput {
  readonly from: SquareInput;
  readonly to: SquareInput;
}
export interface JourneyInput extends SquarePairInput {
  readonly board?: BoardInput | null;
}
export interface PairsInput {
  readonly board?: BoardInput | null;
  /** Up to 100,000. */
  readonly pairs: readonly SquarePairInput[];
}
export interface VisitInput {
  readonly board?: BoardInput | null;
  readonly from: SquareInput;
  /** The squares to land on: up to 20, or 1,000 with `inOrder`. */
  readonly targets: readonly SquareInput[];
  /** Where the route ends: on its last target by default. */
  readonly to?: SquareInput | null;
  /** Take the targets in the order given, and not in the best one. */
  readonly inOrder?: boolean | null;
}
/** How to read pairs and indexes. What is left out is worked out from the text. */
export interface NumberingInput {
  /** What the first row and column, or the first index, are called: 0 or 1. */
  readonly base?: number | null;
  /** Whether a pair has its row before its column. */
  readonly rowFirst?: boolean | null;
  /** Whether rows count from the top, as in a matrix. */
  readonly fromTop?: boolean | null;
}
/** `closed`, `start`, `end` and `clues` are requirements: a tour that misses one is not valid. */
export interface CheckOptions {
  readonly closed?: boolean | null;
  readonly start?: SquareInput | null;
  readonly end?: SquareInput | null;
  readonly clues?: readonly ClueInput[] | null;
  /** Which tour to take, from 1, when the text holds several. Without it such a text is refused. */
  readonly index?: number | null;
  /** It has no effect on names such as e4, on grids, or on `start`, `end` and `clues`. */
  readonly numbering?: NumberingInput | null;
}
/** A rectangle of squares, given by its lower left square and its size. */
export interface WindowInput {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
export interface MapInput {
  readonly board?: BoardInput | null;
  readonly from: SquareInput;
  /** The whole board by default. */
  readonly window?: WindowInput | null;
}
