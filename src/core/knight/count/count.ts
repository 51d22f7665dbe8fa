import type { CountAnswer, TourEstimate } from "../answer.js";
import { area, freeSquareCount } from "../board/board.js";
import { Monitor, type MonitorOptions } from "../monitor.js";
import { problemOf } from "../problem/problem.js";
import type { CountRequest, TourTerms } from "../problem/request.js";
import { findProof, findQuickProof } from "../proofs/provers.js";
import { unless } from "../stop.js";
import { writeEstimate } from "./estimate/wording.js";
import type { Helpers } from "./exact/crew.js";
import { explainNoEstimate, explainStop, type Limits } from "./reasons.js";
import { Schedule } from "./schedule.js";
import { plainSum, type Sum } from "./sums/sum.js";
import { symmetricSum } from "./sums/symmetric.js";

export interface CountOptions extends MonitorOptions, Limits {
  readonly helpers?: Helpers;
  /** Receives each better estimate, or null if later runs cast doubt on the last one. */
  readonly onEstimate?: (estimate: TourEstimate | null) => void;
}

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
  const problem = problemOf(request);
  const proof = unless("out of time", () => findProof(problem, monitor));
  if (proof === "out of time") {
    return { outcome: "UNDECIDED", reason: explainStop("The count", proof, options, {}) };
  }
  const squares = freeSquareCount(request.board);
  // A single square is its own reverse, and so is a closed tour of two.
  const isOwnReverse = squares <= (request.closed ? 2 : 1);
  const directions = problem.ends.length > 0 || isOwnReverse ? 1 : 2;
  let sum: Sum = [];
  // On one or two squares there is one drawing, and the proofs have looked at its symmetry.
  if (!proof) sum = request.symmetry && squares > 2 ? symmetricSum(request) : plainSum(problem);

  const schedule = new Schedule(sum, monitor, options, (estimate) =>
    options.onEstimate?.(estimate && writeEstimate(estimate, directions)),
  );
  const { answer, stop, needs, estimate } = schedule.run(request, directions);
  if (answer) {
    const missing = request.distinct && answer.distinct === undefined ? "distinct" : "byStart";
    const subject = `The count is exact, but \`${missing}\``;
    return stop ? { ...answer, reason: explainStop(subject, stop, options, needs) } : answer;
  }
  const reason = explainStop("The exact count", stop ?? "out of time", options, needs);
  return typeof estimate === "string"
    ? { outcome: "UNDECIDED", reason: `${reason} ${explainNoEstimate(estimate)}` }
    : { outcome: "UNDECIDED", reason, estimate: writeEstimate(estimate, directions) };
}
