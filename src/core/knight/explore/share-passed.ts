import { area } from "../board/board.js";
import { neighboursOf } from "../board/neighbours.js";
import { afterMove } from "../board/piece.js";
import { type Square, sameSquare } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import type { Position } from "./tour-list.js";

/** Later moves change the share by too little to show. */
const MOVES_WEIGHED = 24;

/**
 * The share of all routes that come before a position in a list of tours, if the choices at each
 * square are taken to be equal. It never falls, but its pace is uneven.
 */
export function sharePassed(terms: TourTerms, { start, moves }: Position): number {
  const { board } = terms;
  const placeOf = ({ x, y }: Square): number => (board.height - y) * board.width + x - 1;
  const played = terms.prefix?.length ?? 0;
  const hasOneStart = terms.start || (terms.closed && !terms.end && !terms.clues);
  let width = hasOneStart ? 1 : 1 / area(board);
  let share = hasOneStart ? 0 : width * placeOf(start);
  const route = [start];
  for (const move of moves.subarray(0, played))
    route.push(afterMove(board.piece, route[route.length - 1], move));
  for (const move of moves.subarray(played, played + MOVES_WEIGHED)) {
    const last = route[route.length - 1];
    const next = afterMove(board.piece, last, move);
    const others = neighboursOf(board, last).filter(
      (square) => !sameSquare(square, next) && !route.some((taken) => sameSquare(taken, square)),
    );
    width /= others.length + 1;
    share += width * others.filter((square) => placeOf(square) < placeOf(next)).length;
    route.push(next);
  }
  return share;
}
