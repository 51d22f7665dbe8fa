import { area, type Board, isPlain } from "../board/board.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import type { Route } from "../route/route.js";
import { type Rule, ruleOfMoves } from "../route/rule.js";
import { GAVE_UP, guidedBudget, searchTowards } from "./a-star.js";
import { firstRules, measureToEnd, searchedDescent } from "./descent.js";
import { boardToSearch, type Journey } from "./journey.js";
import { ruleOfLegs } from "./legs.js";
import { plainDistance } from "./plain.js";
import { trySparseFirst } from "./sparse/sparse-first.js";

/** Null when no route exists. */
export function fewestMoves(
  journey: Journey,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): number | null {
  if (isPlain(journey.board)) return plainDistance(journey.board, journey.from, journey.to);
  const board = boardToSearch(journey.board, limits);
  if (!board) return measureToEnd(journey, limits)(journey.from);
  const distances = trySparseFirst(board, journey.from, [journey.to], limits);
  if (distances) return distances[0];
  const moves = guidedSearch(board, journey, limits);
  return (moves === GAVE_UP ? searchedDescent(board, journey)?.distance : moves?.length) ?? null;
}

/** One route with the fewest moves, always the same one. Null when no route exists. */
export function shortestRoute(
  journey: Journey,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): Route | null {
  const board = boardToSearch(journey.board, limits);
  const rule = board
    ? searchedRule(board, journey, limits)
    : ruleOfLegs(journey, measureToEnd(journey, limits), limits.monitor);
  return rule && { start: journey.from, rule };
}

/** Not by legs even where those are quicker: they would be another route than A* has always given. */
function searchedRule(board: Board, journey: Journey, limits: CoreLimits): Rule | null {
  const moves = guidedSearch(board, journey, limits);
  if (moves !== GAVE_UP) return moves && ruleOfMoves(moves);
  const descent = searchedDescent(board, journey);
  return descent && firstRules(descent, 1)[0];
}

/** Pays for the whole board, which covers the search that may have to follow. */
function guidedSearch(
  board: Board,
  { from, to }: Journey,
  limits: CoreLimits,
): ReturnType<typeof searchTowards> {
  limits.monitor?.charge(area(board));
  return searchTowards(board, from, to, guidedBudget(board));
}
