// What is known about each format without loading its writer.

import { badInput, limitExceeded } from "../../../common/refusal.js";
import { listed, numeral } from "../../../common/words.js";
import { area, describeSize, type Size } from "../../board/board.js";

const TEXT_TYPE = "text/plain; charset=utf-8";
const JSON_TYPE = "application/json; charset=utf-8";
const SVG_TYPE = "image/svg+xml; charset=utf-8";

/** A format `streams` if it comes in small chunks, each of which can be made without those before it. */
export const FILE_FORMATS = {
  TXT: { extension: "txt", contentType: TEXT_TYPE, streams: true, maxSquares: 1e8 },
  CSV: { extension: "csv", contentType: "text/csv; charset=utf-8", streams: true, maxSquares: 1e8 },
  MOVES: { extension: "moves.txt", contentType: TEXT_TYPE, streams: true, maxSquares: 1e8 },
  JSON: { extension: "json", contentType: JSON_TYPE, streams: false, maxSquares: Infinity },
  SVG: { extension: "svg", contentType: SVG_TYPE, streams: false, maxSquares: 250_000 },
  PNG: { extension: "png", contentType: "image/png", streams: false, maxSquares: Infinity },
  // At the fastest pace that browsers keep to, the walk then takes 50 seconds.
  GIF: { extension: "gif", contentType: "image/gif", streams: false, maxSquares: 2500 },
};

export type FileFormat = keyof typeof FILE_FORMATS;
export const FORMAT_NAMES = Object.keys(FILE_FORMATS) as readonly FileFormat[];

export function checkFormatFits(format: FileFormat, size: Size): void {
  const fits = (name: FileFormat): boolean => area(size) <= FILE_FORMATS[name].maxSquares;
  if (fits(format)) return;
  throw limitExceeded(
    `The ${describeSize(size)} board is too large for ${format}, which holds up to ${numeral(FILE_FORMATS[format].maxSquares)} squares: use ${listed(FORMAT_NAMES.filter(fits), "or")}.`,
  );
}

/** What a JSON download says of itself. */
export const DOWNLOAD_FORMAT = "knightroute-tour";
/**
 * Every later release has to read each released version. A reader of version 1 alone would pass over
 * the board's piece, so a file with another piece has a version that it refuses.
 */
export const DOWNLOAD_VERSIONS = { knight: 1, anyPiece: 2 } as const;

export const PICTURE_FORMATS = ["SVG", "PNG", "GIF"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const PUZZLE_FORMATS = ["TXT", "CSV", "JSON", "SVG", "PNG"] as const;
export type PuzzleFormat = (typeof PUZZLE_FORMATS)[number];

export function checkPuzzleFormat(format: FileFormat): asserts format is PuzzleFormat {
  if (PUZZLE_FORMATS.some((name) => name === format)) return;
  throw badInput(`A puzzle cannot be written as ${format}: use ${listed(PUZZLE_FORMATS, "or")}.`);
}

/** What a puzzle's JSON says of itself. */
export const PUZZLE_DOWNLOAD = { format: "knightroute-puzzle", version: 1 } as const;
