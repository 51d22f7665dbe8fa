import { afterMove, isKnightMove } from "../board/moves.js";
import { freeNeighbours } from "../board/neighbours.js";
import { sameSquare } from "../board/square.js";
import { isResumed, lastPlayed, type ResumedTerms, squaresLeft } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import type { Proof } from "./proof.js";

/** Prefixes that have used the end too early, have shut their own way home, or are whole tours of the wrong kind. */
export function proveByPrefix(terms: TourTerms): Proof | null {
  if (!isResumed(terms)) return null;
  const { closed, start, end, prefix } = terms;
  const left = squaresLeft(terms);
  let square = start;
  for (let played = 0; end && played <= prefix.length; played++) {
    const toCome = left + prefix.length - played;
    if (toCome > 0 && sameSquare(square, end)) {
      return { kind: "endPlayedEarly", square, step: played + 1, toCome };
    }
    if (played < prefix.length) square = afterMove(square, prefix[played]);
  }
  if (!closed) return null;
  if (left > 0) return proveByWayHome(terms);
  const last = lastPlayed(terms);
  return isKnightMove(last, start) ? null : { kind: "playedTourIsOpen", first: start, last };
}

/** For a closed tour with squares left, one of which has to be its last. */
function proveByWayHome(terms: ResumedTerms): Proof | null {
  const { board, start, prefix } = terms;
  const ways = freeNeighbours(board, start);
  let unplayed = ways.length;
  let square = start;
  for (const move of prefix) {
    square = afterMove(square, move);
    if (isKnightMove(square, start)) unplayed--;
  }
  if (unplayed > 0) return null;
  ways.sort((a, b) => a.x - b.x || a.y - b.y);
  return { kind: "noWayHome", home: start, ways, toCome: squaresLeft(terms) };
}
