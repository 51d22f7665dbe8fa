import { encode } from "fast-png";
import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { Palette } from "../../picture/palette.js";
import { drawTour } from "../../picture/tour-picture.js";
import type { Route } from "../../route/route.js";

/** In pixels: sharp on a card of the gallery, at two pixels to a point. */
const THUMBNAIL_SIDE = 480;

export function* writePng(board: Board, route: Route, monitor?: Monitor): Generator<Uint8Array> {
  yield encode({ ...drawTour(board, route, monitor), channels: 4 });
}

/** Most of a picture's cost is in packing its bytes, and a palette leaves a quarter of them. */
export function writeThumbnail(board: Board, route: Route, monitor?: Monitor): Uint8Array {
  const raster = drawTour(board, route, monitor, THUMBNAIL_SIDE);
  const palette = new Palette();
  const colours = palette.colours.map((colour) => [...colour]);
  return encode({ ...raster, data: palette.indicesOf(raster), channels: 1, palette: colours });
}
