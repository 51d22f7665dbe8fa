import type { Square } from "../knight/board/square.js";
import { type Route, routeLength, squaresFrom } from "../knight/route/route.js";

const BATCH_SQUARES = 4096;

/** A route's squares in order, a batch at a time, so that a route of any length fits in memory. */
export function* batchesOfSquares(route: Route, fromStep = 1): Generator<Square[]> {
  for (let step = fromStep; step <= routeLength(route); step += BATCH_SQUARES) {
    yield squaresFrom(route, step, BATCH_SQUARES);
  }
}
