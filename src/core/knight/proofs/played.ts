import { counted, numeral } from "../../common/words.js";
import { freeNeighbours } from "../board/neighbours.js";
import { afterMove, isMove } from "../board/piece.js";
import { sameSquare } from "../board/square.js";
import { isResumed, lastPlayed, type ResumedTerms, squaresLeft } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import { aMoveOf, named } from "./wording/names.js";

/** Prefixes that have used the end too early, have shut their own way home, or are whole tours of the wrong kind. */
export function proveByPrefix(terms: TourTerms): string | null {
  if (!isResumed(terms)) return null;
  const { board, closed, start, end, prefix } = terms;
  const left = squaresLeft(terms);
  let square = start;
  for (let played = 0; end && played <= prefix.length; played++) {
    const toCome = left + prefix.length - played;
    if (toCome > 0 && sameSquare(square, end)) {
      return `The tour has to end on ${named(square)}, but the prefix visits it at step ${numeral(played + 1)}, with ${counted(toCome, "square")} still to come.`;
    }
    if (played < prefix.length) square = afterMove(board.piece, square, prefix[played]);
  }
  if (!closed) return null;
  if (left > 0) return proveByWayHome(terms);
  const last = lastPlayed(terms);
  if (isMove(board.piece, last, start)) return null;
  return `The prefix visits every square, but it is not closed: its last square, ${named(last)}, is not ${aMoveOf(board.piece)} from its first, ${named(start)}.`;
}

/** For a closed tour with squares left, one of which has to be its last. */
function proveByWayHome(terms: ResumedTerms): string | null {
  const { board, start, prefix } = terms;
  const ways = freeNeighbours(board, start);
  let unplayed = ways.length;
  let square = start;
  for (const move of prefix) {
    square = afterMove(board.piece, square, move);
    if (isMove(board.piece, square, start)) unplayed--;
  }
  if (unplayed > 0) return null;
  ways.sort((a, b) => a.x - b.x || a.y - b.y);
  return `A closed tour has to return to ${named(start)} after the ${counted(squaresLeft(terms), "square")} left, but ${named(start)} can be reached only from ${named(...ways)}, ${["which is", "both"][ways.length - 1] ?? "all"} already played.`;
}
