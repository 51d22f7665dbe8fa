import { area, type Board } from "../board/board.js";
import { isKnight } from "../board/piece.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import type { Route } from "../route/route.js";
import { type Rule, ruleOfMoves } from "../route/rule.js";
import { GAVE_UP, guidedBudget, searchTowards, WORK_PER_GUIDED_SQUARE } from "./a-star.js";
import { firstRules, measureToEnd, searchFromEnd } from "./descent.js";
import { boardToSearch, hasFormula, type Journey } from "./journey.js";
import { LeaperSearch } from "./leaper/leaper-search.js";
import { ruleOfLegs } from "./legs.js";
import { plainDistance } from "./plain.js";
import { quickDistances, quickRule } from "./shortcut.js";
import { WallWatch } from "./wall-watch.js";
import { hasWorkspace } from "./workspace.js";

/** Null when no route exists. */
export function fewestMoves(
  journey: Journey,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): number | null {
  const { from, to } = journey;
  if (hasFormula(journey.board)) return plainDistance(journey.board, from, to);
  const board = boardToSearch(journey.board, limits);
  if (!board) return measureToEnd(journey, limits)(from);
  return watched(board, journey, limits, searchedDistance);
}

/** One route with the fewest moves, always the same one. Null when no route exists. */
export function shortestRoute(
  journey: Journey,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): Route | null {
  const board = boardToSearch(journey.board, limits);
  const rule = board ? watched(board, journey, limits, searchedRule) : hugeRule(journey, limits);
  return rule && { start: journey.from, rule };
}

function hugeRule(journey: Journey, limits: CoreLimits): Rule | null {
  const { board, from, to } = journey;
  return isKnight(board.piece)
    ? ruleOfLegs(journey, measureToEnd(journey, limits), limits.monitor)
    : new LeaperSearch(board, limits).rule(from, to);
}

function watched<Answer>(
  board: Board,
  journey: Journey,
  limits: CoreLimits,
  search: (board: Board, journey: Journey, limits: CoreLimits, watch: WallWatch) => Answer | null,
): Answer | null {
  const watch = new WallWatch(board, journey.from, [journey.to], limits.monitor);
  if (watch.goFirst()) return null;
  const answer = search(board, journey, limits, watch);
  if (answer === null) watch.noteNoRoute(journey.to);
  return answer;
}

function searchedDistance(
  board: Board,
  journey: Journey,
  limits: CoreLimits,
  watch: WallWatch,
): number | null {
  const { from, to } = journey;
  const distances = quickDistances(board, from, [to], limits, watch.isCutOff);
  if (distances) return distances[0];
  const moves = guidedSearch(board, journey, limits, watch);
  if (moves !== GAVE_UP) return moves?.length ?? null;
  return searchFromEnd(board, journey, watch.isCutOff)(from);
}

function searchedRule(
  board: Board,
  journey: Journey,
  limits: CoreLimits,
  watch: WallWatch,
): Rule | null {
  const rule = quickRule(board, journey, limits, watch.isCutOff);
  if (rule !== GAVE_UP) return rule;
  const moves = guidedSearch(board, journey, limits, watch);
  if (moves !== GAVE_UP) return moves && ruleOfMoves(board.piece, moves);
  return firstRules(journey, searchFromEnd(board, journey, watch.isCutOff), 1)[0] ?? null;
}

/**
 * A board's first journey pays for all its squares, which covers its tables and any search. A later
 * one pays for what A* visits, and for the squares only if breadth-first search has to follow.
 */
function guidedSearch(
  board: Board,
  { from, to }: Journey,
  { monitor }: CoreLimits,
  watch: WallWatch,
): ReturnType<typeof searchTowards> {
  const { isCutOff } = watch;
  if (!hasWorkspace(board)) {
    monitor?.charge(area(board));
    if (watch.goBeforeTables()) return null;
    return searchTowards(board, from, to, guidedBudget(board), undefined, isCutOff);
  }
  const pay = (squares: number): void => monitor?.charge(squares * WORK_PER_GUIDED_SQUARE);
  const moves = searchTowards(board, from, to, guidedBudget(board), pay, isCutOff);
  if (moves === GAVE_UP) monitor?.charge(area(board));
  return moves;
}
