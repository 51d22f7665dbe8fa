// Tours of large plain boards for any piece, as formulas. The board is cut in two, again and again,
// into a few distinct blocks, and each is searched once. Nothing shows that a block has a tour, so
// the method can stick, and it never proves anything. docs/internals/splicing.md has the details.

import { area, isPlain, rectangle } from "../../board/board.js";
import { isKnight } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { isResumed } from "../../problem/prefix.js";
import { type Problem, problemOf, wholeRoute } from "../../problem/problem.js";
import { findProof } from "../../proofs/provers.js";
import { withEndsAt } from "../../route/reorder.js";
import type { Route } from "../../route/route.js";
import { joinRules } from "../../route/rule.js";
import { mergeOrSearchUpTo } from "../auto.js";
import { coverAndMerge } from "../cover/cover-and-merge.js";
import { A1 } from "../divide/ends.js";
import { minus, moveBetween, plus, type Side } from "../divide/panel.js";
import { isProof, isStuck, type SearchResult, type Stuck } from "../solution.js";
import { type Cut, cutPart } from "./cut.js";
import { spliceLoop } from "./join.js";
import { type Part, type Plan, plansFor } from "./plan.js";

type Toured = Route | Stuck;

/** The blocks together may have this many squares, however low the limit on a search is. */
const LEAST_ALLOWANCE = 100_000;
/** Enough for nearly every block that has a tour. Another block is cheaper than a long search. */
const MOST_EFFORT = 2;
/** A larger block is only covered and merged. Where that fails, a complete search is slow to fail too. */
const MOST_SEARCHED = 10_000;

export function isSpliced(problem: Problem): boolean {
  const { terms, board, constraints } = problem;
  if (isKnight(board.piece) || constraints.length > 0) return false;
  return isPlain(board) && !isResumed(terms) && plansFor(problem).length > 0;
}

export function tourBySplicing(problem: Problem, monitor: Monitor): Toured {
  let toured: Toured = { stuckAt: A1 };
  for (const plan of plansFor(problem)) {
    const parts = wholeParts(problem);
    // More tries with large blocks would cost as much as the search that follows them.
    const isTriedOnce =
      plan.blockSide ** 2 > MOST_SEARCHED && area(problem.board) <= problem.mostSquares;
    for (const part of isTriedOnce ? parts.slice(0, 1) : parts) {
      toured = partSolver(problem, plan, monitor)(part);
      if (!isStuck(toured)) return withEndsAt(toured, problem.start, problem.end);
    }
  }
  return toured;
}

/** Any of these answers the problem. A loop needs the fewest blocks, and can be read from anywhere. */
function wholeParts({ board, isLoop, start, end, ends }: Problem): Part[] {
  const { width, height } = board;
  const loop = { width, height, isLoop: true };
  if (isLoop) return [loop];
  const path = { width, height, isLoop, start, end };
  if (ends.length === 2) return [path];
  // A board that is too narrow for loops may still be toured from end to end.
  const opposite = ({ x, y }: Square): Square => ({ x: width + 1 - x, y: height + 1 - y });
  const first = start ?? (end ? opposite(end) : A1);
  const through = { ...path, start: first, end: end ?? opposite(first) };
  return area(board) % 2 === 0 ? [loop, path, through] : [path, through];
}

/** Tours any parts, each distinct one once. */
function partSolver(problem: Problem, plan: Plan, monitor: Monitor): (part: Part) => Toured {
  const solved = new Map<string, Toured>();
  // Every block is written out, so this keeps the formula as short as that of a search.
  let allowance = Math.max(LEAST_ALLOWANCE, problem.mostSquares);

  function solve(part: Part): Toured {
    const { width, height, isLoop, start, end } = part;
    const key = [width, height, isLoop, start?.x, start?.y, end?.x, end?.y].join();
    let toured = solved.get(key);
    if (!toured) {
      const cut = cutPart(part, plan);
      toured = cut ? joinSides(part, cut) : tourBlock(part);
      solved.set(key, toured);
    }
    return toured;
  }

  function tourBlock(block: Part): Toured {
    allowance -= area(block);
    const route = allowance >= 0 && searchBlock(block, problem, monitor);
    return route || { stuckAt: block.start ?? block.end ?? A1 };
  }

  /** Takes and gives squares in the coordinates of the whole. */
  function tour(side: Side, isLoop: boolean, start?: Square, end?: Square): Toured {
    const { width, height, offset } = side;
    const ends = { start: start && minus(start, offset), end: end && minus(end, offset) };
    const toured = solve({ width, height, isLoop, ...ends });
    return isStuck(toured)
      ? { stuckAt: plus(toured.stuckAt, offset) }
      : { start: plus(toured.start, offset), rule: toured.rule };
  }

  function joinSides({ isLoop, start, end }: Part, cut: Cut): Toured {
    const { near, far, gate } = cut;
    const first = tour(near, isLoop, start, gate ? gate[0] : end);
    if (isStuck(first)) return first;
    const second = gate ? tour(far, false, gate[1], end) : tour(far, true);
    if (isStuck(second)) return second;
    if (!gate) return spliceLoop(first, second, cut, plan, monitor) ?? { stuckAt: second.start };
    const rule = joinRules([first.rule, moveBetween(plan.piece, ...gate), second.rule]);
    return { start: first.start, rule };
  }

  return solve;
}

/** A proof that a block has no tour says nothing of the board. */
function searchBlock(part: Part, whole: Problem, monitor: Monitor): Route | null {
  const { width, height, isLoop, start, end } = part;
  const board = rectangle(width, height, whole.board.piece);
  const block = problemOf({ board, closed: isLoop, start, end, seed: whole.seed });
  const search = (): SearchResult | "gave up" =>
    area(block.board) > MOST_SEARCHED
      ? coverAndMerge(block, monitor, MOST_EFFORT, { skipsProof: true })
      : mergeOrSearchUpTo(block, monitor, MOST_EFFORT);
  const result = monitor.progress.silently(() => findProof(block, monitor) ?? search());
  return result === "gave up" || isProof(result) ? null : wholeRoute(block, result);
}
