import type { Board } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import type { Route } from "../../route/route.js";
import { checkFormatFits, FILE_FORMATS, type FileFormat } from "./format-table.js";
import { writeGif } from "./gif.js";
import { writeJson } from "./json.js";
import { writeMoves } from "./moves.js";
import { writeCsv, writeText } from "./numbered.js";
import { writePng } from "./png.js";
import { writeSvg } from "./svg.js";

type Writer = (
  board: Board,
  route: Route,
  monitor?: Monitor,
  firstChunk?: number,
) => Iterable<Uint8Array>;

const WRITERS: Record<FileFormat, Writer> = {
  TXT: writeText,
  CSV: writeCsv,
  MOVES: (_board, ...rest) => writeMoves(...rest),
  JSON: writeJson,
  SVG: writeSvg,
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
