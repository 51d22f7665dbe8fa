// The numbered board, top row first. Each chunk is one window on the route: a few whole rows of a
// narrow board, or a stretch of one row of a wide one.
import type { Board, Size } from "../../board/board.js";
import { area } from "../../board/board.js";
import { forEachHole, holeCount } from "../../board/holes.js";
import type { Monitor } from "../../monitor.js";
import { type Route, routeLength } from "../../route/route.js";
import { stepsInWindow, type Window } from "../../route/window.js";
import { textCellWidth } from "../grid.js";
import { CHUNK_BYTES, digitCount, NEWLINE, putNumber } from "./bytes.js";

const [SPACE, HASH, COMMA, DASH] = [32, 35, 44, 45];

export function* writeText(
  size: Size,
  route: Route,
  monitor?: Monitor,
  firstChunk = 0,
): Generator<Uint8Array> {
  const cellWidth = textCellWidth(routeLength(route));
  for (const window of windowsInReadingOrder(size, cellWidth, firstChunk)) {
    monitor?.charge(area(window));
    yield textChunk(
      stepsInWindow(route, window, monitor),
      window,
      endsRows(size, window),
      cellWidth,
    );
  }
}

export function* writeCsv(
  board: Board,
  route: Route,
  monitor?: Monitor,
  firstChunk = 0,
): Generator<Uint8Array> {
  const cellWidth = textCellWidth(routeLength(route));
  monitor?.charge(holeCount(board));
  const marksHoles = hasBlankLine(board);
  for (const window of windowsInReadingOrder(board, cellWidth, firstChunk)) {
    monitor?.charge(area(window));
    const steps = stepsInWindow(route, window, monitor);
    yield csvChunk(steps, window, endsRows(board, window), cellWidth, marksHoles);
  }
}

/** Whether a row or an edge column is all holes. Left empty, it would be read as a margin. */
function hasBlankLine(board: Board): boolean {
  const { width, height } = board;
  let [left, right, row, inRow, mostInRow] = [0, 0, 0, 0, 0];
  forEachHole(board, (x, y) => {
    if (x === 1) left++;
    if (x === width) right++;
    inRow = y === row ? inRow + 1 : 1;
    row = y;
    mostInRow = Math.max(mostInRow, inRow);
  });
  return mostInRow === width || left === height || right === height;
}

function* windowsInReadingOrder(size: Size, cellWidth: number, first: number): Generator<Window> {
  const cells = Math.floor(CHUNK_BYTES / cellWidth);
  const rows = Math.max(1, Math.floor(cells / size.width));
  const across = Math.ceil(size.width / cells);
  for (let index = first; index < across * Math.ceil(size.height / rows); index++) {
    const top = size.height - rows * Math.floor(index / across);
    const x = 1 + cells * (index % across);
    const height = Math.min(rows, top);
    yield { x, y: top - height + 1, width: Math.min(cells, size.width - x + 1), height };
  }
}

function endsRows(size: Size, window: Window): boolean {
  return window.x + window.width > size.width;
}

function textChunk(
  steps: Float64Array,
  { width, height }: Size,
  withNewlines: boolean,
  cellWidth: number,
): Uint8Array {
  const bytes = new Uint8Array(steps.length * cellWidth + (withNewlines ? height : 0)).fill(SPACE);
  let at = 0;
  for (let row = height - 1; row >= 0; row--) {
    for (let column = 0; column < width; column++) {
      const step = steps[row * width + column];
      at += cellWidth;
      if (step > 0) putNumber(bytes, at, step);
      else bytes[at - 1] = HASH;
    }
    if (withNewlines) bytes[at++] = NEWLINE;
  }
  return bytes;
}

function csvChunk(
  steps: Float64Array,
  { width, height }: Size,
  withNewlines: boolean,
  cellWidth: number,
  marksHoles: boolean,
): Uint8Array {
  const bytes = new Uint8Array(steps.length * cellWidth);
  let at = 0;
  for (let row = height - 1; row >= 0; row--) {
    for (let column = 0; column < width; column++) {
      const step = steps[row * width + column];
      if (step > 0) {
        at += digitCount(step);
        putNumber(bytes, at, step);
      } else if (marksHoles) bytes[at++] = DASH;
      bytes[at++] = COMMA;
    }
    if (withNewlines) bytes[at - 1] = NEWLINE;
  }
  return bytes.subarray(0, at);
}
