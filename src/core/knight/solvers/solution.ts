import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import type { Constraint, Moves, Problem } from "../problem/problem.js";
import type { Proof } from "../proofs/proof.js";
import type { Route } from "../route/route.js";

/** Where a method that is not complete found no way on. That proves nothing. */
export interface Stuck {
  readonly stuckAt: Square;
}

/** What a solver arrives at: the whole tour, a proof that there is none, or neither. */
export type Solution = Route | Proof | Stuck;

/** The same from a search, which finds the moves that are still to be played. */
export type SearchResult = Moves | Proof;

export interface Solver {
  /** It is never given a problem with a constraint that is not listed here. */
  readonly honours: readonly Constraint[];
  appliesTo(problem: Problem): boolean;
  /** Whether it takes a board of any size. The others hold the board in memory. */
  readonly takesAnySize: boolean;
  /** For a problem that `findProof` has passed. */
  solve(problem: Problem, monitor: Monitor): Solution;
}

export function isProof(result: Solution | SearchResult): result is Proof {
  return "kind" in result;
}

export function isRoute(solution: Solution): solution is Route {
  return "rule" in solution;
}

export function isStuck(solution: Solution): solution is Stuck {
  return "stuckAt" in solution;
}
