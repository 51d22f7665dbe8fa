// Compares a drawing with its image, as sums.ts compares squares. A move whose middle lies at
// (X/2, Y/2) from the board's centre weighs a^X·b^Y, times a number for its direction, either way
// round. To turn or mirror the drawing is to exchange or invert those random numbers.
import type { Board } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Symmetry } from "../input.js";
import { digitOf, offsetsOf } from "./offsets.js";
import { drawPoint, PRIME, power, weighLines } from "./sums.js";
import type { Line } from "./text.js";

/** A turn or a mirror image, about the origin. */
type Motion = (x: number, y: number) => [x: number, y: number];

const MOTIONS: Record<Symmetry, readonly Motion[]> = {
  HALF_TURN: [(x, y) => [-x, -y]],
  QUARTER_TURN: [(x, y) => [-y, x]],
  MIRROR: [(x, y) => [-x, y], (x, y) => [x, -y]],
  DIAGONAL: [(x, y) => [y, x], (x, y) => [-y, -x]],
};

export function hasSymmetry(
  { width, height, piece }: Board,
  start: Square,
  lines: readonly Line[],
  symmetry: Symmetry,
): boolean {
  if (width !== height && (symmetry === "QUARTER_TURN" || symmetry === "DIAGONAL")) return false;
  const offsets = offsetsOf(piece.leaps);
  const [a, b, ...directions] = Array.from({ length: 6 }, drawPoint);
  const [overA, overB] = [a, b].map((base) => power(base, PRIME - 2n));
  const { dx, dy, moves } = lines[lines.length - 1];
  const closing = digitOf(offsets, -dx, -dy);
  function weigh(motion: Motion): bigint {
    function at(across: number, up: number): bigint {
      const [x, y] = motion(across, up);
      return (
        (power(x < 0 ? overA : a, Math.abs(x)) * power(y < 0 ? overB : b, Math.abs(y))) % PRIME
      );
    }
    const factors = offsets.across.map((x, digit) => {
      const y = offsets.up[digit];
      return (at(-x, -y) * directions[digitOf(offsets, ...motion(x, y)) & 3]) % PRIME;
    });
    const { sum } = weighLines(lines, offsets, at(2, 0), at(0, 2), factors);
    const whole = moves === 0 ? 1n : sum + (factors[closing] ?? 0n);
    return (at(2 * start.x - width - 1, 2 * start.y - height - 1) * whole) % PRIME;
  }
  const own = weigh((x, y) => [x, y]);
  return MOTIONS[symmetry].some((motion) => weigh(motion) === own);
}
