// What is known about each format without loading its writer. docs/reference/files.md describes
// them.

import { limitExceeded } from "../../../common/refusal.js";
import { listed, numeral } from "../../../common/words.js";
import { area, describeSize, type Size } from "../../board/board.js";

export const FORMAT_NAMES = ["TXT", "CSV", "MOVES", "JSON", "SVG", "PNG", "GIF"] as const;
export type FileFormat = (typeof FORMAT_NAMES)[number];

export interface FormatDetails {
  readonly extension: string;
  readonly contentType: string;
  /** Whether the file comes in small chunks, each of which can be made without those before it. */
  readonly streams: boolean;
}

export const FILE_FORMATS: Record<FileFormat, FormatDetails> = {
  TXT: { extension: "txt", contentType: "text/plain; charset=utf-8", streams: true },
  CSV: { extension: "csv", contentType: "text/csv; charset=utf-8", streams: true },
  MOVES: { extension: "moves.txt", contentType: "text/plain; charset=utf-8", streams: true },
  JSON: { extension: "json", contentType: "application/json; charset=utf-8", streams: false },
  SVG: { extension: "svg", contentType: "image/svg+xml; charset=utf-8", streams: false },
  PNG: { extension: "png", contentType: "image/png", streams: false },
  GIF: { extension: "gif", contentType: "image/gif", streams: false },
};

const MAX_SQUARES: Record<FileFormat, number> = {
  TXT: 1e8,
  CSV: 1e8,
  MOVES: 1e8,
  JSON: Infinity,
  SVG: 250_000,
  PNG: Infinity,
  // At the fastest pace that browsers keep to, the walk then takes 50 seconds.
  GIF: 2500,
};

export function checkFormatFits(format: FileFormat, size: Size): void {
  if (area(size) <= MAX_SQUARES[format]) return;
  const fitting = Object.entries(MAX_SQUARES).filter(([, most]) => area(size) <= most);
  const names = fitting.map(([name]) => name);
  throw limitExceeded(
    `The ${describeSize(size)} board is too large for ${format}, which holds up to ${numeral(MAX_SQUARES[format])} squares: use ${listed(names, "or")}.`,
  );
}

/** What a JSON download says of itself. Every later release has to read each released version. */
export const DOWNLOAD_HEADER = { format: "knightroute-tour", version: 1 } as const;
