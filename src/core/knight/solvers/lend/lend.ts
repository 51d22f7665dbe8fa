// The knight's tours of large boards with few holes. docs/internals/huge-boards.md has the method.
// This file says which problems it takes, and chooses the ends that they leave free.

import { area, type Board, isFree } from "../../board/board.js";
import { holeCount, holeSquares } from "../../board/holes.js";
import { freeNeighbours } from "../../board/neighbours.js";
import { isKnight } from "../../board/piece.js";
import { gapBetween, type Square, sameSquare } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { isClassical, type Problem, wholeFormula } from "../../problem/problem.js";
import { withEndsAt } from "../../route/reorder.js";
import type { Route } from "../../route/route.js";
import { cornersOf } from "../divide/ends.js";
import type { Stuck } from "../solution.js";
import { type End, hasFailed, type Shape, signOf, surplusOf, type Toured } from "./region.js";
import { regionSolver } from "./region-solver.js";

type Tour = (start: End, end: End) => Toured;

/** Where lending is faster than merging the whole board. */
const LEAST_SQUARES = 40_000;
const LEAST_SQUARES_PER_HOLE = 1000;

export function isSparse(problem: Problem): boolean {
  const { board, constraints, mostSquares } = problem;
  if (!isKnight(board.piece) || isClassical(problem) || constraints.length > 0) return false;
  const enough = Math.max(LEAST_SQUARES, LEAST_SQUARES_PER_HOLE * holeCount(board));
  return area(board) > mostSquares || area(board) >= enough;
}

/** For a problem whose colours allow a tour. */
export function tourByLending(problem: Problem, monitor: Monitor): Route | Stuck {
  const { board } = problem;
  const { width, height } = board;
  const shape = { width, height, holes: holeSquares(board), extras: [], spared: [] };
  const solve = regionSolver(problem, monitor);
  const tour: Tour = (start, end) => solve({ ...shape, start, end });
  const toured = problem.isLoop ? findLoop(problem, shape, tour) : findPath(problem, shape, tour);
  return hasFailed(toured) ? { stuckAt: toured.spot } : wholeFormula(problem, toured);
}

/** A loop is a path between the two squares of a move that it makes, and a square's moves are few. */
function findLoop({ board, start, end }: Problem, shape: Shape, tour: Tour): Toured {
  const home = quietSquare(board, shape);
  let toured: Toured = { spot: home, retries: 0 };
  // A corner makes both its moves, so one try tells as much as two.
  for (const last of freeNeighbours(board, home).slice(1, 3)) {
    toured = tour(home, last);
    if (!hasFailed(toured)) return withEndsAt(toured, start, end);
  }
  return toured;
}

/** A free end begins in a quiet place, and moves to wherever a tour fails for want of one. */
function findPath({ board, start, end, ends }: Problem, shape: Shape, tour: Tour): Toured {
  const home = quietSquare(board, shape);
  const surplus = surplusOf(shape);
  const spots: Square[] = [];
  const spare = 2 - ends.length;
  // The signs of a path's ends add up to twice its surplus.
  const signs = [1, -1].filter((sign) => Math.abs(2 * surplus - sign) === 1);
  for (;;) {
    const failures: Square[] = [];
    for (const sign of signs.slice(0, spare === 2 && spots.length === 0 ? 1 : 2)) {
      if ((start && signOf(start) !== sign) || (end && signOf(end) !== 2 * surplus - sign))
        continue;
      const places = [...spots, home, home];
      const first = start ?? looseEnd(board, places.shift() as Square, sign, end);
      const last = end ?? looseEnd(board, places[0], 2 * surplus - sign, first);
      const toured = tour(first, last);
      if (!hasFailed(toured)) return toured;
      failures.push(toured.spot);
    }
    // With the wrong colour at a spot, the tour fails there again.
    const newness = (spot: Square): number =>
      Math.min(2 ** 31, ...spots.map((old) => gapBetween(old, spot)));
    const [spot] = failures.sort((a, b) => newness(b) - newness(a));
    if (spots.push(spot) > spare) return { spot, retries: 0 };
  }
}

/** The free squares, nearest first. */
function* squaresAround(board: Board, { x, y }: Square): Generator<Square> {
  for (let gap = 0; gap <= Math.max(board.width, board.height); gap++) {
    for (let row = Math.max(1, y - gap); row <= Math.min(board.height, y + gap); row++) {
      const step = Math.abs(row - y) === gap ? 1 : 2 * gap;
      for (let column = x - gap; column <= x + gap; column += step) {
        const square = { x: column, y: row };
        if (isFree(board, square)) yield square;
      }
    }
  }
}

function looseEnd(board: Board, place: Square, sign: number, other?: Square): End {
  for (const square of squaresAround(board, place)) {
    if (signOf(square) === sign && !(other && sameSquare(square, other)))
      return { ...square, isLoose: true };
  }
  throw new RangeError("The colours allow no tour.");
}

/** A corner with no hole near it, or else the nearest such square to a1, or else any. */
function quietSquare(board: Board, { holes }: Shape): Square {
  const isQuiet = (square: Square): boolean => holes.every((hole) => gapBetween(hole, square) > 4);
  const corners = cornersOf(board);
  const corner = corners.find(isQuiet);
  if (corner) return corner;
  for (const square of squaresAround(board, corners[0])) if (isQuiet(square)) return square;
  return squaresAround(board, corners[0]).next().value;
}
