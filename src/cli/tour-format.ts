// Which format a command writes, from its options and the name of its file.

import { extname } from "node:path";
import { badInput, listed } from "../core/messages.js";
import { FILE_FORMATS, type FileFormat, FORMAT_NAMES } from "../core/notation.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import { styleOptionIn } from "./square-style.js";

export interface TourOptions extends BoardOptions, SquareStyleOptions {
  readonly format?: FileFormat;
  readonly output?: string;
  readonly all?: boolean;
  readonly limit?: number;
}

export function chosenFormat(options: TourOptions, file: string | undefined): FileFormat {
  const styleOption = styleOptionIn(options);
  if (!styleOption) {
    return file === undefined ? printedFormat(options) : (options.format ?? formatOf(file));
  }
  const named = file === undefined ? (options.json ? "JSON" : "TXT") : formatNamedBy(file);
  const format = options.format ?? (named === undefined || named === "TXT" ? "MOVES" : named);
  if (format === "MOVES" && !(options.json && file === undefined)) return format;
  throw badInput(
    `${styleOption} is for a list of squares, which ${format === "MOVES" ? "JSON" : format} is not: leave it out, or use --format moves${options.json ? " with --output" : ""}.`,
  );
}

/** `noun` is what the command writes. */
export function printedFormat(
  { json, format = json ? "JSON" : "TXT" }: TourOptions,
  noun = "tour",
): FileFormat {
  if (json && format !== "JSON") {
    throw badInput(
      `--json and --format ${format.toLowerCase()} would both be printed: leave one out, or add --output.`,
    );
  }
  if ((format === "PNG" || format === "GIF") && process.stdout.isTTY) {
    throw badInput(
      `A terminal cannot show a ${format}: add --output ${noun}${endingOf(format)}, or redirect it.`,
    );
  }
  return format;
}

function endingOf(format: FileFormat): string {
  return `.${FILE_FORMATS[format].extension}`;
}

export function formatNamedBy(file: string): FileFormat | undefined {
  // The last that fits, so that .moves.txt is not taken for .txt.
  return FORMAT_NAMES.findLast((name) => file.toLowerCase().endsWith(endingOf(name)));
}

export function formatOf(file: string, formats = FORMAT_NAMES): FileFormat {
  const format = extname(file) === "" ? "TXT" : formatNamedBy(file);
  if (format && formats.includes(format)) return format;
  throw badInput(
    `The ending of ${JSON.stringify(file)} names no ${format ? "format for this" : "format"}: add --format, or use ${listed(formats.map(endingOf), "or")}.`,
  );
}
