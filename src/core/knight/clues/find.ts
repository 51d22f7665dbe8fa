/**
 * A tour that fits some clues. Fitting is quick where clues are few, and the complete search where they
 * are many or clash. They take turns, with twice the work each round.
 */
import { area, indexOfSquare, squaresOfIndices } from "../board/board.js";
import type { Monitor } from "../monitor.js";
import { type Problem, wholeRoute } from "../problem/problem.js";
import { EXHAUSTED, type Proof } from "../proofs/proof.js";
import { createRandom } from "../random.js";
import { routeThrough } from "../route/play.js";
import { type Route, squaresFrom } from "../route/route.js";
import { mergeOrSearchUpTo } from "../solvers/auto.js";
import { isProof } from "../solvers/solution.js";
import { Candidates } from "./candidates.js";
import { Fitting } from "./fitting.js";
import { puzzleOfTerms } from "./of-terms.js";
import { ClueSearch } from "./search.js";

/** The work of each method in the first round. */
const WORK_PER_SQUARE = 1000;

export function searchWithClues(problem: Problem, monitor: Monitor): Route | Proof {
  const puzzle = puzzleOfTerms(problem.terms);
  const { board } = puzzle;
  const random = createRandom(problem.seed);
  let fitting: Fitting | undefined;
  for (let effort = 1; ; effort *= 2) {
    const work = effort * WORK_PER_SQUARE * area(board);
    const any = fitting ? "gave up" : mergeOrSearchUpTo(problem, monitor, effort);
    if (any !== "gave up") {
      if (isProof(any)) return any;
      const squares = squaresFrom(wholeRoute(problem, any), 1, area(board));
      const tour = squares.map((square) => indexOfSquare(board, square));
      fitting = new Fitting(puzzle, tour, random, monitor);
    }
    const tour =
      fitting?.run(work) ??
      monitor.ration(work, () => {
        const search = new ClueSearch(new Candidates(puzzle, "HARD", monitor), random);
        return search.tours().next().value as Int32Array | undefined;
      });
    if (tour === "out of ration") continue;
    if (!tour) return EXHAUSTED;
    const squares = squaresOfIndices(board, tour);
    return routeThrough(board.piece, squares);
  }
}
