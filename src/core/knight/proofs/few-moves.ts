/** A route enters and leaves each square but its ends, so a square with one move is an end. */
import { holeMask } from "../board/holes.js";
import { isDark } from "../board/square.js";
import { countColours } from "./colours.js";
import { type Survey, spareEnds } from "./survey.js";
import { endsLimit, lostNeighbours, mustBeEnds } from "./wording/known-ends.js";
import { colourOf, named, otherColourThan } from "./wording/names.js";

export function proveByNoMove(survey: Survey): string | null {
  const { legal, drawn, squareAt } = survey;
  const blocked = holeMask(drawn);
  for (let square = 0; square < legal.length; square++) {
    if (legal[square] === 0 && blocked[square] === 0) {
      return `no move leads to or from ${named(squareAt(square))}${lostNeighbours(survey, [square])}`;
    }
  }
  return null;
}

export function proveByDeadEnds(survey: Survey): string | null {
  if (survey.deadEnds.length === 0) return null;
  if (spareEnds(survey) < 0) {
    const given = survey.ends.slice(0, -survey.deadEnds.length);
    return `${mustBeEnds(survey)}, but ${endsLimit({ ...survey, ends: given })}`;
  }
  const ends = survey.ends.map(survey.squareAt);
  const { dark, light } = countColours(survey.board);
  const colours = "but every move changes colour, which calls for";
  if (dark === light) {
    if (ends.length < 2 || isDark(ends[0]) !== isDark(ends[1])) return null;
    return `${mustBeEnds(survey)}, ${colours} an end of each colour, and ${named(...ends)} are both ${colourOf(ends[0])}`;
  }
  const wrong = ends.find((end) => isDark(end) !== dark > light);
  if (!wrong) return null;
  return `${mustBeEnds(survey)}, ${colours} ${otherColourThan(wrong)} ends, and ${named(wrong)} is ${colourOf(wrong)}`;
}
