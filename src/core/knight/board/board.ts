import { counted } from "../../common/words.js";
import {
  type BareBoard,
  type Board,
  type Holes,
  holeCount,
  isBlocked,
  NO_HOLES,
  type Size,
} from "./holes.js";
import { KNIGHT, type Piece } from "./piece.js";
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
export const INFINITE: InfiniteBoard = { infinite: true, holes: NO_HOLES, piece: KNIGHT };

export function isInfinite(board: Size | InfiniteBoard): board is InfiniteBoard {
  return "infinite" in board;
}

/** The longest side, and the largest coordinate on the infinite board: it fits 31 bits. */
export const MAX_SIDE = 1e9;
/** The most squares in a tour: every step number is then exact as a double. */
export const MAX_TOUR_SQUARES = 1e15;

export function rectangle(width: number, height: number, piece: Piece = KNIGHT): Board {
  return { width, height, piece, holes: NO_HOLES };
}

export const CHESSBOARD: Board = rectangle(8, 8);

export function isPlain(board: AnyBoard): boolean {
  return holeCount(board) === 0;
}

export function area({ width, height }: Size): number {
  return width * height;
}

export function freeSquareCount(board: Board): number {
  return area(board) - holeCount(board);
}

export function sidesOf({ width, height }: Size): { short: number; long: number } {
  return { short: Math.min(width, height), long: Math.max(width, height) };
}

export function describeSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** "8×8", or "8×8 with 14 holes". */
export function describeShape(board: Board): string {
  return `${describeSize(board)}${isPlain(board) ? "" : ` with ${counted(holeCount(board), "hole")}`}`;
}

export function isOnBoard({ width, height }: Size, { x, y }: Square): boolean {
  return x >= 1 && x <= width && y >= 1 && y <= height;
}

/** Whether the piece may stand on a square. */
export function isFree(board: AnyBoard, square: Square): boolean {
  return (isInfinite(board) || isOnBoard(board, square)) && !isBlocked(board, square);
}

/** Squares are numbered from 0, row by row from a1. */
export function indexOfSquare({ width }: Size, { x, y }: Square): number {
  return (y - 1) * width + x - 1;
}

export function squareOfIndex({ width }: Size, index: number): Square {
  return { x: (index % width) + 1, y: Math.floor(index / width) + 1 };
}

export function squaresOfIndices(size: Size, indices: ArrayLike<number>): Square[] {
  return Array.from(indices, (index) => squareOfIndex(size, index));
}
