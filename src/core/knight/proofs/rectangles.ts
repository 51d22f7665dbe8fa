/**
 * What is known about rectangles with nothing blocked. docs/internals/proofs.md has the arguments.
 */
import { type Size, sidesOf } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { TourTerms } from "../problem/request.js";
import { givenEnds } from "./ends.js";
import type { Proof } from "./proof.js";

/** Rectangles that have no tour of any kind. */
export function proveBySize({ board }: TourTerms): Proof | null {
  const { short, long } = sidesOf(board);
  if (long === 1) return null;
  if (short === 1 || long === 2) return { kind: "noMoveFits" };
  if (short === 2) return { kind: "twoLines" };
  if (long === 3) return { kind: "loneCentre" };
  const isTourless = short === 3 ? long === 5 || long === 6 : long === 4;
  return isTourless ? { kind: "knownTourless" } : null;
}

/** The cases of Schwenk's theorem that the colours and `proveBySize` leave. */
export function proveBySchwenk({ board, closed }: TourTerms): Proof | null {
  if (!closed) return null;
  const { short, long } = sidesOf(board);
  if (short === 4 || long === 4) return { kind: "loopOnFourLines" };
  return short === 3 && long === 8 ? { kind: "loopOnThreeByEight" } : null;
}

/** With a side of 4, both ends of a tour lie on the two outer lines. */
export function proveByInnerEnd(terms: TourTerms): Proof | null {
  const end = givenEnds(terms).find(({ square }) => isOnInnerLine(terms.board, square));
  return end ? { kind: "endOnInnerLine", end } : null;
}

/** Whether a square lies on the second or third of exactly four columns, or else of four rows. */
export function isOnInnerLine({ width, height }: Size, { x, y }: Square): boolean {
  return width === 4 ? x === 2 || x === 3 : height === 4 && (y === 2 || y === 3);
}
