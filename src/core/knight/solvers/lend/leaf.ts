// A region that is not cut any further is written out as a board, and solved as any with holes.
import { area, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { boardOfMask } from "../../board/holes.js";
import { MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { KNIGHT } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { type Problem, problemOf } from "../../problem/problem.js";
import type { Proof } from "../../proofs/proof.js";
import { findProof } from "../../proofs/provers.js";
import { ruleOfMoves } from "../../route/rule.js";
import { mergeOrSearchUpTo } from "../auto.js";
import { coverAndMerge } from "../cover/cover-and-merge.js";
import { minus, plus } from "../divide/panel.js";
import { isProof } from "../solution.js";
import type { End, Region, Toured } from "./region.js";

/** Enough for nearly every leaf that has a tour. Another cut is cheaper than a long search. */
const MOST_EFFORT = 2;
/** A shortage of moves in fewer squares, or in a smaller share of a leaf, is taken to be local. */
const LEAST_CRAMPED = 200;
const CRAMPED_SHARE = 1 / 64;
/** A line all round, for the extras. */
const BORDER: Square = { x: 1, y: 1 };

export function solveLeaf(region: Region, seed: number, monitor: Monitor): Toured {
  const problem = problemFor(region, seed);
  let result = coverAndMerge(problem, monitor, 1);
  if (result === "gave up") {
    result = findProof(problem, monitor) ?? mergeOrSearchUpTo(problem, monitor, MOST_EFFORT);
  }
  if (result !== "gave up" && isProof(result) && isCramped(result, region)) {
    const { width, height } = region;
    const spot = { x: Math.ceil(width / 2), y: Math.ceil(height / 2) };
    return { spot, retries: 0, crampedSide: Math.max(width, height) };
  }
  if (result === "gave up" || isProof(result)) {
    return { spot: minus(tightestSquare(problem), BORDER), retries: 0 };
  }
  return { start: minus(result.start, BORDER), rule: ruleOfMoves(KNIGHT, result.moves) };
}

/** Whether the leaf lacks moves on a scale that more room round it could put right. */
function isCramped(proof: Proof, region: Region): boolean {
  const least = Math.max(LEAST_CRAMPED, CRAMPED_SHARE * area(region));
  return proof.kind === "shortage" && proof.squares >= least;
}

function problemFor({ width, height, holes, extras, start, end }: Region, seed: number): Problem {
  const size = { width: width + 2, height: height + 2 };
  const mask = new Uint8Array(area(size)).fill(1);
  const indexOf = (square: Square): number => indexOfSquare(size, plus(square, BORDER));
  for (let y = 1; y <= height; y++)
    mask.fill(0, indexOf({ x: 1, y }), indexOf({ x: width + 1, y }));
  for (const hole of holes) mask[indexOf(hole)] = 1;
  for (const extra of extras) mask[indexOf(extra)] = 0;
  const fixed = (one: End): Square | undefined => (one.isLoose ? undefined : plus(one, BORDER));
  return problemOf({
    board: boardOfMask({ ...size, piece: KNIGHT }, mask),
    closed: false,
    start: fixed(start),
    end: fixed(end),
    seed,
  });
}

/** The square that, with its neighbours, has the fewest moves. Ends need none to spare. */
function tightestSquare({ board, ends }: Problem): Square {
  const { legal, offsets } = moveTable(board);
  const skipped = ends.map((end) => indexOfSquare(board, end));
  let [tightest, least] = [0, Number.POSITIVE_INFINITY];
  for (const [square, moves] of legal.entries()) {
    if (moves === 0 || skipped.includes(square)) continue;
    const room = offsets.reduce(
      (sum, offset, move) => sum + ((moves >> move) & 1) * MOVE_COUNT[legal[square + offset]],
      0,
    );
    if (room < least) [tightest, least] = [square, room];
  }
  return squareOfIndex(board, tightest);
}
