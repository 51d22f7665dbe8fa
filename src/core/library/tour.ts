import { badInput, limitExceeded } from "../common/refusal.js";
import { numeral, quote } from "../common/words.js";
import { area, type Board, describeSize } from "../knight/board/board.js";
import { readSquareOn } from "../knight/board/read-square.js";
import { readWindow } from "../knight/board/read-window.js";
import { gridText, stepGrid } from "../knight/notation/grid.js";
import { checkFormatFits } from "../knight/notation/write/format-table.js";
import { writeGif } from "../knight/notation/write/gif.js";
import { downloadText, shortestInput } from "../knight/notation/write/json.js";
import { writePng } from "../knight/notation/write/png.js";
import { drawFigure } from "../knight/picture/figure.js";
import { type Route, squareAt } from "../knight/route/route.js";
import { stepAt } from "../knight/route/window.js";
import { publicStats } from "../knight/stats/stats.js";
import { checkInput } from "./inputs.js";
import { batchesOfSquares } from "./squares.js";
import { dataOf, named } from "./tour-data.js";
import type { Square, Tour, TourData } from "./types.js";

/** `text` builds one string, of up to 17 characters a square. */
const MAX_TEXT_SQUARES = 4_000_000;

function* namedSquares(route: Route, fromStep: number): Generator<Square> {
  for (const batch of batchesOfSquares(route, fromStep)) yield* batch.map(named);
}

/** A picture is one chunk. The copy fills its buffer, so that `.buffer` is the file too. */
function fileOf([chunk]: Iterable<Uint8Array>): Uint8Array<ArrayBuffer> {
  return chunk.slice();
}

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

  const methods: Omit<Tour, keyof TourData> = {
    squareAt: (step) => named(squareAt(route, readStep(step))),
    stepAt: (square) => stepAt(route, readSquareOn(board, square, "square")),
    squares: (fromStep) => namedSquares(route, readStep(fromStep ?? 1)),
    text(input) {
      checkInput("window", input, "window");
      const window = readWindow(board, input);
      if (area(window) <= MAX_TEXT_SQUARES) return gridText(stepGrid(route, window), length);
      throw limitExceeded(
        `${describeSize(window)} is too large for \`text\`: pass a window of at most ${numeral(MAX_TEXT_SQUARES)} squares, such as {x: 1, y: 1, width: 8, height: 8}.`,
      );
    },
    svg() {
      checkFormatFits("SVG", board);
      return drawFigure(board, route);
    },
    png: () => fileOf(writePng(board, route)),
    gif() {
      checkFormatFits("GIF", board);
      return fileOf(writeGif(board, route));
    },
    stats: () => publicStats(board, route),
    json: () => downloadText(shortestInput(board), route.start, formula),
  };
  // `structuredClone` refuses a function, but passes over a property that is not enumerable.
  const tour = { ...data, ...methods };
  for (const name of Object.keys(methods)) Object.defineProperty(tour, name, { enumerable: false });
  return tour;
}
