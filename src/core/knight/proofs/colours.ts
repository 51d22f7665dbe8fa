/** Every move changes colour, so a tour's squares are dark and light by turns. */
import { numeral } from "../../common/words.js";
import { area, type Board, freeSquareCount, isPlain } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { isDark } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { findEnd } from "./ends.js";
import { colourOf, named, otherColourThan } from "./wording/names.js";

export function countColours(board: Board): { dark: number; light: number } {
  let dark = Math.ceil(area(board) / 2);
  forEachHole(board, (x, y) => {
    if (isDark({ x, y })) dark--;
  });
  return { dark, light: freeSquareCount(board) - dark };
}

export function proveByColours(terms: TourTerms): string | null {
  const { board, closed, start, end } = terms;
  const { dark, light } = countColours(board);
  const premise = "Every move changes colour, so";
  const counts = (): string =>
    `${numeral(dark)} dark and ${numeral(light)} light ${isPlain(board) ? "" : "free "}squares`;
  if (dark === light) {
    if (!start || !end || isDark(start) !== isDark(end)) return null;
    return `${premise} a tour of ${counts()} starts and ends on different colours, but ${named(start, end)} are both ${colourOf(start)}.`;
  }
  if (closed) {
    return `${premise} a closed tour needs equally many squares of each colour, but this board has ${counts()}.`;
  }
  if (Math.abs(dark - light) > 1) {
    return `${premise} a tour has at most one more square of one colour than of the other, but this board has ${counts()}.`;
  }
  const wrong = findEnd(terms, (square) => isDark(square) !== dark > light);
  if (!wrong) return null;
  const { role, square } = wrong;
  return `${premise} a tour of ${counts()} must ${role} on a ${otherColourThan(square)} square, but ${named(square)} is ${colourOf(square)}.`;
}
