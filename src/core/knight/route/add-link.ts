import { indexOfSquare, type Size } from "../board/board.js";
import { moveByOffset, oppositeMove } from "../board/moves.js";
import type { Square } from "../board/square.js";

/** Adds the move between two squares to a drawing, which may have it already. */
export function addLink(links: Uint8Array, size: Size, from: Square, to: Square): void {
  const move = moveByOffset(to.x - from.x, to.y - from.y);
  links[indexOfSquare(size, from)] |= 1 << move;
  links[indexOfSquare(size, to)] |= 1 << oppositeMove(move);
}
