import type { Monitor } from "../monitor.js";
import type { Route } from "../route/route.js";
import { stepsInWindow, type Window } from "../route/window.js";

/** Step numbers as a diagram shows them, top row first. Null marks a square that has none. */
export type Grid = (number | null)[][];

export function stepGrid(route: Route, window: Window, monitor?: Monitor): Grid {
  const steps = stepsInWindow(route, window, monitor);
  const { width, height } = window;
  return Array.from({ length: height }, (_, row) => {
    const first = (height - 1 - row) * width;
    return Array.from(steps.subarray(first, first + width), (step) => step || null);
  });
}

/** A cell of text is one character wider than the last step's number. */
export function textCellWidth(lastStep: number): number {
  return String(lastStep).length + 1;
}

/** Right-aligned text, with `#` where there is no step. */
export function gridText(grid: Grid, lastStep: number): string {
  const cellWidth = textCellWidth(lastStep);
  return grid
    .map((row) => row.map((step) => String(step ?? "#").padStart(cellWidth)).join(""))
    .join("\n");
}
