/** Every move changes colour, so a tour's squares are dark and light by turns. */
import { area, type Board, freeSquareCount } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { isDark } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { givenEnds } from "./ends.js";
import type { ColourCounts, Proof } from "./proof.js";

export function countColours(board: Board): ColourCounts {
  let dark = Math.ceil(area(board) / 2);
  forEachHole(board, (x, y) => {
    if (isDark({ x, y })) dark--;
  });
  return { dark, light: freeSquareCount(board) - dark };
}

export function proveByColours(terms: TourTerms): Proof | null {
  const { board, closed, start, end } = terms;
  const counts = countColours(board);
  const surplus = counts.dark - counts.light;
  if (surplus === 0) {
    if (!start || !end || isDark(start) !== isDark(end)) return null;
    return { kind: "endsOfOneColour", counts, start, end };
  }
  if (closed) return { kind: "unevenLoop", counts };
  if (Math.abs(surplus) > 1) return { kind: "tooManyOfOneColour", counts };
  const wrong = givenEnds(terms).find(({ square }) => isDark(square) !== surplus > 0);
  return wrong ? { kind: "endOfRarerColour", counts, end: wrong } : null;
}
