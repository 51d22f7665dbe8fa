/**
 * The shape of every tour on a plain board with outer lines (see proofs/lines.ts), such as the knight's
 * with a side of 4. Half of the squares are outer, both ends are among them, and no move joins two of
 * them. So exactly one move, the crossing, joins two inner squares. Before it the outer squares visited
 * have one colour and after it the other, which makes the crossing the middle move of the tour.
 */
import { type Board, isPlain, squareOfIndex } from "../../board/board.js";
import { afterMove } from "../../board/piece.js";
import { acrossLines, isOnInnerLine } from "../../proofs/lines.js";

export function hasCrossing(board: Board): boolean {
  return isPlain(board) && acrossLines(board) !== null;
}

/** The set of moves from a square that would be a crossing. */
export function crossingMoves(board: Board, index: number): number {
  const square = squareOfIndex(board, index);
  if (!isOnInnerLine(board, square)) return 0;
  let crossings = 0;
  for (const move of board.piece.moves) {
    if (isOnInnerLine(board, afterMove(board.piece, square, move))) crossings |= 1 << move;
  }
  return crossings;
}
