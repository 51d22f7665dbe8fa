import type { Size } from "../../board/board.js";
import type { Square } from "../../board/square.js";

/** A rectangle to be toured between two squares whose colours allow it, in its own coordinates. */
export interface Piece extends Size {
  readonly start: Square;
  readonly end: Square;
}

/** From this side up, the colours are the only obstacle to a tour. */
export const MIN_SIDE = 6;
