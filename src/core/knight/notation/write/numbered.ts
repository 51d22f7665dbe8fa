// The numbered board, top row first. Each chunk is one window on the route: a few whole rows of a
// narrow board, or a stretch of one row of a wide one.
import { area, type Board, type Size } from "../../board/board.js";
import { forEachHole, holeCount } from "../../board/holes.js";
import type { Monitor } from "../../monitor.js";
import { type Route, routeLength } from "../../route/route.js";
import { stepsInWindow, type Window } from "../../route/window.js";
import { textCellWidth } from "../grid.js";
import { CHUNK_BYTES, digitCount, NEWLINE, putNumber } from "./bytes.js";

const [SPACE, HASH, COMMA, DASH] = [32, 35, 44, 45];

/** Each is a character's code, or 0 for none. */
interface Style {
  readonly hole: number;
  /** Without one, cells are padded to one width. */
  readonly separator: number;
}

/** The chunks of a TXT or CSV file, from the one numbered `first`. */
export function* writeNumbered(
  format: "TXT" | "CSV",
  board: Board,
  route: Route,
  monitor?: Monitor,
  first = 0,
): Generator<Uint8Array> {
  const style = format === "TXT" ? { hole: HASH, separator: 0 } : csvStyle(board, monitor);
  const cellWidth = textCellWidth(routeLength(route));
  for (const window of windowsInReadingOrder(board, cellWidth, first)) {
    monitor?.charge(area(window));
    const endsRows = window.x + window.width > board.width;
    yield chunkOf(stepsInWindow(route, window, monitor), window, endsRows, cellWidth, style);
  }
}

/** Holes are left empty, unless a row or an edge column is all holes: it would be read as a margin. */
function csvStyle(board: Board, monitor?: Monitor): Style {
  monitor?.charge(holeCount(board));
  const { width, height } = board;
  let [left, right, row, inRow, mostInRow] = [0, 0, 0, 0, 0];
  forEachHole(board, (x, y) => {
    if (x === 1) left++;
    if (x === width) right++;
    inRow = y === row ? inRow + 1 : 1;
    row = y;
    mostInRow = Math.max(mostInRow, inRow);
  });
  const hasBlankLine = mostInRow === width || left === height || right === height;
  return { hole: hasBlankLine ? DASH : 0, separator: COMMA };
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

function chunkOf(
  steps: Float64Array,
  { width, height }: Size,
  endsRows: boolean,
  cellWidth: number,
  { hole, separator }: Style,
): Uint8Array {
  const bytes = new Uint8Array(steps.length * cellWidth + height).fill(SPACE);
  let at = 0;
  for (let row = height - 1; row >= 0; row--) {
    for (let column = 0; column < width; column++) {
      const step = steps[row * width + column];
      if (!separator) at += cellWidth;
      else if (step > 0 || hole) at += digitCount(step);
      if (step > 0) putNumber(bytes, at, step);
      else if (hole) bytes[at - 1] = hole;
      if (endsRows && column === width - 1) bytes[at++] = NEWLINE;
      else if (separator) bytes[at++] = separator;
    }
  }
  return bytes.subarray(0, at);
}
