import type { Piece, Square } from "../../core/boards.js";
import { findVisit, readVisit, type VisitInput } from "../../core/distances.js";
import { readFormula, writeFormula } from "../../core/routes.js";
import type { Budget } from "../work/budget.js";
import { type Slice, type SquareList, sliceOfRoute, squareListOf } from "./lists.js";

export interface ShortestVisit {
  readonly moves: number;
  readonly order: SquareList;
  /** As text, since copying the rules of a thousand long legs out of a thread would hold the event loop. */
  readonly route: { readonly piece: Piece; readonly start: Square; readonly formula: string };
}

/** A leg has a few rules at each level of the formula. */
const WORK_PER_LEVEL_WRITTEN = 80;
const WORK_PER_CHARACTER_READ = 1.5;

export function shortestVisit(budget: Budget, input: VisitInput): ShortestVisit | null {
  const limits = budget.coreLimits;
  const visit = findVisit(readVisit(budget.open(input), limits), limits);
  if (!visit) return null;
  const { start, rule } = visit.route;
  budget.spendWork(visit.order.length * rule.depth * WORK_PER_LEVEL_WRITTEN);
  return {
    moves: rule.moves,
    order: squareListOf(visit.order),
    route: { piece: rule.piece, start, formula: writeFormula(rule) },
  };
}

export function visitSquares(
  budget: Budget,
  { piece, start, formula }: ShortestVisit["route"],
  slice: Slice,
): SquareList {
  budget.spendWork(Math.ceil(formula.length * WORK_PER_CHARACTER_READ));
  return sliceOfRoute(budget, { start, rule: readFormula(piece, formula) }, slice);
}
