import { findVisit, readVisit, type VisitInput } from "../../core/distances.js";
import type { Route } from "../../core/routes.js";
import type { Budget } from "../work/budget.js";
import { type SquareList, squareListOf } from "./lists.js";

export interface ShortestVisit {
  readonly order: SquareList;
  readonly route: Route;
}

export function shortestVisit(budget: Budget, input: VisitInput): ShortestVisit | null {
  const limits = budget.coreLimits;
  const visit = findVisit(readVisit(budget.open(input), limits), limits);
  return visit && { order: squareListOf(visit.order), route: visit.route };
}
