import { afterMove, isKnightMove } from "../../board/moves.js";
import { describeSquare, sameSquare } from "../../board/square.js";
import { counted, numeral } from "../../words.js";
import { lastPlayed, type ResumedRequest, squaresLeft } from "../prefix.js";

/** Prefixes that have used the end too early, or are whole tours of the wrong kind. */
export function playedReason(request: ResumedRequest): string | null {
  const { closed, start, end, prefix } = request;
  const left = squaresLeft(request);
  let square = start;
  for (let played = 0; end && played <= prefix.length; played++) {
    const toCome = left + prefix.length - played;
    if (toCome > 0 && sameSquare(square, end)) {
      return `The tour has to end on ${describeSquare(end)}, but the prefix visits it at step ${numeral(played + 1)}, with ${counted(toCome, "square")} still to come.`;
    }
    if (played < prefix.length) square = afterMove(square, prefix[played]);
  }
  const last = lastPlayed(request);
  if (left > 0 || !closed || isKnightMove(last, start)) return null;
  return `The prefix visits every square, but it is not closed: its last square, ${describeSquare(last)}, is not a knight's move from its first, ${describeSquare(start)}.`;
}
