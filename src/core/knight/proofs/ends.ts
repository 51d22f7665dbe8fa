import { freeSquareCount } from "../board/board.js";
import { isKnightMove } from "../board/moves.js";
import { sameSquare } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import type { GivenEnd, Proof } from "./proof.js";

/** Requests that contradict what a tour is. */
export function proveByEnds({ board, closed, start, end }: TourTerms): Proof | null {
  const squares = freeSquareCount(board);
  if (squares === 0) return { kind: "noFreeSquare" };
  if (squares === 1) return closed ? { kind: "closedOnOneSquare" } : null;
  if (!start || !end) return null;
  if (sameSquare(start, end)) return { kind: "sameEnds", square: start };
  return closed && !isKnightMove(start, end) ? { kind: "endsTooFarApart", start, end } : null;
}

export function givenEnds({ start, end }: TourTerms): GivenEnd[] {
  return [
    ...(start ? [{ role: "start" as const, square: start }] : []),
    ...(end ? [{ role: "end" as const, square: end }] : []),
  ];
}
