import type { Size } from "../../board/board.js";
import type { Piece } from "../../board/piece.js";
import { type Square, transposed } from "../../board/square.js";
import { type Rule, singleMove } from "../../route/rule.js";

/** A rectangle to be toured between two squares whose colours allow it, in its own coordinates. */
export interface Panel extends Size {
  readonly start: Square;
  readonly end: Square;
}

/** From this side up, the colours are the only obstacle to a tour. */
export const MIN_SIDE = 6;

/** One side of a cut. */
export interface Side extends Size {
  /** What to add to its coordinates to get those of the whole. */
  readonly offset: Square;
}

/** The two sides of a cut after so many columns. */
export function sidesAfter({ width, height }: Size, columns: number): [left: Side, right: Side] {
  return [
    { width: columns, height, offset: { x: 0, y: 0 } },
    { width: width - columns, height, offset: { x: columns, y: 0 } },
  ];
}

export function transposedSide({ width, height, offset }: Side): Side {
  return { width: height, height: width, offset: transposed(offset) };
}

/**
 * The most columns of the form least·2^k that leave `least` or more. Such sides halve evenly, so
 * the same few shapes come up again and again.
 */
export function preferredCut(width: number, least: number): number {
  let columns = least;
  while (2 * columns <= width - least) columns *= 2;
  return columns;
}

export function plus(square: Square, offset: Square): Square {
  return { x: square.x + offset.x, y: square.y + offset.y };
}

export function minus(square: Square, offset: Square): Square {
  return { x: square.x - offset.x, y: square.y - offset.y };
}

export function moveBetween(piece: Piece, from: Square, to: Square): Rule {
  return singleMove(piece, to.x - from.x, to.y - from.y);
}
