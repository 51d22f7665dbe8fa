/** A route enters and leaves each square but its ends, so a square with one move is an end. */
import { holeMask } from "../board/holes.js";
import { isDark } from "../board/square.js";
import { countColours } from "./colours.js";
import type { Proof } from "./proof.js";
import { type Survey, shortOfMoves, spareEnds, squaresOf } from "./survey.js";

export function proveByNoMove(survey: Survey): Proof | null {
  const { legal, drawn } = survey;
  const blocked = holeMask(drawn);
  for (let square = 0; square < legal.length; square++) {
    if (legal[square] === 0 && blocked[square] === 0) {
      return { kind: "noMove", stranded: shortOfMoves(survey, [square]) };
    }
  }
  return null;
}

export function proveByDeadEnds(survey: Survey): Proof | null {
  if (survey.deadEnds.length === 0) return null;
  const deadEnds = shortOfMoves(survey, survey.deadEnds);
  if (spareEnds(survey) < 0) {
    const squares = squaresOf(survey, survey.ends.slice(0, -survey.deadEnds.length));
    const ends = { isLoop: survey.isLoop, squares, deadEnds: null };
    return { kind: "tooManyDeadEnds", deadEnds, ends };
  }
  const ends = squaresOf(survey, survey.ends);
  const { dark, light } = countColours(survey.board);
  if (dark === light) {
    const isOneColour = ends.length === 2 && isDark(ends[0]) === isDark(ends[1]);
    return isOneColour ? { kind: "deadEndsOfOneColour", deadEnds, pair: ends } : null;
  }
  const square = ends.find((end) => isDark(end) !== dark > light);
  return square ? { kind: "deadEndOfRarerColour", deadEnds, square } : null;
}
