// A hash of a drawing. A move whose middle lies at (X/2, Y/2) from the board's centre weighs
// a^X·b^Y, times c if it rises to the right, and the hash is the sum of the weights. Direction and
// start drop out, and a join's sum follows from its parts'. It is taken for all eight transforms of
// the drawing: equal sums are symmetries, and the least names the shape.
//
// Stores keep the result, so the constants must never change.
import type { Size } from "../board/board.js";
import { KNIGHT } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { keepsSize, TRANSFORMS } from "../board/transforms.js";
import { SYMMETRIES, type Symmetry } from "../input.js";
import type { Node } from "../route/nodes.js";
import { moveAt } from "../route/rule.js";

/** Four primes below 2^26, whose products are exact in doubles. Together they give 104 bits. */
const FIELDS = [
  { prime: 67_107_983, a: 31_415_926, b: 27_182_818, c: 16_180_339 },
  { prime: 67_107_539, a: 14_142_135, b: 17_320_508, c: 22_360_679 },
  { prime: 67_107_323, a: 24_494_897, b: 26_457_513, c: 33_166_247 },
  { prime: 67_107_203, a: 36_055_512, b: 41_231_056, c: 43_588_989 },
];

/** A number for each transform and field. */
type Lanes = Int32Array;
const LANES = TRANSFORMS.flatMap((transform) =>
  FIELDS.map((field) => ({ ...transform, ...field })),
);
const PRIMES = Float64Array.from(LANES, ({ prime }) => prime);
const RECIPROCALS = PRIMES.map((prime) => 1 / prime);
const ROUNDER = 1.5 * 2 ** 52;
const WIDTH = LANES.length;
const ONE: Lanes = new Int32Array(WIDTH).fill(1);

/** Within this distance of where a stretch begins, weights are looked up rather than multiplied. */
const REACH = 16;
const stretch = new Float64Array(WIDTH);
const near = new Map<number, Lanes>();

export function shapeOf(
  size: Size,
  start: Square,
  nodes: readonly Node[],
): { shape: string; symmetries: Symmetry[] } {
  const origin = weightAt(2 * start.x - size.width - 1, 2 * start.y - size.height - 1);
  // A drawing of no moves is its one square.
  const sums = nodes[0].rule.moves === 0 ? origin : multiply(origin, weigh(nodes));
  const hashes = TRANSFORMS.map((_, i) =>
    FIELDS.map(({ prime }, j) => (sums[i * FIELDS.length + j] + prime) % prime),
  );
  const kept = TRANSFORMS.filter(
    (one, i) => keepsSize(one, size) && !compare(hashes[i], hashes[0]),
  );
  const [least] = hashes.sort(compare);
  return {
    shape: least.map((sum) => sum.toString(16).padStart(8, "0")).join(""),
    symmetries: SYMMETRIES.filter((name) => kept.some(({ symmetry }) => symmetry === name)),
  };
}

function compare(a: number[], b: number[]): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

/** The weight of the whole, played from a place of weight 1. */
function weigh(nodes: readonly Node[]): Lanes {
  // For each node, the weight of its moves and of the place where they end.
  const sums = new Int32Array(nodes.length * WIDTH);
  const shifts = new Int32Array(sums.length).fill(1);
  for (const { id, rule, parts } of nodes) {
    const own = id * WIDTH;
    for (let i = 0; i < parts.length; i++) {
      let other = parts[i].id * WIDTH;
      if (i === 0) {
        sums.copyWithin(own, other, other + WIDTH);
        shifts.copyWithin(own, other, other + WIDTH);
        continue;
      }
      for (let lane = 0; lane < WIDTH; lane++, other++) {
        const shift = shifts[own + lane];
        sums[own + lane] = remainder(shift * sums[other] + sums[own + lane], lane);
        shifts[own + lane] = remainder(shift * shifts[other], lane);
      }
    }
    for (let i = 0; i < rule.digits.length; ) {
      let x = 0;
      let y = 0;
      stretch.fill(0);
      while (i < rule.digits.length && Math.abs(x) <= REACH - 2 && Math.abs(y) <= REACH - 2) {
        const move = moveAt(rule.digits, i++);
        const dx = KNIGHT.dx[move];
        const dy = KNIGHT.dy[move];
        const weight = nearWeight(2 * x + dx, 2 * y + dy, Math.sign(dx * dy));
        for (let lane = 0; lane < WIDTH; lane++) stretch[lane] += weight[lane];
        x += dx;
        y += dy;
      }
      const end = nearWeight(2 * x, 2 * y, 0);
      for (let lane = 0; lane < WIDTH; lane++) {
        const shift = shifts[own + lane];
        sums[own + lane] = remainder(
          shift * remainder(stretch[lane], lane) + sums[own + lane],
          lane,
        );
        shifts[own + lane] = remainder(shift * end[lane], lane);
      }
    }
  }
  return sums.subarray(-WIDTH);
}

/** `slope` is 1 for a rising move, −1 for a falling one and 0 for a place. */
function nearWeight(x: number, y: number, slope: number): Lanes {
  const key = ((4 * REACH + 1) * x + y) * 3 + slope;
  let weight = near.get(key);
  if (!weight) {
    const bySlope = Int32Array.from(LANES, ({ signX, signY, c }) =>
      signX * signY * slope > 0 ? c : 1,
    );
    weight = multiply(weightAt(x, y), bySlope);
    near.set(key, weight);
  }
  return weight;
}

/** The weight of one step right, left, up and down, to the powers 1, 2, 4 and so on. */
const doublings: Lanes[][] = [];

function weightAt(x: number, y: number): Lanes {
  let weight = ONE;
  for (const [way, steps] of [x, -x, y, -y].entries()) {
    for (let bit = 0; 2 ** bit <= steps; bit++) {
      doublings[way] ??= [oneStep(way < 2, way % 2 === 0 ? 1 : -1)];
      const powers = doublings[way];
      powers[bit] ??= multiply(powers[bit - 1], powers[bit - 1]);
      if ((steps >>> bit) & 1) weight = multiply(weight, powers[bit]);
    }
  }
  return weight;
}

function oneStep(isAcross: boolean, sign: number): Lanes {
  return Int32Array.from(LANES, ({ signX, signY, transposes, a, b, prime }) => {
    const base = isAcross === transposes ? b : a;
    if (sign * (isAcross ? signX : signY) > 0) return base;
    // By Fermat's little theorem, the inverse is the power prime − 2.
    let inverse = 1;
    for (const bit of (prime - 2).toString(2)) {
      inverse = (((inverse * inverse) % prime) * (bit === "1" ? base : 1)) % prime;
    }
    return inverse;
  });
}

function multiply(a: Lanes, b: Lanes): Lanes {
  const product = new Int32Array(WIDTH);
  for (let lane = 0; lane < WIDTH; lane++) product[lane] = remainder(a[lane] * b[lane], lane);
  return product;
}

/**
 * A remainder that may be negative, of about half the prime at most. Adding and taking away
 * `ROUNDER` rounds to a whole number, and all this is several times faster than `%`.
 */
function remainder(value: number, lane: number): number {
  return (value - (value * RECIPROCALS[lane] + ROUNDER - ROUNDER) * PRIMES[lane]) | 0;
}
