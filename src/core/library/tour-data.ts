import type { Board } from "../knight/board/board.js";
import { isMove } from "../knight/board/piece.js";
import { shortestInput } from "../knight/notation/write/json.js";
import { type Route, routeEnd, routeLength } from "../knight/route/route.js";
import { publicPiece } from "./piece.js";
import { named } from "./squares.js";
import type { TourData } from "./types.js";

export function dataOf(board: Board, route: Route, formula: string): TourData {
  const end = routeEnd(route);
  return {
    board: shortestInput(board),
    size: { width: board.width, height: board.height },
    piece: publicPiece(board.piece),
    length: routeLength(route),
    start: named(route.start),
    end: named(end),
    closed: isMove(board.piece, route.start, end),
    formula,
  };
}
