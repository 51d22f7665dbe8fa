import { badInput, limitExceeded } from "../common/refusal.js";
import { numeral, quote } from "../common/words.js";
import { area, type Board, describeSize } from "../knight/board/board.js";
import { readSquareOn } from "../knight/board/read-square.js";
import { readWindow } from "../knight/board/read-window.js";
import { gridText, stepGrid } from "../knight/notation/grid.js";
import { writeTour } from "../knight/notation/write/formats.js";
import { downloadText, shortestInput } from "../knight/notation/write/json.js";
import { type Route, squareAt } from "../knight/route/route.js";
import { stepAt } from "../knight/route/window.js";
import { publicStats } from "../knight/stats/stats.js";
import { checkInput } from "./inputs.js";
import { batchesOf, named, namedSquares } from "./squares.js";
import { dataOf } from "./tour-data.js";
import type { FileFormat, Tour, TourData } from "./types.js";

/** `text` builds one string, of up to 17 characters a square. */
const MAX_TEXT_SQUARES = 4_000_000;

/** The public face of a verified route. */
export function tourOf(board: Board, route: Route, formula: string): Tour {
  const data = dataOf(board, route, formula);
  const { length } = data;

  function readStep(step: number): number {
    if (Number.isInteger(step) && step >= 1 && step <= length) return step;
    throw badInput(
      `Step ${quote(step)} is not in this tour: use a whole number from 1 to ${numeral(length)}.`,
    );
  }

  /** A picture is one chunk. The copy fills its buffer, so that `.buffer` is the file too. */
  function picture(format: FileFormat): Uint8Array<ArrayBuffer> {
    const [chunk] = writeTour(format, { board, route });
    return chunk.slice();
  }

  const methods: Omit<Tour, keyof TourData> = {
    squareAt: (step) => named(squareAt(route, readStep(step))),
    stepAt: (square) => stepAt(route, readSquareOn(board, square, "square")),
    squares: (fromStep) => namedSquares(route, readStep(fromStep ?? 1)),
    batches: () => batchesOf(route),
    text(input) {
      checkInput("window", input, "window");
      const window = readWindow(board, input);
      if (area(window) <= MAX_TEXT_SQUARES) return gridText(stepGrid(route, window), length);
      throw limitExceeded(
        `${describeSize(window)} is too large for \`text\`: pass a window of at most ${numeral(MAX_TEXT_SQUARES)} squares, such as {x: 1, y: 1, width: 8, height: 8}.`,
      );
    },
    svg: () => new TextDecoder().decode(picture("SVG")),
    png: () => picture("PNG"),
    gif: () => picture("GIF"),
    chunks(format) {
      checkInput("format", format, "format");
      return writeTour(format, { board, route });
    },
    stats: () => publicStats(board, route),
    json: () => downloadText(shortestInput(board), route.start, formula),
  };
  // `structuredClone` refuses a function, but passes over a property that is not enumerable.
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(data, name, { value, writable: true, configurable: true });
  }
  return data as Tour;
}
