import type { Board } from "./board.js";
import { isOnBoard, type Size } from "./board.js";
import { isBlocked } from "./holes.js";
import { afterMove } from "./moves.js";
import type { Square } from "./square.js";

/** The squares a knight's move away, blocked or not. */
export function neighboursOf(size: Size, square: Square): Square[] {
  const targets = Array.from({ length: 8 }, (_, move) => afterMove(square, move));
  return targets.filter((target) => isOnBoard(size, target));
}

export function freeNeighbours(board: Board, square: Square): Square[] {
  return neighboursOf(board, square).filter((next) => !isBlocked(board, next));
}
