// The library's functions about routes through several targets.
import type { VisitInput } from "../knight/input.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { findVisit, readVisit } from "../knight/visit/visit.js";
import { checkInput } from "./inputs.js";
import { type PathSlice, pathOf, walkOf } from "./paths.js";
import { named } from "./squares.js";
import type { PathWalk, ShortestPath, VisitOrder } from "./types.js";

/**
 * One route with the fewest moves that lands on every target, or null when no route exists. In a chess
 * position it takes the pieces on them, which then neither block nor attack.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function shortestVisit(input: VisitInput & PathSlice): (ShortestPath & VisitOrder) | null {
  checkInput("visitPath", input);
  const visit = findVisit(readVisit(input, DEFAULT_CORE_LIMITS), DEFAULT_CORE_LIMITS);
  return visit && { ...pathOf(visit.route, input), order: visit.order.map(named) };
}

/**
 * The route of `shortestVisit`, of any length, with squares that are worked out as they are read.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function walkShortestVisit(input: VisitInput): (PathWalk & VisitOrder) | null {
  checkInput("visit", input);
  const request = readVisit(input, DEFAULT_CORE_LIMITS);
  const visit = findVisit(request, DEFAULT_CORE_LIMITS);
  return visit && { ...walkOf(visit.route, request.board), order: visit.order.map(named) };
}
