// What is to be toured, and how large the blocks are that it is cut into.
import { area, type Size, sidesOf } from "../../board/board.js";
import type { Piece } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Problem } from "../../problem/problem.js";

/** A rectangle to be toured, in its own coordinates. A loop has no ends, and a path may leave them free. */
export interface Part extends Size {
  readonly isLoop: boolean;
  readonly start?: Square;
  readonly end?: Square;
}

/** What stays the same throughout one construction. */
export interface Plan {
  readonly piece: Piece;
  /** Even. No cut leaves a side shorter than this. */
  readonly blockSide: number;
}

/** The length of the piece's longest leap, along rows and columns. Edges hamper it for about so far. */
export function strideOf({ leaps }: Piece): number {
  return Math.max(...leaps.map(([short, long]) => short + long));
}

/** The sides of block to try, in strides. Long leaps near a diagonal need the later ones. */
const BLOCK_STRIDES = [4, 6, 8, 12, 16, 24, 32];
/** Smaller blocks have so few tours that two seeds would often give the same. */
const LEAST_STRIDE = 3;
/** A smaller board is searched whole in a few milliseconds, and its tour has no pattern. */
const LEAST_SQUARES = 10_000;

/** In the order to try them. A board that can be searched gets only those that halve the work. */
export function plansFor({ board, mostSquares }: Problem): Plan[] {
  const { piece, width, height } = board;
  const isHuge = area(board) > mostSquares;
  if (!isHuge && area(board) < LEAST_SQUARES) return [];
  const stride = Math.max(LEAST_STRIDE, strideOf(piece));
  const sides = BLOCK_STRIDES.map((strides) => widened(strides * stride, sidesOf(board).short));
  return [...new Set(sides)]
    .filter((side) => isHuge || 2 * searched(width, side) * searched(height, side) <= area(board))
    .map((blockSide) => ({ piece, blockSide }));
}

/** The longest even side of which as many fit into a length. The last block then differs least. */
function widened(side: number, length: number): number {
  const blocks = Math.floor(length / side);
  return blocks < 2 ? side : 2 * Math.floor(length / blocks / 2);
}

/** How much of a length the distinct blocks cover: an ordinary one, and the last if it is longer. */
function searched(length: number, side: number): number {
  const rest = length % side;
  return Math.min(length, rest === 0 ? side : 2 * side + rest);
}
