import { area, type Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { drawFigure } from "../../picture/figure.js";
import type { Route } from "../../route/route.js";

const WORK_PER_SQUARE = 50;

export function* writeSvg(board: Board, route: Route, monitor?: Monitor): Generator<Uint8Array> {
  monitor?.charge(WORK_PER_SQUARE * area(board));
  yield new TextEncoder().encode(drawFigure(board, route));
}
