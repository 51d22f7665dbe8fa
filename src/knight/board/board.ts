import type { Square } from "./square.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle. It is plain data, so that it can be sent to a thread as it is. */
export interface Board extends Size {
  /** The blocked squares as ascending indices: see `indexOfSquare`. */
  readonly blocked: Uint32Array;
}

/** The board with no edges. It has distances but no tours. */
export const INFINITE = "infinite";
export type AnyBoard = Board | typeof INFINITE;

/** The longest side, and the largest coordinate on the infinite board: it fits 31 bits. */
export const MAX_SIDE = 1e9;
/** The most squares in a tour: every step number is then exact as a double. */
export const MAX_TOUR_SQUARES = 1e15;

const NOTHING_BLOCKED = new Uint32Array(0);

export function rectangle(width: number, height: number): Board {
  return { width, height, blocked: NOTHING_BLOCKED };
}

export const CHESSBOARD: Board = rectangle(8, 8);

export function isPlain(board: Board): boolean {
  return board.blocked.length === 0;
}

export function area({ width, height }: Size): number {
  return width * height;
}

export function freeSquareCount(board: Board): number {
  return area(board) - board.blocked.length;
}

export function describeSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

export function isOnBoard({ width, height }: Size, { x, y }: Square): boolean {
  return x >= 1 && x <= width && y >= 1 && y <= height;
}

/** Squares are numbered from 0, row by row from a1. */
export function indexOfSquare({ width }: Size, { x, y }: Square): number {
  return (y - 1) * width + x - 1;
}

export function squareOfIndex({ width }: Size, index: number): Square {
  return { x: (index % width) + 1, y: Math.floor(index / width) + 1 };
}

/** Whether a square on the board is blocked. */
export function isBlocked(board: Board, square: Square): boolean {
  const { blocked } = board;
  const index = indexOfSquare(board, square);
  let low = 0;
  let high = blocked.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (blocked[middle] < index) low = middle + 1;
    else high = middle;
  }
  return low < blocked.length && blocked[low] === index;
}

/** The board on which the squares with a mark in `mask` are blocked. */
export function boardOfMask({ width, height }: Size, mask: Uint8Array): Board {
  let count = 0;
  for (let index = 0; index < mask.length; index++) if (mask[index] !== 0) count++;
  const blocked = new Uint32Array(count);
  for (let index = 0, found = 0; found < count; index++) {
    if (mask[index] !== 0) blocked[found++] = index;
  }
  return { width, height, blocked };
}
