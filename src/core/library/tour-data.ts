import type { Board } from "../knight/board/board.js";
import { isKnightMove } from "../knight/board/moves.js";
import { type Square as Position, squareName } from "../knight/board/square.js";
import { shortestInput } from "../knight/notation/write/json.js";
import { type Route, routeEnd, routeLength } from "../knight/route/route.js";
import type { Square, TourData } from "./types.js";

export function named({ x, y }: Position): Square {
  return { x, y, name: squareName({ x, y }) as string };
}

export function dataOf(board: Board, route: Route, formula: string): TourData {
  const end = routeEnd(route);
  return {
    board: shortestInput(board),
    length: routeLength(route),
    start: named(route.start),
    end: named(end),
    closed: isKnightMove(route.start, end),
    formula,
  };
}
