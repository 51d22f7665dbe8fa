// When a problem counts as sparse, and its solver.
import { area } from "../../board/board.js";
import { holeCount } from "../../board/holes.js";
import type { Monitor } from "../../monitor.js";
import { isClassical, type Problem, wholeFormula } from "../../problem/problem.js";
import type { Solution } from "../solution.js";
import { tourByLending } from "./lend.js";

/** Where lending is faster than merging the whole board. */
const LEAST_SQUARES = 40_000;
const LEAST_SQUARES_PER_HOLE = 1000;
/** Leaves of this size are held in memory, however low the limit on boards is. */
const LEAF_ALLOWANCE = 250_000;

export function isSparse(problem: Problem): boolean {
  const { board, constraints, mostSquares } = problem;
  if (isClassical(problem) || constraints.length > 0) return false;
  const enough = Math.max(LEAST_SQUARES, LEAST_SQUARES_PER_HOLE * holeCount(board));
  return area(board) > mostSquares || area(board) >= enough;
}

export function solveSparse(problem: Problem, monitor: Monitor): Solution {
  const mostSquares = Math.max(problem.mostSquares, LEAF_ALLOWANCE);
  const result = tourByLending(problem, { seed: problem.seed, monitor, mostSquares });
  return "stuckAt" in result ? result : wholeFormula(problem, result);
}
