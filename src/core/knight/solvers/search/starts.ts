import { freeSquareCount } from "../../board/board.js";
import { isBlocked } from "../../board/holes.js";
import { isMove } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import type { Problem } from "../../problem/problem.js";
import { coloursOf, suitsEnd } from "../../proofs/colours.js";
import { isOnInnerLine } from "../../proofs/lines.js";
import { hasCrossing } from "./crossing.js";

/** The starts that a complete search has to try, upper rows first and left to right. */
export function* possibleStarts({ board, isLoop, start, end }: Problem): Generator<Square> {
  if (start) return yield start;
  const colours = coloursOf(board);
  const isAlone = freeSquareCount(board) === 1;
  const fits = (square: Square): boolean => {
    if (end && isLoop && !isMove(board.piece, square, end)) return false;
    if (end && !isAlone && sameSquare(square, end)) return false;
    if (hasCrossing(board) && isOnInnerLine(board, square)) return false;
    return suitsEnd(colours, square, end);
  };
  for (let y = board.height; y >= 1; y--) {
    for (let x = 1; x <= board.width; x++) {
      if (!fits({ x, y }) || isBlocked(board, { x, y })) continue;
      yield { x, y };
      // A closed tour can begin on any of its squares, so one start speaks for all.
      if (isLoop && !end) return;
    }
  }
}
