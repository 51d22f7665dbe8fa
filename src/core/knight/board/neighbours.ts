import { type BareBoard, type Board, isOnBoard } from "./board.js";
import { isBlocked } from "./holes.js";
import { afterMove } from "./piece.js";
import type { Square } from "./square.js";

/** The squares a move away, blocked or not. */
export function neighboursOf(board: BareBoard, square: Square): Square[] {
  const targets = board.piece.moves.map((move) => afterMove(board.piece, square, move));
  return targets.filter((target) => isOnBoard(board, target));
}

export function freeNeighbours(board: Board, square: Square): Square[] {
  return neighboursOf(board, square).filter((next) => !isBlocked(board, next));
}
