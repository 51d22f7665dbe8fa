import type { Square } from "../board/square.js";
import { type Rule } from "./rule.js";
/** A rule placed on the board. Step 1 is the start, and step k follows k − 1 moves. */
export interface Route {
  readonly start: Square;
  readonly rule: Rule;
}
/** How many squares the route lands on, the start included. */
export declare function routeLength(route: Route): number;
export declare function routeEnd({ start, rule }: Route): Square;
/** The square at a step from 1 to the route's length. */
export declare function squareAt(route: Route, step: number): Square;
/** Up to `limit` squares in order, from a step of 1 or more. It stops at the route's end. */
export declare function squaresFrom(route: Route, fromStep: number, limit: number): Square[];
