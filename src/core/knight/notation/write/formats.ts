import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import { drawFigure } from "../../picture/figure.js";
import type { Route } from "../../route/route.js";
import { checkFormatFits, FILE_FORMATS, type FileFormat } from "./format-table.js";
import { writeGif } from "./gif.js";
import { writeJson } from "./json.js";
import { writeNames } from "./names.js";
import { writeNumbered } from "./numbered.js";
import { writePng } from "./png.js";

type Writer = (
  board: Board,
  route: Route,
  monitor?: Monitor,
  firstChunk?: number,
) => Iterable<Uint8Array>;

const WRITERS: Record<FileFormat, Writer> = {
  TXT: (...rest) => writeNumbered("TXT", ...rest),
  CSV: (...rest) => writeNumbered("CSV", ...rest),
  MOVES: (_board, ...rest) => writeNames(...rest),
  JSON: writeJson,
  *SVG(board, route, monitor) {
    yield new TextEncoder().encode(drawFigure(board, route, monitor));
  },
  PNG: writePng,
  GIF: writeGif,
};

/**
 * The bytes of a file. A board that is too large is refused at once; all other work waits until a
 * chunk is asked for. Each chunk is the caller's to keep. A format that `streams` can begin at any
 * chunk, and the others are one chunk.
 */
export function writeTour(
  format: FileFormat,
  { board, route }: { board: Board; route: Route },
  monitor?: Monitor,
  firstChunk = 0,
): Iterable<Uint8Array> {
  checkFormatFits(format, board);
  if (firstChunk > 0 && !FILE_FORMATS[format].streams) return [];
  return WRITERS[format](board, route, monitor, firstChunk);
}
