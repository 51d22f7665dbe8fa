/** A route enters and leaves each square but its ends, so a square with one move is an end. */
import { holeMask } from "../board/holes.js";
import { changesColour, coloursOf, suitsEnd } from "./colours.js";
import { type Survey, spareEnds } from "./survey.js";
import { endsLimit, lostNeighbours, mustBeEnds } from "./wording/known-ends.js";
import { colourName, named } from "./wording/names.js";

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
  const colours = coloursOf(survey.board);
  if (!colours) return null;
  const { dark, light, isDark } = colours;
  const ends = survey.ends.map(survey.squareAt);
  const wrong = ends.find((end, i) => !suitsEnd(colours, end, ends[1 - i]));
  if (!wrong) return null;
  const premise = `${mustBeEnds(survey)}, but every ${changesColour(survey.board)}, which calls for`;
  const colour = colourName(isDark(wrong));
  return dark === light
    ? `${premise} an end of each colour, and ${named(...ends)} are both ${colour}`
    : `${premise} ${colourName(dark > light)} ends, and ${named(wrong)} is ${colour}`;
}
