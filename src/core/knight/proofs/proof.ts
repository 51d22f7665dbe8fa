// Each reason why a request has no tour, as data. wording/ makes a sentence of it, and
// docs/internals/proofs.md has the arguments.
import type { Square } from "../board/square.js";
import type { Transform } from "../board/transforms.js";

export type Colour = "dark" | "light";
export type ColourCounts = Readonly<Record<Colour, number>>;

/** An end that the request fixes. */
export interface GivenEnd {
  readonly role: "start" | "end";
  readonly square: Square;
}

/** A set of squares that may be too large to list. */
export interface SquareSet {
  readonly count: number;
  /** The first `MOST_LISTED` of them. */
  readonly listed: readonly Square[];
  readonly last: Square;
}

export const MOST_LISTED = 12;

export function squareSetOf(
  squareAt: (index: number) => Square,
  indices: ArrayLike<number>,
): SquareSet {
  const count = indices.length;
  const at = (i: number): Square => squareAt(indices[i]);
  const listed = Array.from({ length: Math.min(count, MOST_LISTED) }, (_, i) => at(i));
  return { count, listed, last: at(count - 1) };
}

/** Squares with too few moves and, if there are only a few, the neighbours that they have lost. */
export interface ShortOfMoves {
  readonly squares: SquareSet;
  readonly lost: Readonly<Record<"played" | "blocked", readonly Square[]>>;
}

/** What is known of the route's ends at the point where an obstacle is met. */
export interface KnownEnds {
  readonly isLoop: boolean;
  readonly squares: readonly Square[];
  /** Those of `squares` that are ends because they have only one move. */
  readonly deadEnds: ShortOfMoves | null;
}

/** Squares that only `gate` joins to the rest. `entrance` is one of them. */
export interface Pocket<Place = Square> {
  readonly gate: Place;
  readonly entrance: Place;
  /** Null on a huge board, where the squares are not counted. */
  readonly size: number | null;
}

/** `causes` need every move they have. Too many of those meet at a square, or they form a ring. */
export type Clash = { readonly causes: SquareSet } & (
  | { readonly meetAt: Square; readonly room: number }
  | { readonly ringLength: number }
);

/** Why a turn or a mirror cannot map a loop, or a path, onto itself. `still` squares stay in place. */
export type Asymmetry =
  | { readonly kind: "notSquare" | "noLoop" | "endsApart" | "pathOfQuarters" }
  | { readonly kind: "unmatchedHole"; readonly hole: Square; readonly image: Square }
  | { readonly kind: "tooManyStill"; readonly count: number }
  | { readonly kind: "oneStill" | "endInMiddle"; readonly square: Square }
  | {
      readonly kind: "wrongColour";
      readonly steps: number;
      readonly changesColour: boolean;
      readonly still: readonly Square[];
    }
  | { readonly kind: "endsUnmatched"; readonly image: Square }
  | { readonly kind: "noMiddle"; readonly still: readonly Square[] };

/** Proofs from the request alone. They take constant time when nothing is blocked or played. */
export interface RequestProofs {
  noFreeSquare: object;
  closedOnOneSquare: object;
  sameEnds: { square: Square };
  endsTooFarApart: { start: Square; end: Square };
  noMoveFits: object;
  twoLines: object;
  loneCentre: object;
  knownTourless: object;
  endsOfOneColour: { counts: ColourCounts; start: Square; end: Square };
  unevenLoop: { counts: ColourCounts };
  tooManyOfOneColour: { counts: ColourCounts };
  endOfRarerColour: { counts: ColourCounts; end: GivenEnd };
  loopOnFourLines: object;
  loopOnThreeByEight: object;
  endOnInnerLine: { end: GivenEnd };
  cornersShareAnEnd: { corners: readonly Square[]; shared: Square };
  endsJoinedByOne: { middle: Square; ends: readonly Square[] };
  endsJoinedByNine: { route: readonly Square[] };
  endPlayedEarly: { square: Square; step: number; toCome: number };
  playedTourIsOpen: { first: Square; last: Square };
  noWayHome: { home: Square; ways: readonly Square[]; toCome: number };
  asymmetric: { ways: readonly { transform: Transform; obstacles: readonly Asymmetry[] }[] };
}

/** Proofs from how the moves join the squares that are still to be visited. */
export interface Obstacles {
  noMove: { stranded: ShortOfMoves };
  tooManyDeadEnds: { deadEnds: ShortOfMoves; ends: KnownEnds };
  deadEndsOfOneColour: { deadEnds: ShortOfMoves; pair: readonly Square[] };
  deadEndOfRarerColour: { deadEnds: ShortOfMoves; square: Square };
  cutOff: { count: number | null; example: Square; from: Square };
  /** Without `gate`, no moves lead from `cutOff` to `other`. */
  split: { gate: Square; cutOff: Square; other: Square; ends: KnownEnds };
  pockets: { pockets: readonly Pocket[]; ends: KnownEnds };
  clashes: { clashes: readonly Clash[]; ends: KnownEnds };
  outerLines: {
    outer: ColourCounts;
    innerEnds: readonly Square[];
    outerEnds: number;
    needed: number;
    moves: number;
    ends: KnownEnds;
  };
}

/** Proofs that a solver arrives at. */
export interface SolverProofs {
  /** `group`, which may hold `endsInGroup` ends, needs more moves than its neighbours can supply. */
  shortage: {
    colour: Colour;
    group: SquareSet;
    endsInGroup: number;
    need: number;
    neighbours: SquareSet;
    neighboursHoldEnd: boolean;
    supply: number;
  };
  exhausted: object;
}

export type Facts = RequestProofs & Obstacles & SolverProofs;

export type Proof<Kind extends keyof Facts = keyof Facts> = {
  [Each in Kind]: { readonly kind: Each } & Readonly<Facts[Each]>;
}[Kind];

export const EXHAUSTED: Proof = { kind: "exhausted" };
