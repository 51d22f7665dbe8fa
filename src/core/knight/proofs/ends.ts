import { numeral } from "../../common/words.js";
import { freeSquareCount } from "../board/board.js";
import { describePiece, isMove } from "../board/piece.js";
import { type Square, sameSquare } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { aMoveOf, named } from "./wording/names.js";

/** Requests that contradict what a tour is. */
export function proveByEnds({ board, closed, start, end }: TourTerms): string | null {
  const { piece } = board;
  const squares = freeSquareCount(board);
  if (squares === 0)
    return `Every square is blocked, so the ${describePiece(piece)} has nowhere to start.`;
  if (squares === 1 && closed) {
    return `A closed tour ends ${aMoveOf(piece)} from its first square, and this board has only one square to stand on.`;
  }
  if (squares === 1 || !start || !end) return null;
  if (sameSquare(start, end)) {
    return `A tour visits each of the ${numeral(squares)} squares once, so it cannot both start and end on ${named(start)}: for a round trip, ask for a closed tour and leave out the end.`;
  }
  if (!closed || isMove(piece, start, end)) return null;
  return `A closed tour ends ${aMoveOf(piece)} from its start, and ${named(end)} is not ${aMoveOf(piece)} from ${named(start)}.`;
}

/** The first of the given ends that `isWrong`. */
export function findEnd(
  { start, end }: TourTerms,
  isWrong: (square: Square) => boolean,
): { role: "start" | "end"; square: Square } | null {
  if (start && isWrong(start)) return { role: "start", square: start };
  return end && isWrong(end) ? { role: "end", square: end } : null;
}
