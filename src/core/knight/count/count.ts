import type { CountAnswer } from "../answer.js";
import { area, freeSquareCount } from "../board/board.js";
import { Monitor } from "../monitor.js";
import { problemOf } from "../problem/problem.js";
import type { CountRequest, TourTerms } from "../problem/request.js";
import { findProof, findQuickProof } from "../proofs/provers.js";
import { unless } from "../stop.js";
import { explainStop } from "./reasons.js";
import { type CountOptions, Schedule } from "./schedule.js";
import { plainSum, type Sum } from "./sums/sum.js";
import { symmetricSum } from "./sums/symmetric-sum.js";
import { countOneByOne, withoutClues } from "./with-clues.js";

/** Whether `countTours` answers without a pass over the board, and so at any size. */
export function isQuickCount(terms: TourTerms): boolean {
  return area(terms.board) === 1 || findQuickProof(problemOf(terms)) !== null;
}

/**
 * The exact number of tours, or else UNDECIDED with an estimate where there is a sound one. Unless
 * the count is quick, the board has at most 4,000,000 squares.
 */
export function countTours(request: CountRequest, options: CountOptions): CountAnswer {
  const monitor = new Monitor(options);
  const proof = unless("out of time", () => findProof(problemOf(request), monitor));
  if (proof === "out of time") {
    return { outcome: "UNDECIDED", reason: explainStop("The count", proof, options, {}) };
  }
  const swept = request.clues && !proof ? withoutClues(request) : request;
  if (!swept) return countOneByOne(request, monitor, options);
  const problem = problemOf(swept);
  const squares = freeSquareCount(request.board);
  // A single square is its own reverse, and so is a closed tour of two.
  const isOwnReverse = squares <= (request.closed ? 2 : 1);
  const directions = problem.ends.length > 0 || isOwnReverse ? 1 : 2;
  let sum: Sum = [];
  // On one or two squares there is one drawing, and the proofs have looked at its symmetry.
  if (!proof) sum = request.symmetry && squares > 2 ? symmetricSum(request) : plainSum(problem);
  if (!request.clues) return new Schedule(request, sum, directions, monitor, options).run();
  // With a clue, each direction is a tour of its own.
  const numberings = sum.map((term) => ({ ...term, factor: directions * term.factor }));
  return new Schedule(swept, numberings, 1, monitor, options).run();
}
