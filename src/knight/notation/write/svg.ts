import type { Board } from "../../board/board.js";
import { drawFigure } from "../../picture/figure.js";
import type { Route } from "../../route/route.js";

export function* writeSvg(board: Board, route: Route): Generator<Uint8Array> {
  yield new TextEncoder().encode(drawFigure(board, route));
}
