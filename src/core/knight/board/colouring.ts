// Two colours for the squares, such that each move changes colour. Covers by loops, and the proofs
// that count colours, need them.
import type { Piece } from "./piece.js";
import type { Square } from "./square.js";

export interface Colouring {
  /** Whether the colours lie in upright stripes. Otherwise they are chequered. */
  readonly isStriped: boolean;
  /** Each stripe or check is 2^scale squares wide. */
  readonly scale: number;
}

/** Null if the piece can come back in an odd number of moves, as the king can. */
export function colouringOf({ leaps }: Piece): Colouring | null {
  // Halve the leaps for as long as all are even. The piece then moves as before, from block to block.
  const lengths = leaps.flat().reduce((all, length) => all | length);
  const scale = 31 - Math.clz32(lengths & -lengths);
  const isOdd = (length: number): boolean => ((length >> scale) & 1) === 1;
  if (leaps.every(([short, long]) => isOdd(short + long))) return { isStriped: false, scale };
  return leaps.flat().every(isOdd) ? { isStriped: true, scale } : null;
}

/** Whether a square has the colour of a1. For the knight, that is whether it is dark. */
export function hasFirstColour({ isStriped, scale }: Colouring, { x, y }: Square): boolean {
  return ((((x - 1) >> scale) + (isStriped ? 0 : (y - 1) >> scale)) & 1) === 0;
}
