import type { Size } from "../../board/board.js";
import { KNIGHT } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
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

export function plus(square: Square, offset: Square): Square {
  return { x: square.x + offset.x, y: square.y + offset.y };
}

export function minus(square: Square, offset: Square): Square {
  return { x: square.x - offset.x, y: square.y - offset.y };
}

export function moveBetween(from: Square, to: Square): Rule {
  return singleMove(KNIGHT, to.x - from.x, to.y - from.y);
}
