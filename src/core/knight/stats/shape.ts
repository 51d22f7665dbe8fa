// A hash of a drawing. A move whose middle lies at (X/2, Y/2) from the board's centre weighs
// a^X·b^Y, times a power of c that tells apart the moves with that middle, and the hash is the sum of
// the weights. Direction and start drop out, and a join's sum follows from its parts'. It is taken for
// all eight transforms of the drawing: equal sums are symmetries, and the least names the shape. The
// bits that the sums leave free name the piece, so two pieces never share a shape.
//
// Stores keep the result, so the constants must never change.
import type { BareBoard } from "../board/board.js";
import { isKnight, type Piece } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { keepsSize, TRANSFORMS, transformMove } from "../board/transforms.js";
import { SYMMETRIES, type Symmetry } from "../input.js";
import type { Node } from "../route/nodes.js";
import { moveAt } from "../route/rule.js";
import { perPiece } from "./per-piece.js";

/** Four primes below 2^26, whose products are exact in doubles. Together they give 104 bits. */
const FIELDS = [
  { prime: 67_107_983, a: 31_415_926, b: 27_182_818, c: 16_180_339 },
  { prime: 67_107_539, a: 14_142_135, b: 17_320_508, c: 22_360_679 },
  { prime: 67_107_323, a: 24_494_897, b: 26_457_513, c: 33_166_247 },
  { prime: 67_107_203, a: 36_055_512, b: 41_231_056, c: 43_588_989 },
];
const SUM_BITS = 26;
const FREE_BITS = 32 - SUM_BITS;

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
const REACH = 14;
const stretch = new Float64Array(WIDTH);
/** In place of a move: the square itself. */
const PLACE = 8;

export function shapeOf(
  size: BareBoard,
  start: Square,
  nodes: readonly Node[],
): { shape: string; symmetries: Symmetry[] } {
  const origin = weightAt(2 * start.x - size.width - 1, 2 * start.y - size.height - 1);
  // A drawing of no moves is its one square.
  const sums = nodes[0].rule.moves === 0 ? origin : multiply(origin, weigh(nodes, size.piece));
  const hashes = TRANSFORMS.map((_, i) =>
    FIELDS.map(({ prime }, j) => (sums[i * FIELDS.length + j] + prime) % prime),
  );
  const kept = TRANSFORMS.filter(
    (one, i) => keepsSize(one, size) && !compare(hashes[i], hashes[0]),
  );
  const [least] = hashes.sort(compare);
  const tag = tagOf(size.piece);
  const words = least.map((sum, i) => (sum | ((tag >> (i * FREE_BITS)) << SUM_BITS)) >>> 0);
  return {
    shape: words.map((word) => word.toString(16).padStart(8, "0")).join(""),
    symmetries: SYMMETRIES.filter((name) => kept.some(({ symmetry }) => symmetry === name)),
  };
}

/** 0 for the knight, and a different number of 22 bits for each other piece. */
function tagOf(piece: Piece): number {
  // A second leap is straight or diagonal.
  const [[short, long], [secondShort, secondLong] = [0, 0]] = piece.leaps;
  return isKnight(piece)
    ? 0
    : short | (long << 7) | (secondLong << 14) | (Math.sign(secondShort) << 21);
}

function compare(a: number[], b: number[]): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

/** The weight of the whole, played from a place of weight 1. */
function weigh(nodes: readonly Node[], piece: Piece): Lanes {
  const nearWeight = nearWeightsOf(piece);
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
      while (i < rule.digits.length && Math.abs(x) <= REACH && Math.abs(y) <= REACH) {
        const move = moveAt(rule.digits, i++);
        const weight = nearWeight(x, y, move);
        for (let lane = 0; lane < WIDTH; lane++) stretch[lane] += weight[lane];
        x += piece.dx[move];
        y += piece.dy[move];
      }
      const end = nearWeight(x, y, PLACE);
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

/** The weight of a move from (x, y), or of that place. */
const nearWeightsOf = perPiece((piece) => {
  const known = new Map<number, Lanes>();
  const side = 2 * (REACH + piece.reach) + 1;
  // Of the two knight's moves that share a middle, just one rises.
  const powers = isKnight(piece) ? [1, 1, 0, 0] : [0, 1, 2, 3];
  const factors = Array.from(piece.dx, (_, move) =>
    Int32Array.from(LANES, (lane) => {
      const power = powers[transformMove(piece, lane, move) & 3];
      return Number(BigInt(lane.c) ** BigInt(power) % BigInt(lane.prime));
    }),
  );
  return (x: number, y: number, move: number): Lanes => {
    const key = (side * x + y) * (PLACE + 1) + move;
    let weight = known.get(key);
    if (!weight) {
      weight =
        move === PLACE
          ? weightAt(2 * x, 2 * y)
          : multiply(weightAt(2 * x + piece.dx[move], 2 * y + piece.dy[move]), factors[move]);
      known.set(key, weight);
    }
    return weight;
  };
});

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
