// The phrases that several proofs share.
import { listed, numeral } from "../../../common/words.js";
import { aPiece, describePiece, isKnight, type Piece } from "../../board/piece.js";
import { describeSquare, type Square } from "../../board/square.js";
import type { Symmetry } from "../../input.js";

export const MOST_LISTED = 12;

export const SYMMETRY_WORDS: Readonly<Record<Symmetry, string>> = {
  HALF_TURN: "half-turn symmetry",
  QUARTER_TURN: "quarter-turn symmetry",
  MIRROR: "mirror symmetry",
  DIAGONAL: "diagonal symmetry",
};

/** "a1, b3 and c5". */
export function named(...squares: readonly Square[]): string {
  return listed(squares.map(describeSquare));
}

/** The same for squares that are given as indices. A long list is cut short. */
export function namedSet(squareAt: (index: number) => Square, indices: readonly number[]): string {
  if (indices.length <= MOST_LISTED) return named(...indices.map(squareAt));
  const names = indices.slice(0, MOST_LISTED - 1).map((index) => describeSquare(squareAt(index)));
  return listed([...names, `${numeral(indices.length - names.length)} more`]);
}

export function colourName(isDark: boolean): string {
  return isDark ? "dark" : "light";
}

/** "a knight's move". */
export function aMoveOf(piece: Piece): string {
  return `${aPiece(piece)}'s move`;
}

/** "tour" for the knight, and otherwise "zebra's tour". */
export function tourOf(piece: Piece): string {
  return isKnight(piece) ? "tour" : `${describePiece(piece)}'s tour`;
}

/** What follows "two moves each" for squares that hold this many ends. */
export function lessForEnds(ends: number): string {
  return ["", ", less one for an end", ", less two for the ends"][ends];
}
