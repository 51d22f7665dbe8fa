// A shortest route as the library gives it: as a list, or as a walk of any length.
import { badInput, limitExceeded } from "../common/refusal.js";
import { numeral } from "../common/words.js";
import { type AnyBoard, isInfinite } from "../knight/board/board.js";
import { type Route, routeLength, squaresFrom } from "../knight/route/route.js";
import { batchesOf, named } from "./squares.js";
import type { PathInput, PathWalk, ShortestPath } from "./types.js";

/** Each is an object with a name, of about 100 bytes. */
const MAX_PATH_SQUARES = 1_000_000;

export type PathSlice = Pick<PathInput, "fromStep" | "limit">;

export function pathOf(route: Route, slice: PathSlice): ShortestPath {
  const length = routeLength(route);
  const fromStep = slice.fromStep ?? 1;
  if (fromStep > length) {
    throw badInput(
      `\`fromStep\` is ${fromStep}, past the route's end: use 1 to ${numeral(length)}.`,
    );
  }
  const count = Math.min(slice.limit ?? length, length - fromStep + 1);
  if (count > MAX_PATH_SQUARES) {
    throw limitExceeded(
      `The route has ${numeral(length)} squares, and one call gives ${numeral(MAX_PATH_SQUARES)} at most: read it in parts with \`fromStep\` and \`limit\`.`,
    );
  }
  return { moves: length - 1, squares: squaresFrom(route, fromStep, count).map(named) };
}

export function walkOf(route: Route, board: AnyBoard): PathWalk {
  const size = isInfinite(board) ? null : { width: board.width, height: board.height };
  return { moves: route.rule.moves, size, batches: () => batchesOf(route) };
}
