// A region is cut in two until its parts are plain or small. Each distinct one is solved once, so
// the work grows with the holes and with the logarithm of the board.

import { area, type Size, sidesOf } from "../../board/board.js";
import { gapBetween, type Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { createRandom } from "../../random.js";
import { ruleSplitter } from "../../route/edit.js";
import { panelSolver } from "../divide/divide.js";
import { MIN_SIDE } from "../divide/panel.js";
import { type Cut, cutsOf } from "./cut.js";
import { joinSides } from "./join.js";
import { solveLeaf } from "./leaf.js";
import { type Box, hasFailed, keyOf, type Region, type Toured } from "./region.js";

/** A region is a leaf up to this size, and to four times as much for each unit of its best cut's cost. */
const LEAF_SQUARES = 300;
const GROWTH_PER_COST = 4;
/** Up to this size, a region whose cut has failed is tried as a leaf, and after each failure to twice as much. */
const RESCUE_SQUARES = 2500;
/** Trouble that outlasts this many other tries is taken to be the board's own. */
const MOST_RETRIES = 8;
/** So is trouble that has cost this much work in leaves with no tour: about a second. */
const MOST_WASTE = 20_000_000;
/** The whole is begun again this often, each time sparing a box twice as wide as a cramped leaf. */
const MOST_SPARED = 3;
const MOST_CRAMPED_SIDE = 500;
/** Leaves of this size are held in memory, however low the limit on boards is. */
const LEAF_ALLOWANCE = 250_000;
const WORK_PER_REGION = 400;

export function regionSolver(problem: Problem, monitor: Monitor): (region: Region) => Toured {
  const { seed } = problem;
  const mostSquares = Math.max(problem.mostSquares, LEAF_ALLOWANCE);
  const solvePlain = panelSolver(createRandom(seed));
  const solved = new Map<string, Toured>();
  const split = ruleSplitter();
  let wasted = 0;
  let covered = 0;
  let whole = 1;

  function asLeaf(region: Region): Toured {
    const before = monitor.work;
    const toured = monitor.progress.silently(() => solveLeaf(region, seed, monitor));
    if (hasFailed(toured)) wasted += monitor.work - before;
    return toured;
  }

  function solve(region: Region): Toured {
    const before = covered;
    const toured = recallOrSolve(region);
    covered = hasFailed(toured) ? before : before + area(region);
    monitor.progress.reached(covered / whole);
    return toured;
  }

  function recallOrSolve(region: Region): Toured {
    const marks = region.holes.length + region.extras.length;
    if (marks === 0 && sidesOf(region).short >= MIN_SIDE) {
      return { start: { x: region.start.x, y: region.start.y }, rule: solvePlain(region) };
    }
    const key = keyOf(region);
    let toured = solved.get(key);
    if (!toured) {
      monitor.charge(WORK_PER_REGION + 4 * marks);
      toured = solveAnew(region);
      solved.set(key, toured);
    }
    return toured;
  }

  function solveAnew(region: Region): Toured {
    const fits = (squares: number): boolean => area(region) <= Math.min(squares, mostSquares);
    if (fits(LEAF_SQUARES)) return asLeaf(region);
    const cuts = cheapestFirst(cutsOf(region));
    const best: Cut | undefined = cuts.next().value;
    if (fits(LEAF_SQUARES * GROWTH_PER_COST ** (best?.cost ?? Number.POSITIVE_INFINITY))) {
      return asLeaf(region);
    }
    if (!best) return { spot: region.start, retries: 0 };
    const before = covered;
    const toured = joinSides(region, best.divide(), solve, split);
    if (!hasFailed(toured) || toured.retries >= MOST_RETRIES || wasted > MOST_WASTE) return toured;

    covered = before;
    const isRescued = fits(RESCUE_SQUARES * 2 ** toured.retries);
    const other: Cut | undefined = isRescued ? undefined : cuts.next().value;
    if (!isRescued && !other) return toured;
    const again = other ? joinSides(region, other.divide(), solve, split) : asLeaf(region);
    return hasFailed(again) ? { ...again, retries: toured.retries + again.retries + 1 } : again;
  }

  return function solveWhole(region): Toured {
    [covered, whole] = [0, area(region)];
    const toured = solve(region);
    if (!hasFailed(toured) || !toured.crampedSide) return toured;
    if (region.spared.length === MOST_SPARED || toured.crampedSide > MOST_CRAMPED_SIDE) {
      // The middle of a large leaf may be far from what is wrong with it.
      const gapTo = (hole: Square): number => gapBetween(hole, toured.spot);
      const [nearest] = region.holes.toSorted((a, b) => gapTo(a) - gapTo(b));
      return { ...toured, spot: nearest ?? toured.spot };
    }
    const box = boxAround(toured.spot, toured.crampedSide, region);
    return solveWhole({ ...region, spared: [...region.spared, box] });
  };
}

function boxAround({ x, y }: Square, reach: number, { width, height }: Size): Box {
  return [
    { x: Math.max(1, x - reach), y: Math.max(1, y - reach) },
    { x: Math.min(width, x + reach), y: Math.min(height, y + reach) },
  ];
}

/** Looks no further than it must: the first cut usually costs nothing. */
function* cheapestFirst(cuts: Iterable<Cut>): Generator<Cut, undefined> {
  const costly: Cut[] = [];
  for (const cut of cuts) {
    if (cut.cost === 0) yield cut;
    else costly.push(cut);
  }
  yield* costly.sort((a, b) => a.cost - b.cost);
}
