/**
 * The shape of every tour on a plain board with a side of 4. Half of the squares lie on the two
 * outer lines, both ends are among them, and no move joins two of them. So exactly one move, the
 * crossing, joins two inner squares. Before it the outer squares visited have one colour and after
 * it the other, which makes the crossing the middle move of the tour.
 */
import { area, type Board, isPlain, squareOfIndex } from "../../board/board.js";
import { afterMove } from "../../board/moves.js";
import { isOnInnerLine } from "../reasons/rectangles.js";

export function hasFourLines(board: Board): boolean {
  return isPlain(board) && (board.width === 4 || board.height === 4);
}

/** For each square, the set of moves that would be a crossing. */
export function crossingMoves(board: Board): Uint8Array {
  const crossings = new Uint8Array(area(board));
  for (let index = 0; index < crossings.length; index++) {
    const square = squareOfIndex(board, index);
    if (!isOnInnerLine(board, square)) continue;
    for (let move = 0; move < 8; move++) {
      if (isOnInnerLine(board, afterMove(square, move))) crossings[index] |= 1 << move;
    }
  }
  return crossings;
}
