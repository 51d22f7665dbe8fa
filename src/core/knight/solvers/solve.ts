import { inSeconds, numeral } from "../../common/words.js";
import type { TourAnswer } from "../answer.js";
import { area, isPlain } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { aPiece } from "../board/piece.js";
import { describeSquare } from "../board/square.js";
import { explainClash } from "../clues/clash.js";
import { MAX_CLUED_SQUARES } from "../clues/clue.js";
import type { CoreLimits } from "../limits.js";
import { Monitor, type MonitorOptions } from "../monitor.js";
import { isResumed } from "../problem/prefix.js";
import { type Problem, problemOf } from "../problem/problem.js";
import type { TourRequest } from "../problem/request.js";
import { findProof, findQuickProof } from "../proofs/provers.js";
import { proveBySymmetry } from "../proofs/symmetry.js";
import { explain } from "../proofs/wording/explain.js";
import { unless } from "../stop.js";
import { isSparse } from "./lend/lend.js";
import { seeded } from "./seeded.js";
import { isProof, isStuck, type Solution, type Stuck } from "./solution.js";
import { solverFor } from "./solvers.js";
import { isSpliced } from "./splice/splice.js";
import { checkCombination, unsupported } from "./unsupported.js";

export interface SolveOptions extends MonitorOptions {
  readonly limits?: CoreLimits;
}

/**
 * A tour, a proof that there is none, or UNDECIDED at the time limit. The clock decides only when
 * to give up, never which tour is found. A search holds the whole board in memory, so the caller
 * has to bound the size of any request that is not `takesAnySize`.
 */
export function solveTour(request: TourRequest, options: SolveOptions): TourAnswer {
  const monitor = new Monitor(options);
  // A prefix is sorted in among the holes.
  if (isResumed(request)) monitor.count(holeCount(request.board) / 8 + 4 * request.prefix.length);
  const problem = problemWithin(request, options.limits);
  const solution = unless("out of time", () => solveFully(problem, monitor));
  if (solution === "out of time") {
    return { outcome: "UNDECIDED", reason: outOfTimeReason(request, options) };
  }
  if (isStuck(solution)) return { outcome: "UNDECIDED", reason: stuckReason(problem, solution) };
  if (isProof(solution)) {
    const mayClash = request.clues && !request.magic && solution.kind === "exhausted";
    const reason = mayClash ? explainClash(request, monitor) : explain(solution, request);
    return { outcome: "IMPOSSIBLE", reason };
  }
  return { outcome: "FOUND", route: seeded(problem, solution) };
}

function problemWithin(request: TourRequest, limits?: CoreLimits): Problem {
  const problem = problemOf(request, limits);
  return { isSparse: isSparse(problem), isSpliced: isSpliced(problem), ...problem };
}

/** Where a method for huge boards sticks, a board that fits in memory is searched whole. */
function solveFully(problem: Problem, monitor: Monitor): Solution {
  const solution = solve(problem, monitor);
  const isHuge = problem.isSparse || problem.isSpliced;
  const isRetried = isStuck(solution) && isHuge && area(problem.board) <= problem.mostSquares;
  return isRetried ? solve({ ...problem, isSparse: false, isSpliced: false }, monitor) : solution;
}

function solve(problem: Problem, monitor: Monitor): Solution {
  const solution = findProof(problem, monitor) ?? solverFor(problem)?.solve(problem, monitor);
  if (!solution) throw unsupported(problem);
  return solution;
}

/** Whether `solveTour` answers without holding the board in memory. Refuses what it cannot answer. */
export function takesAnySize(request: TourRequest, limits?: CoreLimits): boolean {
  const problem = problemWithin(request, limits);
  checkCombination(problem);
  const solver = solverFor(problem);
  if (solver?.takesAnySize || (isPlain(problem.board) && findQuickProof(problem))) return true;
  if (proveBySymmetry(request)) return true;
  if (solver) return false;
  throw unsupported(problem);
}

function outOfTimeReason({ strategy }: TourRequest, { timeLimitSeconds }: MonitorOptions): string {
  const remedy = strategy === "AUTO" ? "another seed" : "the strategy AUTO";
  return `The search reached its time limit of ${inSeconds(timeLimitSeconds)} with neither a tour nor a proof that there is none: try ${remedy} or a larger \`timeLimitSeconds\`.`;
}

function stuckReason(problem: Problem, { stuckAt }: Stuck): string {
  const { board, mostSquares } = problem;
  if (problem.terms.magic) {
    return `No magic tour with these ends or first moves could be grown from an 8×8 one, which does not prove that there is none: leave them out, or use a board of at most ${numeral(MAX_CLUED_SQUARES)} squares, which is searched completely.`;
  }
  const cause = problem.isSpliced
    ? `${aPiece(board.piece)} may have too little room: try other sides or ends`
    : "the board may be too narrow or too crowded for it: try other holes or ends";
  return `The method for huge boards found neither a tour nor a proof that there is none. It stuck near ${describeSquare(stuckAt)}, where ${cause}, or a board of at most ${numeral(mostSquares)} squares, which is searched completely.`;
}
