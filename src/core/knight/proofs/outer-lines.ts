/**
 * The count for a board with outer lines (see lines.ts), whatever is blocked or played. No move joins
 * two outer squares, so each uses moves of its own. If they use them all, the route is on an outer line
 * at every second step, and so meets those lines on one colour only.
 */

import { counted, numeral } from "../../common/words.js";
import { area, type Board, freeSquareCount } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { isDark } from "../board/square.js";
import { acrossLines, isOnInnerLine, outerLines } from "./lines.js";
import type { Survey } from "./survey.js";
import { endsPremise } from "./wording/known-ends.js";
import { lessForEnds, named } from "./wording/names.js";

/** For a survey in which every free square has a move. */
export function proveByOuterLines(survey: Survey): string | null {
  const { board, ends, isLoop } = survey;
  if (!acrossLines(board)) return null;
  const { dark, light } = countOuterSquares(board);
  const innerEnds = ends.map(survey.squareAt).filter((end) => isOnInnerLine(board, end));
  // An end that is still free is counted as outer, where it saves a move.
  const outerEnds = isLoop ? 0 : 2 - innerEnds.length;
  const needed = 2 * (dark + light) - outerEnds;
  const moves = freeSquareCount(board) - (isLoop ? 0 : 1);
  if (needed < moves || (needed === moves && (dark === 0 || light === 0))) return null;

  const inner =
    innerEnds.length === 0
      ? ""
      : `; ${named(...innerEnds)} ${innerEnds.length === 1 ? "is an end" : "are ends"} on the inner lines`;
  const premise = `${endsPremise(survey)}no move joins two of the ${counted(dark + light, "free square")} in ${outerLines(board)}, so they need`;
  const rate = `(two each${lessForEnds(outerEnds)}${inner})`;
  return needed > moves
    ? `${premise} at least ${counted(needed, "move")} ${rate}, but the route has only ${numeral(moves)}`
    : `${premise} all of the route's ${counted(moves, "move")} ${rate}; it would land on them at every second step, always on one colour, yet they are ${numeral(dark)} dark and ${numeral(light)} light`;
}

/** Each row across the lines has as many dark outer squares as light ones. */
function countOuterSquares(board: Board): { dark: number; light: number } {
  const counts = { dark: area(board) / 4, light: area(board) / 4 };
  forEachHole(board, (x, y) => {
    if (!isOnInnerLine(board, { x, y })) counts[isDark({ x, y }) ? "dark" : "light"]--;
  });
  return counts;
}
