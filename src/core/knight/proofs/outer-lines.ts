/**
 * The count for a side of 4, whatever is blocked or played. No move joins two squares of the outer
 * lines, so each uses moves of its own. If they use them all, the route is on an outer line at
 * every second step, and so meets those lines on one colour only.
 */

import { area, type Board, freeSquareCount } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { isDark } from "../board/square.js";
import type { ColourCounts, Proof } from "./proof.js";
import { isOnInnerLine } from "./rectangles.js";
import type { Survey } from "./survey.js";
import { knownEnds, squaresOf } from "./survey.js";

/** For a survey in which every free square has a move. */
export function proveByOuterLines(survey: Survey): Proof | null {
  const { board, ends, isLoop } = survey;
  if (board.width !== 4 && board.height !== 4) return null;
  const outer = countOuterSquares(board);
  const { dark, light } = outer;
  const innerEnds = squaresOf(survey, ends).filter((end) => isOnInnerLine(board, end));
  // An end that is still free is counted as outer, where it saves a move.
  const outerEnds = isLoop ? 0 : 2 - innerEnds.length;
  const needed = 2 * (dark + light) - outerEnds;
  const moves = freeSquareCount(board) - (isLoop ? 0 : 1);
  if (needed < moves || (needed === moves && (dark === 0 || light === 0))) return null;
  return {
    kind: "outerLines",
    outer,
    innerEnds,
    outerEnds,
    needed,
    moves,
    ends: knownEnds(survey),
  };
}

/** Each row across the four lines has a dark and a light outer square. */
function countOuterSquares(board: Board): ColourCounts {
  const counts = { dark: area(board) / 4, light: area(board) / 4 };
  forEachHole(board, (x, y) => {
    if (!isOnInnerLine(board, { x, y })) counts[isDark({ x, y }) ? "dark" : "light"]--;
  });
  return counts;
}
