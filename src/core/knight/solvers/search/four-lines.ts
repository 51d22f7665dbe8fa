/**
 * The shape of every knight's tour on a plain board with a side of 4. Half of the squares lie on the two
 * outer lines, both ends are among them, and no move joins two of them. So exactly one move, the
 * crossing, joins two inner squares. Before it the outer squares visited have one colour and after
 * it the other, which makes the crossing the middle move of the tour.
 */
import { type Board, isPlain, squareOfIndex } from "../../board/board.js";
import { afterMove, isKnight } from "../../board/piece.js";
import { isOnInnerLine } from "../../proofs/rectangles.js";

export function hasFourLines(board: Board): boolean {
  return isKnight(board.piece) && isPlain(board) && (board.width === 4 || board.height === 4);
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
