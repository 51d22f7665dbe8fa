/**
 * Where a walk went wrong. A walk that meets only dead ends has usually lost its last chance many
 * moves back, and would take ages to get there. AUTO's proofs and solvers can tell, and as a lost
 * prefix stays lost however it goes on, halving finds the first.
 */

import { area } from "../board/board.js";
import { searchWithClues } from "../clues/find.js";
import { Monitor } from "../monitor.js";
import { type Moves, problemOf } from "../problem/problem.js";
import type { TourTerms } from "../problem/request.js";
import { findProof } from "../proofs/provers.js";
import { mergeOrSearch } from "../solvers/auto.js";
import { isProof } from "../solvers/solution.js";
import { unless } from "../stop.js";

/** Blocking the squares of a prefix. */
const WORK_PER_SQUARE = 1 / 2;

/**
 * The fewest of a route's moves that are proved to begin no tour, or all of them if no fewer are.
 * They include the prefix of `terms`. Each prefix that is tried gets `workLimit`.
 */
export function lostPrefixLength(
  terms: TourTerms,
  { start, moves }: Moves,
  workLimit: number,
  monitor: Monitor,
): number {
  const squares = area(terms.board);
  // The proofs alone pass over the board, so no trial could end within its limit.
  if (squares > workLimit) return moves.length;

  const search = terms.clues ? searchWithClues : mergeOrSearch;

  function isLost(length: number): boolean {
    monitor.charge(WORK_PER_SQUARE * squares);
    const problem = problemOf({ ...terms, start, prefix: moves.subarray(0, length) });
    const trial = new Monitor({ workLimit });
    const result = unless("out of work", () => findProof(problem, trial) ?? search(problem, trial));
    monitor.count(trial.work);
    return result !== "out of work" && isProof(result);
  }

  // The wrong turn is most often a late one, and few squares left make a quick trial.
  let lost = moves.length;
  let hopeful = (terms.prefix?.length ?? 0) - 1;
  for (let stride = 8; lost - hopeful > 1; stride *= 2) {
    const length = Math.max(lost - stride, (lost + hopeful) >> 1);
    if (isLost(length)) lost = length;
    else hopeful = length;
  }
  return lost;
}
