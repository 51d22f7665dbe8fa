import { encode } from "fast-png";
import type { Board } from "../../board/board.js";
import type { Spend } from "../../limits.js";
import { drawTour } from "../../picture/tour-picture.js";
import type { Route } from "../../route/route.js";

export function* writePng(board: Board, route: Route, spend?: Spend): Generator<Uint8Array> {
  yield encode({ ...drawTour(board, route, spend), channels: 4 });
}
