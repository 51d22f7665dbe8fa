import type { Size } from "../../board/board.js";
import type { Piece } from "../../board/piece.js";
import type { Square } from "../../board/square.js";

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
