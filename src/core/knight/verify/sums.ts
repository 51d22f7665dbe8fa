// Compares the squares that a route lands on with the board's, without listing either. A square in
// column x and row y, counted from 0, weighs a^x·b^y modulo a prime, for a and b drawn at random.
// Equal collections have equal sums; unequal ones almost never do (see docs/internals/formulas.md).
import type { Board } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import type { Square } from "../board/square.js";
import { type Offsets, offsetsOf } from "./offsets.js";
import { digitAt, type Line } from "./text.js";

export const PRIME = 2n ** 127n - 1n;

/** For some moves played from a square of weight 1: the weight of all landings, and of the last. */
interface Weights {
  readonly sum: bigint;
  readonly last: bigint;
}

const NO_MOVES: Weights = { sum: 0n, last: 1n };

/** The route must stay on the board: the bound on a false "yes" rests on that. */
export function sumsAgree(board: Board, start: Square, lines: readonly Line[]): boolean {
  const a = drawPoint();
  const b = drawPoint();
  const weigh = (column: number, row: number): bigint => (power(a, column) * power(b, row)) % PRIME;
  const route =
    weigh(start.x - 1, start.y - 1) *
    (1n + weighLines(lines, offsetsOf(board.piece.leaps), a, b).sum);
  let blocked = 0n;
  forEachHole(board, (x, y) => {
    blocked += weigh(x - 1, y - 1);
  });
  return (route + blocked - series(a, board.width) * series(b, board.height)) % PRIME === 0n;
}

/** With `factors`, each landing's weight is multiplied by the one for the move that made it. */
export function weighLines(
  lines: readonly Line[],
  offsets: Offsets,
  a: bigint,
  b: bigint,
  factors?: readonly bigint[],
): Weights {
  const weighRun = runWeigher(offsets, a, b, factors);
  const weighed: Weights[] = [];
  for (const { words } of lines) {
    weighed.push(
      inTurn(words.map((word) => (typeof word === "string" ? weighRun(word) : weighed[word]))),
    );
  }
  return weighed[lines.length - 1];
}

/** A remainder costs several products, so one is taken only after this many. */
const PRODUCTS_PER_REMAINDER = 4;

/** The weights of stretches that are played one after another, by Horner's rule. */
function inTurn(stretches: readonly Weights[]): Weights {
  let { sum, last } = stretches.at(-1) ?? NO_MOVES;
  for (let i = stretches.length - 2; i >= 0; i--) {
    sum = stretches[i].sum + stretches[i].last * sum;
    last *= stretches[i].last;
    if (i % PRODUCTS_PER_REMAINDER !== 0) continue;
    sum %= PRIME;
    last %= PRIME;
  }
  return { sum, last };
}

/** Up to one move beyond this distance from a run's start, weights are looked up, not multiplied. */
const NEAR = 14;

function runWeigher(
  { across, up }: Offsets,
  a: bigint,
  b: bigint,
  factors?: readonly bigint[],
): (run: string) => Weights {
  const reach = NEAR + Math.max(...across);
  const span = 2 * reach + 1;
  // By Fermat's little theorem, a number's inverse is its power PRIME − 2. One serves for both.
  const overBoth = power((a * b) % PRIME, PRIME - 2n);
  const columns = nearPowers(a, overBoth * b, reach);
  const rows = nearPowers(b, overBoth * a, reach);
  const near = new Array<bigint | undefined>(span * span);
  return (run) => {
    const stretches: Weights[] = [];
    for (let i = 0; i < run.length; ) {
      let dx = 0;
      let dy = 0;
      let sum = 0n;
      let last = 1n;
      while (i < run.length && Math.max(Math.abs(dx), Math.abs(dy)) <= NEAR) {
        const digit = digitAt(run, i++);
        dx += across[digit];
        dy += up[digit];
        const index = (dy + reach) * span + dx + reach;
        near[index] ??= (columns[dx + reach] * rows[dy + reach]) % PRIME;
        last = near[index];
        sum += factors ? last * factors[digit] : last;
      }
      stretches.push({ sum, last });
    }
    return inTurn(stretches);
  };
}

/** base^−reach to base^reach. */
function nearPowers(base: bigint, inverse: bigint, reach: number): bigint[] {
  const powers = [power(inverse, reach)];
  while (powers.length <= 2 * reach) powers.push((powers[powers.length - 1] * base) % PRIME);
  return powers;
}

export function power(base: bigint, exponent: number | bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (bit === "1" ? result * result * base : result * result) % PRIME;
  }
  return result;
}

/** 1 + base + … + base^(terms − 1), by doubling. */
function series(base: bigint, terms: number): bigint {
  if (terms === 0) return 0n;
  const pairs = series((base * base) % PRIME, Math.floor(terms / 2)) * (1n + base);
  return (terms % 2 === 0 ? pairs : 1n + base * pairs) % PRIME;
}

/** Uniform from 1 to PRIME − 1. */
export function drawPoint(): bigint {
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  const point = (high << 63n) | (low >> 1n);
  return point > 0n && point < PRIME ? point : drawPoint();
}
