import { area, type Board, isPlain, type Size } from "../board/board.js";
import type { CoreLimits } from "../limits.js";
import type { Route } from "../route/route.js";
import { stepsInWindow } from "../route/window.js";

/** What each line of a magic tour adds up to. */
export function magicSums(size: Size): { row: number; column: number } {
  const mean = (area(size) + 1) / 2;
  return { row: size.width * mean, column: size.height * mean };
}

/** Whether all rows of the numbered board have one sum, and all columns have one. */
export function isMagic(board: Board, route: Route, limits: CoreLimits): boolean | null {
  if (!isPlain(board)) return false;
  if (area(board) > limits.MAX_SEARCH_SQUARES) return null;
  const sumOf = (x: number, y: number, width: number, height: number): number =>
    stepsInWindow(route, { x, y, width, height }, limits.monitor).reduce(
      (sum, step) => sum + step,
      0,
    );
  // The sums are known beforehand, so nearly every tour fails at its first line.
  const { row, column } = magicSums(board);
  for (let y = 1; y <= board.height; y++) if (sumOf(1, y, board.width, 1) !== row) return false;
  for (let x = 1; x <= board.width; x++) if (sumOf(x, 1, 1, board.height) !== column) return false;
  return true;
}
