// Symmetric tours by a complete search, in which each move is tied to its image.
import { area, freeSquareCount, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { holeMask } from "../../board/holes.js";
import { centralMoves } from "../../board/pivots.js";
import { transformSquare } from "../../board/transforms.js";
import type { Monitor } from "../../monitor.js";
import { type Problem, problemOf, wholeRoute } from "../../problem/problem.js";
import type { TourTerms } from "../../problem/request.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import { type Plan, plansOf } from "../../proofs/symmetry.js";
import { createRandom } from "../../random.js";
import { addLink } from "../../route/links.js";
import { routeThrough } from "../../route/play.js";
import { withEndsAt } from "../../route/reorder.js";
import { mergeOrSearch, mergeOrSearchUpTo } from "../auto.js";
import { searchByBreakingLoops } from "../search/loop-breaking.js";
import { TiedBoard } from "../search/tied-board.js";
import { isProof, type Solution } from "../solution.js";

/** Rounds of the tied search between two turns of the slower ones. Its patience doubles in as many. */
const ROUNDS_PER_TURN = 5;
/** The rounds before their first turn. Most boards are decided in these. */
const HEAD_START = 15;
/** For loop breaking's first turn. */
const BUDGET = 500_000;

/**
 * The plans take turns, so that a hopeless one cannot hold up the others. The tied search is quick,
 * but sees only what is near. So when it lingers, loop breaking gets turns, which balances the colours
 * across the whole board, and so does a search for any tour, in case there is none.
 */
export function searchSymmetric(problem: Problem, monitor: Monitor): Solution {
  const { terms, seed } = problem;
  const { board, start, end } = terms;
  const plans = plansOf(terms);
  if (plans.some(({ isIdle }) => isIdle)) {
    const any = mergeOrSearch(problem, monitor);
    return isProof(any) ? any : wholeRoute(problem, any);
  }
  if (freeSquareCount(board) <= 2) {
    const squares = plans[0].pivotMoves[0] ?? [squareOfIndex(board, holeMask(board).indexOf(0))];
    return withEndsAt(routeThrough(board.piece, squares), start, end);
  }
  const random = createRandom(seed);
  const searches = new Map(plans.map((plan) => [plan, tiedBoardOf(terms, plan, random)]));
  let hasAnyTour = false;
  for (let round = -HEAD_START; searches.size > 0; round++) {
    const effort = round >= 0 && round % ROUNDS_PER_TURN === 0 ? 2 ** (round / ROUNDS_PER_TURN) : 0;
    if (effort > 0 && !hasAnyTour) {
      const any = monitor.progress.silently(() => mergeOrSearchUpTo(problem, monitor, effort));
      if (any !== "gave up" && isProof(any)) return any;
      hasAnyTour = any !== "gave up";
    }
    for (const [plan, search] of searches) {
      let result = search.run(monitor);
      if (result === "gave up" && effort > 0)
        result = breakLoops(terms, plan, random(), effort, monitor);
      if (result === "exhausted") searches.delete(plan);
      else if (result !== "gave up") return withEndsAt(result, start, end);
    }
  }
  return EXHAUSTED;
}

/** It needs given pivots. So it guesses any that the plan leaves open, and then proves nothing. */
export function breakLoops(
  { board, start, end }: TourTerms,
  { transform, isLoop, pivotMoves, morePivots }: Plan,
  seed: number,
  effort: number,
  monitor: Monitor,
): ReturnType<TiedBoard["run"]> {
  const random = createRandom(seed);
  const choices = centralMoves(transform, board);
  const guessed = Array.from(
    { length: morePivots },
    () => choices.splice(random() % choices.length, 1)[0],
  );
  const problem = { ...problemOf({ board, closed: isLoop, ...(!isLoop && { start, end }) }), seed };
  const required = new Uint8Array(area(board));
  for (const [from, to] of [...pivotMoves, ...guessed]) addLink(required, board, from, to);
  if (isLoop && start && end) addLink(required, board, start, end);
  const found = searchByBreakingLoops(problem, monitor, {
    budget: effort * BUDGET,
    required,
    imageOf: (index) =>
      indexOfSquare(board, transformSquare(transform, board, squareOfIndex(board, index))),
  });
  if (found === "gave up") return found;
  if (!isProof(found)) return wholeRoute(problem, found);
  return morePivots > 0 ? "gave up" : "exhausted";
}

export function tiedBoardOf(
  { board, start, end }: TourTerms,
  plan: Plan,
  random: () => number,
): TiedBoard {
  const { transform, isLoop, pivotMoves, morePivots } = plan;
  const tied = new TiedBoard(board, isLoop, random);
  tied.tie((square) => transformSquare(transform, board, square));
  tied.requireSome(centralMoves(transform, board), pivotMoves.length + morePivots);
  for (const [from, to] of pivotMoves) tied.require(from, to);
  if (isLoop && start && end) tied.require(start, end);
  for (const square of isLoop ? [] : [start, end]) if (square) tied.require(square, null);
  return tied;
}
