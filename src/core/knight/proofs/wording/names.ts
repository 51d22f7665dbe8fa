// The phrases that several proofs share.
import { listed, numeral } from "../../../common/words.js";
import type { Size } from "../../board/board.js";
import { describeSquare, isDark, type Square } from "../../board/square.js";
import type { TourTerms } from "../../problem/request.js";
import { type Colour, type Facts, MOST_LISTED, type SquareSet } from "../proof.js";

/** A wording for each kind of proof in `Kinds`, so that a kind without one does not compile. */
export type Wordings<Kinds> = {
  readonly [Kind in keyof Kinds & keyof Facts]: (
    facts: Readonly<Facts[Kind]>,
    terms: TourTerms,
  ) => string;
};

/** "a1, b3 and c5". */
export function named(...squares: readonly Square[]): string {
  return listed(squares.map(describeSquare));
}

/** The same for a set. A long list is cut short. */
export function namedSet({ count, listed: squares }: SquareSet): string {
  if (count <= MOST_LISTED) return named(...squares);
  const names = squares.slice(0, -1).map(describeSquare);
  return listed([...names, `${numeral(count - names.length)} more`]);
}

/** "the dark squares a1 and c3". A large group is given by its size and extent. */
export function namedGroup(set: SquareSet, colour: Colour): string {
  const { count, last } = set;
  if (count <= MOST_LISTED) return `the ${colour} square${count === 1 ? "" : "s"} ${namedSet(set)}`;
  return `a group of ${numeral(count)} ${colour} squares between ${named(set.listed[0], last)}`;
}

export function colourOf(square: Square): Colour {
  return isDark(square) ? "dark" : "light";
}

export function otherColour(colour: Colour): Colour {
  return colour === "dark" ? "light" : "dark";
}

/** The first and last of exactly four columns, or else of four rows. */
export function outerLines({ width }: Size): string {
  return width === 4 ? "columns a and d" : "rows 1 and 4";
}

/** What follows "two moves each" for squares that hold this many ends. */
export function lessForEnds(ends: number): string {
  return ["", ", less one for an end", ", less two for the ends"][ends];
}
