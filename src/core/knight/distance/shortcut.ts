// On a board that could be searched square by square, the methods for huge boards are often much
// cheaper. They get a try first.
import { area, type Board } from "../board/board.js";
import { holeCount } from "../board/holes.js";
import { isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import type { CoreLimits } from "../limits.js";
import { Monitor } from "../monitor.js";
import type { Rule } from "../route/rule.js";
import { Stop } from "../stop.js";
import { GAVE_UP } from "./a-star.js";
import type { Journey, Targets } from "./journey.js";
import { BridgeSearch } from "./leaper/bridge-search.js";
import { SearchTooLong } from "./sparse/leaping-sweep.js";
import { SparseSearch } from "./sparse/sparse-search.js";
import type { IsCutOff } from "./wall-watch.js";

/** With fewer squares than this for each hole or target, searching the board itself is as quick. */
const SQUARES_PER_HOLE = 1000;
const SQUARES_PER_TARGET = 64;
/** What a try may cost, as a share of searching the board. */
const ALLOWANCE = 1 / 4;

function isWorthATry(board: Board, targets: number): boolean {
  return area(board) >= SQUARES_PER_HOLE * holeCount(board) + SQUARES_PER_TARGET * targets;
}

/** The fewest moves from a free square to each target. Null if they do not come cheaply. */
export function quickDistances(
  board: Board,
  origin: Square,
  targets: Targets,
  limits: CoreLimits,
  isCutOff?: IsCutOff,
): (number | null)[] | null {
  if (!isWorthATry(board, targets.length)) return null;
  const allowance = area(board) * ALLOWANCE;
  if (isKnight(board.piece))
    return sweepWithin(allowance, board, origin, targets, limits, isCutOff);
  const search = new BridgeSearch(board, allowance, limits.monitor, isCutOff);
  const distances: (number | null)[] = [];
  for (let i = 0; i < targets.length; i++) {
    const distance = search.distance(origin, targets.at(i) as Square);
    if (distance === GAVE_UP) return null;
    distances.push(distance);
  }
  return distances;
}

/** The knight has no quick rule: it would differ from the one that A* gives, which must never change. */
export function quickRule(
  board: Board,
  { from, to }: Journey,
  limits: CoreLimits,
  isCutOff: IsCutOff,
): Rule | null | typeof GAVE_UP {
  if (isKnight(board.piece) || !isWorthATry(board, 1)) return GAVE_UP;
  return new BridgeSearch(board, area(board) * ALLOWANCE, limits.monitor, isCutOff).rule(from, to);
}

function sweepWithin(
  allowance: number,
  board: Board,
  origin: Square,
  targets: Targets,
  { monitor = new Monitor() }: CoreLimits,
  isCutOff: IsCutOff = () => false,
): (number | null)[] | null {
  const flood = (): void => {
    if (isCutOff()) throw new Stop("out of ration");
  };
  const sweep = (): (number | null)[] =>
    new SparseSearch(board, monitor).distances(origin, targets);
  try {
    const distances = monitor.ration(allowance, () => monitor.supervised(flood, sweep));
    if (distances !== "out of ration") return distances;
    return isCutOff() ? new Array(targets.length).fill(null) : null;
  } catch (error) {
    if (error instanceof SearchTooLong) return null;
    throw error;
  }
}
