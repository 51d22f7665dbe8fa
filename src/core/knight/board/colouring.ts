// Two colours for the squares, such that each move changes colour. Covers by loops, and the proofs
// that count colours, need them.
import type { Piece } from "./piece.js";
import type { Square } from "./square.js";

/** A square changes colour every 2^across columns and every 2^up rows. */
export interface Colouring {
  readonly across: number;
  readonly up: number;
}

/** A band that is wider than any board. */
const NEVER = 30;

function timesHalved(shift: number): number {
  return shift === 0 ? NEVER : Math.log2(shift & -shift);
}

/** Null if these moves can come back in an odd number, as a king's can. */
export function colouringOf({ dx, dy, moves: all }: Piece, moves = all): Colouring | null {
  // The widest bands that every move crosses a whole number of.
  const [across, up] = [dx, dy].map((shifts) =>
    Math.min(NEVER, ...moves.map((move) => timesHalved(shifts[move]))),
  );
  const crossed = (shift: number, scale: number): number => Math.abs(shift) >> scale;
  const alternates = (bands: Colouring): boolean =>
    moves.every(
      (move) => (crossed(dx[move], bands.across) + crossed(dy[move], bands.up)) % 2 === 1,
    );
  const choices = [
    { across, up },
    { across, up: NEVER },
    { across: NEVER, up },
  ];
  return choices.find(alternates) ?? null;
}

/** Whether a square has the colour of a1. For the knight, that is whether it is dark. */
export function hasFirstColour({ across, up }: Colouring, { x, y }: Square): boolean {
  return ((((x - 1) >> across) + ((y - 1) >> up)) & 1) === 0;
}
