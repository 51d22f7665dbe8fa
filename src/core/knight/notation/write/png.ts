import { encode } from "fast-png";
import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { drawTour } from "../../picture/tour-picture.js";
import type { Route } from "../../route/route.js";

/** In pixels: sharp on a card of the gallery, at two pixels to a point. */
const THUMBNAIL_SIDE = 480;

export function* writePng(board: Board, route: Route, monitor?: Monitor): Generator<Uint8Array> {
  yield encode({ ...drawTour(board, route, monitor), channels: 4 });
}

export function writeThumbnail(board: Board, route: Route, monitor?: Monitor): Uint8Array {
  return encode({ ...drawTour(board, route, monitor, THUMBNAIL_SIDE), channels: 4 });
}
