import { area, type Board, isPlain } from "../board/board.js";
import type { CoreLimits } from "../limits.js";
import type { Route } from "../route/route.js";
import { stepsInWindow } from "../route/window.js";

/** Whether all rows of the numbered board have one sum, and all columns have one. */
export function isMagic(board: Board, route: Route, limits: CoreLimits): boolean | null {
  if (!isPlain(board)) return false;
  if (area(board) > limits.MAX_SEARCH_SQUARES) return null;
  // Every line has to have the board's mean, so nearly every tour fails at its first.
  const hasMean = (x: number, y: number, width: number, height: number): boolean => {
    const steps = stepsInWindow(route, { x, y, width, height }, limits.monitor);
    const sum = steps.reduce((total, step) => total + step, 0);
    return 2 * sum === width * height * (area(board) + 1);
  };
  for (let y = 1; y <= board.height; y++) if (!hasMean(1, y, board.width, 1)) return false;
  for (let x = 1; x <= board.width; x++) if (!hasMean(x, 1, 1, board.height)) return false;
  return true;
}
