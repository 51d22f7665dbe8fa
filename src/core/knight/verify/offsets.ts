// The verifier's own table of moves. It works them out from the leaps alone, and in another way
// than board/piece.ts does.
import type { Leap } from "../board/piece.js";

/** The columns to the right and rows up of each digit. Both are 0 for a digit that is no move. */
export interface Offsets {
  readonly across: readonly number[];
  readonly up: readonly number[];
}

const known = new WeakMap<readonly Leap[], Offsets>();

export function offsetsOf(leaps: readonly Leap[]): Offsets {
  const offsets = known.get(leaps) ?? deriveOffsets(leaps);
  known.set(leaps, offsets);
  return offsets;
}

/** The digit of a move, or -1. */
export function digitOf({ across, up }: Offsets, dx: number, dy: number): number {
  return dx === 0 && dy === 0 ? -1 : across.findIndex((x, digit) => x === dx && up[digit] === dy);
}

/** The digits 0 to 3 go clockwise from straight up, the shorter first, and 4 to 7 undo them. */
function deriveOffsets(leaps: readonly Leap[]): Offsets {
  const forward = new Map<string, number[]>();
  for (const [a, b] of leaps.flatMap((leap) => [leap, leap.toReversed()])) {
    for (const y of a === 0 ? [b] : [b, -b]) forward.set(`${a},${y}`, [a, y]);
  }
  const moves = [...forward.values()].sort(([x, y], [u, v]) => v / u - y / x || x - u || y - v);
  const digits = (axis: number): number[] =>
    [1, -1].flatMap((sign) => [0, 1, 2, 3].map((i) => (sign * (moves[i]?.[axis] ?? 0)) | 0));
  return { across: digits(0), up: digits(1) };
}
