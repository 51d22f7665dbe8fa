// From squares to steps: descend the formula, skipping each rule whose box misses the window.
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import type { Route } from "./route.js";
import { moveAt, type Rule, workToOpen } from "./rule.js";

/** A rectangle of squares, with its lower left square at (x, y). */
export interface Window {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function isInWindow(window: Window, { x, y }: Square): boolean {
  return (
    x >= window.x && x < window.x + window.width && y >= window.y && y < window.y + window.height
  );
}

/** The step on each square, row by row from the lower left; 0 where the route does not land. */
export function stepsInWindow(route: Route, window: Window, monitor?: Monitor): Float64Array {
  const { width, height } = window;
  const steps = new Float64Array(width * height);

  function mark(column: number, row: number, step: number): void {
    if (column >= 0 && column < width && row >= 0 && row < height) {
      steps[row * width + column] = step;
    }
  }

  function play(rule: Rule, column: number, row: number, step: number): void {
    monitor?.charge(workToOpen(rule));
    for (const part of rule.parts) {
      const overlaps =
        column + part.maxX >= 0 &&
        column + part.minX < width &&
        row + part.maxY >= 0 &&
        row + part.minY < height;
      if (overlaps) play(part, column, row, step);
      column += part.dx;
      row += part.dy;
      step += part.moves;
    }
    for (let i = 0; i < rule.digits.length; i++) {
      const move = moveAt(rule.digits, i);
      column += rule.piece.dx[move];
      row += rule.piece.dy[move];
      mark(column, row, ++step);
    }
  }

  const startColumn = route.start.x - window.x;
  const startRow = route.start.y - window.y;
  mark(startColumn, startRow, 1);
  play(route.rule, startColumn, startRow, 1);
  return steps;
}

/** The step at which the route lands on a square, or null when it never does. */
export function stepAt(route: Route, { x, y }: Square, monitor?: Monitor): number | null {
  return stepsInWindow(route, { x, y, width: 1, height: 1 }, monitor)[0] || null;
}
