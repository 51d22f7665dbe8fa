import type { Board } from "../../board/board.js";
import type { Route } from "../../route/route.js";
import { checkFormatFits, type FileFormat } from "./format-table.js";
import { writeJson } from "./json.js";
import { writeMoves } from "./moves.js";
import { writeCsv, writeText } from "./numbered.js";
import { writePng } from "./png.js";
import { writeSvg } from "./svg.js";

export { checkFormatFits, FILE_FORMATS, type FileFormat } from "./format-table.js";

const WRITERS: Record<FileFormat, (board: Board, route: Route) => Iterable<Uint8Array>> = {
  TXT: writeText,
  CSV: writeCsv,
  MOVES: (_board, route) => writeMoves(route),
  JSON: writeJson,
  SVG: writeSvg,
  PNG: writePng,
};

/**
 * The bytes of a file. A board that is too large is refused at once; all other work waits until a
 * chunk is asked for. Each chunk is the caller's to keep.
 */
export function writeTour(
  format: FileFormat,
  { board, route }: { board: Board; route: Route },
): Iterable<Uint8Array> {
  checkFormatFits(format, board);
  return WRITERS[format](board, route);
}
