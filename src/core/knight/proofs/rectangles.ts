// What is known of the knight on plain rectangles. docs/internals/proofs.md has the arguments.
import { describeSize, sidesOf } from "../board/board.js";
import type { TourTerms } from "../problem/request.js";
import { outerLinesArgument } from "./lines.js";

/** Rectangles that have no tour of any kind. */
export function proveBySize({ board }: TourTerms): string | null {
  const { short, long } = sidesOf(board);
  if (long === 1) return null;
  if (short === 1 || long === 2) {
    return `A knight has no move at all on the ${describeSize(board)} board.`;
  }
  if (short === 2) {
    const [line, second] = board.width === 2 ? ["row", "a2"] : ["column", "b1"];
    return `On the ${describeSize(board)} board every move jumps two ${line}s, so a knight can never get from a1 to ${second}, one ${line} away.`;
  }
  if (long === 3) return "On the 3×3 board no move leads to or from the centre, b2.";
  const isTourless = short === 3 ? long === 5 || long === 6 : long === 4;
  if (!isTourless) return null;
  return `The ${describeSize(board)} board has no tour: trying every route shows that 3×3, 3×5, 3×6 and 4×4 have none, unlike every other rectangle with both sides 3 or more.`;
}

/** The cases of Schwenk's theorem that the colours and `proveBySize` leave. */
export function proveBySchwenk({ board, closed }: TourTerms): string | null {
  if (!closed) return null;
  const { short, long } = sidesOf(board);
  if (short === 4 || long === 4) {
    return `The ${describeSize(board)} board has no closed tour (Schwenk, 1991): ${outerLinesArgument(board, "a closed tour")}.`;
  }
  if (short !== 3 || long !== 8) return null;
  return `The ${describeSize(board)} board has open tours but no closed one: by Schwenk's theorem (1991), a board with a side of 3 has a closed tour only when its other side is even and at least 10.`;
}
