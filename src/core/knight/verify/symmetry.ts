// Compares a drawing with its image, as sums.ts compares squares. A move whose middle lies at
// (X/2, Y/2) from the board's centre weighs a^X·b^Y, times a number for the sign of its slope. To
// turn or mirror the drawing is to exchange or invert those random numbers.
import type { Size } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Symmetry } from "../input.js";
import { drawPoint, PRIME, power, weighLines } from "./sums.js";
import { ACROSS, type Line, UP } from "./text.js";

/** `a`, `b`, and the factors for a rising and a falling move. */
type Point = readonly [bigint, bigint, bigint, bigint];

export function hasSymmetry(
  size: Size,
  start: Square,
  lines: readonly Line[],
  symmetry: Symmetry,
): boolean {
  const raise = (base: bigint, exponent: number): bigint =>
    power(base, (BigInt(exponent) + PRIME - 1n) % (PRIME - 1n));
  const { dx, dy, moves } = lines[lines.length - 1];
  const closing = ACROSS.findIndex((across, move) => across === -dx && UP[move] === -dy);
  function weigh([a, b, rising, falling]: Point): bigint {
    const at = (x: number, y: number): bigint => (raise(a, x) * raise(b, y)) % PRIME;
    const factors = ACROSS.map(
      (x, move) => (at(-x, -UP[move]) * (x * UP[move] > 0 ? rising : falling)) % PRIME,
    );
    const { sum } = weighLines(lines, at(2, 0), at(0, 2), factors);
    const whole = moves === 0 ? 1n : sum + (factors[closing] ?? 0n);
    return (at(2 * start.x - size.width - 1, 2 * start.y - size.height - 1) * whole) % PRIME;
  }
  const [a, b, c] = [drawPoint(), drawPoint(), drawPoint()];
  const [overA, overB] = [raise(a, -1), raise(b, -1)];
  const isSquare = size.width === size.height;
  const images: Record<Symmetry, Point[]> = {
    HALF_TURN: [[overA, overB, c, 1n]],
    QUARTER_TURN: isSquare ? [[b, overA, 1n, c]] : [],
    MIRROR: [
      [overA, b, 1n, c],
      [a, overB, 1n, c],
    ],
    DIAGONAL: isSquare
      ? [
          [b, a, c, 1n],
          [overB, overA, c, 1n],
        ]
      : [],
  };
  const own = weigh([a, b, c, 1n]);
  return images[symmetry].some((point) => weigh(point) === own);
}
