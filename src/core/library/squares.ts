import { type Square as Position, squareName } from "../knight/board/square.js";
import { type Route, routeLength, squaresFrom } from "../knight/route/route.js";
import type { Square } from "./types.js";

const BATCH_SQUARES = 4096;

/** Only a square off the board has no name, and `AnySquare` is the type for those. */
export function named(square: Position): Square {
  return { x: square.x, y: square.y, name: squareName(square) as string };
}

/** A route's squares in order, a batch at a time, so that a route of any length fits in memory. */
export function* batchesOf(route: Route, fromStep = 1): Generator<Position[]> {
  for (let step = fromStep; step <= routeLength(route); step += BATCH_SQUARES) {
    yield squaresFrom(route, step, BATCH_SQUARES);
  }
}

export function* namedSquares(route: Route, fromStep: number): Generator<Square> {
  for (const batch of batchesOf(route, fromStep)) yield* batch.map(named);
}
