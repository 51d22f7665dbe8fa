import { encode } from "fast-png";
import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { drawTour } from "../../picture/tour-picture.js";
import type { Route } from "../../route/route.js";

export function* writePng(board: Board, route: Route, monitor?: Monitor): Generator<Uint8Array> {
  yield encode({ ...drawTour(board, route, monitor), channels: 4 });
}
