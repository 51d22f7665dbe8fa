// A board's blocked squares. Only this file knows how they are held. All others speak of squares,
// or ask for a mask when they hold the whole board in memory anyway.

import { type Piece, samePiece } from "./piece.js";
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

/** The column and the row of each hole in turn, row by row from a1. */
type Pairs = Int32Array;

const wrap = (pairs: Pairs): Holes => pairs as unknown as Holes;
const pairsOf = ({ holes }: Holey): Pairs => holes as unknown as Pairs;

export const NO_HOLES: Holes = wrap(new Int32Array(0));

export function holeCount(board: Holey): number {
  return pairsOf(board).length / 2;
}

/** How many holes come before a square. */
function rankOf(pairs: Pairs, { x, y }: Square): number {
  let low = 0;
  let high = pairs.length / 2;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((pairs[2 * middle + 1] - y || pairs[2 * middle] - x) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function isBlocked(board: Holey, square: Square): boolean {
  const pairs = pairsOf(board);
  const at = 2 * rankOf(pairs, square);
  return at < pairs.length && pairs[at] === square.x && pairs[at + 1] === square.y;
}

/** Visits the blocked squares row by row from a1, or `count` of them after skipping `first`. */
export function forEachHole(
  board: Holey,
  visit: (x: number, y: number) => void,
  first = 0,
  count = holeCount(board),
): void {
  const pairs = pairsOf(board).subarray(2 * first, 2 * (first + count));
  for (let at = 0; at < pairs.length; at += 2) visit(pairs[at], pairs[at + 1]);
}

/** The squares that `forEachHole` visits. */
export function holeSquares(board: Holey, first?: number, count?: number): Square[] {
  const squares: Square[] = [];
  forEachHole(board, (x, y) => squares.push({ x, y }), first, count);
  return squares;
}

/** A new byte for each square: 1 where it is blocked, and otherwise 0. */
export function holeMask(board: Board): Uint8Array {
  const { width, height } = board;
  const mask = new Uint8Array(width * height);
  forEachHole(board, (x, y) => {
    mask[(y - 1) * width + x - 1] = 1;
  });
  return mask;
}

/** The board on which the squares with a mark in `mask` are blocked. */
export function boardOfMask({ width, height, piece }: BareBoard, mask: Uint8Array): Board {
  let count = 0;
  for (let index = 0; index < mask.length; index++) if (mask[index] !== 0) count++;
  const pairs = new Int32Array(2 * count);
  for (let y = 1, index = 0, at = 0; at < pairs.length; y++) {
    for (let x = 1; x <= width; x++) {
      if (mask[index++] === 0) continue;
      pairs[at++] = x;
      pairs[at++] = y;
    }
  }
  return { width, height, piece, holes: wrap(pairs) };
}

/**
 * The board with more squares blocked. They may come in any order, and repeat. The work depends on
 * the holes and not on the board, which may be far larger.
 */
export function withHoles<Kind extends Holey>(board: Kind, squares: readonly Square[]): Kind {
  const old = pairsOf(board);
  const pairs = new Int32Array(old.length + 2 * squares.length);
  let [copied, at] = [0, 0];
  const copyUpTo = (end: number): void => {
    while (copied < end) pairs[at++] = old[copied++];
  };
  for (const square of squares.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const { x, y } = square;
    copyUpTo(2 * rankOf(old, square));
    if (old[copied] === x && old[copied + 1] === y) continue;
    if (pairs[at - 2] === x && pairs[at - 1] === y) continue;
    pairs[at++] = x;
    pairs[at++] = y;
  }
  copyUpTo(old.length);
  return { ...board, holes: wrap(pairs.slice(0, at)) };
}

export function sameBoard(a: Board, b: Board): boolean {
  if (a.width !== b.width || a.height !== b.height || holeCount(a) !== holeCount(b)) return false;
  const others = pairsOf(b);
  return samePiece(a.piece, b.piece) && pairsOf(a).every((value, at) => value === others[at]);
}

/** One bit a square, row by row from a1, lowest bit first. */
export function bitmapOf(board: Board): Uint8Array {
  const { width, height } = board;
  const bitmap = new Uint8Array(Math.ceil((width * height) / 8));
  forEachHole(board, (x, y) => {
    const index = (y - 1) * width + x - 1;
    bitmap[index >>> 3] |= 1 << (index & 7);
  });
  return bitmap;
}

/** The reverse of `bitmapOf`, for a bitmap with `count` bits set. */
export function boardOfBitmap(
  { width, height, piece }: BareBoard,
  bitmap: Uint8Array,
  count: number,
): Board {
  const pairs = new Int32Array(2 * count);
  for (let byte = 0, at = 0; byte < bitmap.length; byte++) {
    for (let bits = bitmap[byte]; bits !== 0; bits &= bits - 1) {
      const index = byte * 8 + 31 - Math.clz32(bits & -bits);
      pairs[at++] = (index % width) + 1;
      pairs[at++] = Math.floor(index / width) + 1;
    }
  }
  return { width, height, piece, holes: wrap(pairs) };
}
