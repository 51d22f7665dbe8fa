/**
 * AUTO on a board with holes. Merging loops finds tours of large boards, but cannot prove that a
 * board with a cover has none; a complete search can. They take turns, with twice the work each
 * round. Work is counted in steps, so which of them answers does not depend on the machine.
 */
import { area, freeSquareCount } from "../board/board.js";
import type { Monitor } from "../monitor.js";
import type { Problem } from "../problem/problem.js";
import { coverAndMerge, roundsPerEffort } from "./cover/cover-and-merge.js";
import { mergeWithPinnedEnd } from "./cover/pinned-end.js";
import { searchByBreakingLoops } from "./search/loop-breaking.js";
import { searchByWarnsdorff } from "./search/warnsdorff.js";
import type { SearchResult } from "./solution.js";

/** The search's ration in the first round: some for any board, and more for each square. */
const BASE_WORK = 100_000;
const WORK_PER_SQUARE = 4;
/**
 * Up to this many free squares, loop breaking begins from nothing, in well under a millisecond a
 * step. On more it takes over the cover that merging left, and so has only a few loops to break.
 */
const FEW_SQUARES = 1024;
/** Its budget there, for each square of each round of merging: about as long as merging takes. */
const SHARE_OF_MERGING = 1 / 4;

export function mergeOrSearch(problem: Problem, monitor: Monitor): SearchResult {
  return mergeOrSearchUpTo(problem, monitor, Number.POSITIVE_INFINITY) as SearchResult;
}

export function mergeOrSearchUpTo(
  problem: Problem,
  monitor: Monitor,
  mostEffort: number,
): SearchResult | "gave up" {
  const squares = freeSquareCount(problem.board);
  if (squares < 3) return searchByWarnsdorff(problem, monitor);
  const work = BASE_WORK + WORK_PER_SQUARE * area(problem.board);
  const isSmall = squares <= FEW_SQUARES;
  const budget = isSmall ? work : SHARE_OF_MERGING * roundsPerEffort(squares) * squares;
  for (let effort = 1; effort <= mostEffort; effort *= 2) {
    let links: Uint8Array | undefined;
    const merged = coverAndMerge(problem, monitor, effort, {
      onGiveUp(left) {
        if (!isSmall) links = left;
      },
    });
    if (merged !== "gave up") return merged;
    const reseeded = { ...problem, seed: problem.seed + effort };
    if (!isSmall) {
      // The walk is cheap, and its steps do not grow with the board as those of loop breaking do.
      const walked = monitor.ration(effort * work, () => searchByWarnsdorff(reseeded, monitor));
      if (walked !== "out of ration") return walked;
      const guessed = mergeWithPinnedEnd(reseeded, monitor, effort);
      if (guessed !== "gave up") return guessed;
    }
    const searched = searchByBreakingLoops(reseeded, monitor, { budget: effort * budget, links });
    if (searched !== "gave up") return searched;
  }
  return "gave up";
}
