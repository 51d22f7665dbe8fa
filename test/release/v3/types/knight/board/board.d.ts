import { type BareBoard, type Board, type Holes, type Size } from "./holes.js";
import { type Piece } from "./piece.js";
import type { Square } from "./square.js";

export type { BareBoard, Board, Size };
/** A board with no edges. It has distances but no tours. */
export interface InfiniteBoard {
  readonly infinite: true;
  readonly holes: Holes;
  readonly piece: Piece;
}
export type AnyBoard = Board | InfiniteBoard;
/** The knight's infinite board with nothing blocked. */
export declare const INFINITE: InfiniteBoard;
export declare function isInfinite(board: Size | InfiniteBoard): board is InfiniteBoard;
/** The longest side, and the largest coordinate on the infinite board: it fits 31 bits. */
export declare const MAX_SIDE = 1000000000;
/** The most squares in a tour: every step number is then exact as a double. */
export declare const MAX_TOUR_SQUARES = 1000000000000000;
export declare function rectangle(width: number, height: number, piece?: Piece): Board;
export declare const CHESSBOARD: Board;
export declare function isPlain(board: AnyBoard): boolean;
export declare function area({ width, height }: Size): number;
export declare function freeSquareCount(board: Board): number;
export declare function sidesOf({ width, height }: Size): {
  short: number;
  long: number;
};
export declare function describeSize({ width, height }: Size): string;
/** "8×8", or "8×8 with 14 holes". */
export declare function describeShape(board: Board): string;
export declare function isOnBoard({ width, height }: Size, { x, y }: Square): boolean;
/** Whether the piece may stand on a square. */
export declare function isFree(board: AnyBoard, square: Square): boolean;
/** Squares are numbered from 0, row by row from a1. */
export declare function indexOfSquare({ width }: Size, { x, y }: Square): number;
export declare function squareOfIndex({ width }: Size, index: number): Square;
export declare function squaresOfIndices(size: Size, indices: ArrayLike<number>): Square[];
