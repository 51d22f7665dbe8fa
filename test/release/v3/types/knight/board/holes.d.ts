import { type Piece } from "./piece.js";
import type { Square } from "./square.js";

declare const opaque: unique symbol;
/** Plain data, so that it can be sent to a thread as it is. */
export interface Holes {
  readonly [opaque]: true;
}
export interface Size {
  readonly width: number;
  readonly height: number;
}
/** A rectangle, and the piece that moves on it. It is plain data, so that it can be sent to a thread as it is. */
export interface Board extends Size {
  readonly holes: Holes;
  readonly piece: Piece;
}
/** A board whose holes are held elsewhere. */
export type BareBoard = Omit<Board, "holes">;
/** Any board, the infinite one too. */
type Holey = Pick<Board, "holes">;
export declare const NO_HOLES: Holes;
export declare function holeCount(board: Holey): number;
export declare function isBlocked(board: Holey, square: Square): boolean;
/** Visits the blocked squares row by row from a1, or `count` of them after skipping `first`. */
export declare function forEachHole(
  board: Holey,
  visit: (x: number, y: number) => void,
  first?: number,
  count?: number,
): void;
/** The squares that `forEachHole` visits. */
export declare function holeSquares(board: Holey, first?: number, count?: number): Square[];
/** A new byte for each square: 1 where it is blocked, and otherwise 0. */
export declare function holeMask(board: Board): Uint8Array;
/** The board on which the squares with a mark in `mask` are blocked. */
export declare function boardOfMask({ width, height, piece }: BareBoard, mask: Uint8Array): Board;
/**
 * The board with more squares blocked. They may come in any order, and repeat. The work depends on
 * the holes and not on the board, which may be far larger.
 */
export declare function withHoles<Kind extends Holey>(
  board: Kind,
  squares: readonly Square[],
): Kind;
export declare function sameBoard(a: Board, b: Board): boolean;
/** One bit a square, row by row from a1, lowest bit first. */
export declare function bitmapOf(board: Board): Uint8Array;
/** The reverse of `bitmapOf`, for a bitmap with `count` bits set. */
export declare function boardOfBitmap(
  { width, height, piece }: BareBoard,
  bitmap: Uint8Array,
  count: number,
): Board;
