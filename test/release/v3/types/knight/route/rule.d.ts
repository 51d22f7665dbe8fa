import type { Piece } from "../board/piece.js";
export interface Rule {
  /** Whose moves its digits are. It means nothing in a rule of no moves: the board knows the piece. */
  readonly piece: Piece;
  /** A run's moves, a digit each. Empty in a join. */
  readonly digits: string;
  /** A join's parts, none of them empty. A run has none. */
  readonly parts: readonly Rule[];
  /** How many moves it makes. */
  readonly moves: number;
  /** Where it ends, relative to where it starts. */
  readonly dx: number;
  readonly dy: number;
  /** The smallest box around its squares, the first included, relative to where it starts. */
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  /** 0 for a run, and one more than its deepest part for a join. */
  readonly depth: number;
}
/** The most moves in a run and parts in a join. They bound a query's work at each level. */
export declare const MAX_RUN = 128;
export declare const EMPTY_RULE: Rule;
/** What it costs to go through a rule's own parts or moves, each about a quarter of a square searched. */
export declare function workToOpen({ parts, digits }: Rule): number;
/** The move at an index of a string of digits. */
export declare function moveAt(digits: string, index: number): number;
/** The rule for any number of moves, each from 0 to 7. */
export declare function ruleOfMoves(piece: Piece, moves: ArrayLike<number>): Rule;
/** The rule for the one move with these offsets. */
export declare function singleMove(piece: Piece, dx: number, dy: number): Rule;
/** The rule for any number of moves, written as digits from 0 to 7. */
export declare function ruleOfDigits(piece: Piece, digits: string): Rule;
/** Plays rules one after another. A long list becomes a balanced tree. */
export declare function joinRules(parts: readonly Rule[]): Rule;
