import type { Square } from "../../core/boards.js";
import { type Route, squaresFrom } from "../../core/routes.js";
import type { Budget } from "../work/budget.js";

/** Squares as x, y, x, y…, which costs next to nothing to copy out of a thread. */
export type SquareList = Int32Array;

/** Numbers likewise, with -1 for null. A grid is its rows one after another. */
export type NumberList = Float64Array;

export interface Slice {
  /** From 0. */
  readonly first: number;
  readonly count: number;
}

export function squareListOf(squares: readonly Square[]): SquareList {
  const list = new Int32Array(2 * squares.length);
  squares.forEach(({ x, y }, index) => {
    list[2 * index] = x;
    list[2 * index + 1] = y;
  });
  return list;
}

export function numberListOf(rows: readonly (readonly (number | null)[])[]): NumberList {
  const list = new Float64Array(rows.length * rows[0].length);
  let at = 0;
  for (const row of rows) for (const value of row) list[at++] = value ?? -1;
  return list;
}

export function sliceOfRoute(budget: Budget, route: Route, { first, count }: Slice): SquareList {
  budget.spendWork(count + route.rule.depth);
  return squareListOf(count === 0 ? [] : squaresFrom(route, first + 1, count));
}
