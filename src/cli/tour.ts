// The command `tour`.

import { extname } from "node:path";
import type { Board } from "../core/boards.js";
import { DEFAULT_CORE_LIMITS } from "../core/boards.js";
import { badInput, listed } from "../core/messages.js";
import {
  checkFormatFits,
  FILE_FORMATS,
  type FileFormat,
  FORMAT_NAMES,
  writeTour,
} from "../core/notation.js";
import { publicStats, type Route, routeLength, solveAndVerify } from "../core/routes.js";
import { checkInput, readTimeLimit, readTourRequest } from "../core/solvers.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { boardOf, STANDARD_STREAM } from "./input.js";
import { withOptionNames } from "./option-names.js";
import type { BoardOptions, SquareStyleOptions } from "./options.js";
import { print, printJson } from "./print.js";
import { ProgressBar } from "./progress.js";
import { inputOf } from "./request-flags.js";
import { checkWritable, save } from "./save.js";
import { joinedSquares, readSquareStyle, styleOptionIn, type WriteSquare } from "./square-style.js";

export interface TourOptions extends BoardOptions, SquareStyleOptions {
  readonly format?: FileFormat;
  readonly output?: string;
}

interface FoundTour {
  readonly board: Board;
  readonly route: Route;
}

const NEWLINE = 10;

export async function tour(options: TourOptions): Promise<ExitCode> {
  const { json } = options;
  const input = { ...inputOf("tour", options), board: await boardOf(options) };
  checkInput("tour", input);
  const request = readTourRequest(input, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "tour");
  const file = options.output === STANDARD_STREAM ? undefined : options.output;
  const format = chosenFormat(options, file);
  const style = styleOptionIn(options) ? readSquareStyle(options, request.board, " ") : undefined;
  checkFormatFits(format, request.board);
  if (file !== undefined) checkWritable(file);

  const bar = new ProgressBar(`Searching for up to ${timeLimitSeconds} s`);
  const onProgress = (fraction: number): void => bar.show(fraction);
  const answer = solveAndVerify(request, { timeLimitSeconds, onProgress });
  bar.clear();
  if (answer.outcome !== "FOUND") {
    const reason = withOptionNames(answer.reason);
    if (json) await printJson({ outcome: answer.outcome, reason });
    else console.error(reason);
    return answer.outcome === "IMPOSSIBLE" ? EXIT.no : EXIT.undecided;
  }

  const found = { board: request.board, route: answer.route };
  const chunks = style ? writeList(found.route, style) : writeTour(format, found);
  if (file !== undefined) await save(file, withProgress(chunks, format, found));
  else if (!json) await print(process.stdout.isTTY ? chunks : withProgress(chunks, format, found));
  if (json) {
    const document = JSON.parse(Buffer.concat([...writeTour("JSON", found)]).toString());
    await printJson({
      outcome: answer.outcome,
      ...document,
      stats: publicStats(found.board, found.route),
    });
  }
  return EXIT.success;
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

function printedFormat({ json, format = json ? "JSON" : "TXT" }: TourOptions): FileFormat {
  if (json && format !== "JSON") {
    throw badInput(
      `--json and --format ${format.toLowerCase()} would both be printed: leave one out, or add --output.`,
    );
  }
  if ((format === "PNG" || format === "GIF") && process.stdout.isTTY) {
    throw badInput(
      `A terminal cannot show a ${format}: add --output tour${endingOf(format)}, or redirect it.`,
    );
  }
  return format;
}

function endingOf(format: FileFormat): string {
  return `.${FILE_FORMATS[format].extension}`;
}

function formatNamedBy(file: string): FileFormat | undefined {
  // The last that fits, so that .moves.txt is not taken for .txt.
  return FORMAT_NAMES.findLast((name) => file.toLowerCase().endsWith(endingOf(name)));
}

function formatOf(file: string): FileFormat {
  const format = extname(file) === "" ? "TXT" : formatNamedBy(file);
  if (format) return format;
  throw badInput(
    `The ending of ${JSON.stringify(file)} names no format: add --format, or use ${listed(FORMAT_NAMES.map(endingOf), "or")}.`,
  );
}

function* writeList(route: Route, write: WriteSquare): Generator<Uint8Array> {
  for (const text of joinedSquares(route, "\n", write)) yield Buffer.from(text);
  yield Buffer.from("\n");
}

/** Only the line-by-line formats can take long, so progress is the share of lines written. */
function* withProgress(
  chunks: Iterable<Uint8Array>,
  format: FileFormat,
  found: FoundTour,
): Generator<Uint8Array> {
  const { height } = found.board;
  const lineCounts: Partial<Record<FileFormat, number>> = {
    TXT: height,
    CSV: height,
    MOVES: routeLength(found.route),
  };
  const lines = lineCounts[format];
  const bar = new ProgressBar("Writing");
  let written = 0;
  try {
    for (const chunk of chunks) {
      if (lines && bar.isEnabled) {
        for (let i = 0; i < chunk.length; i++) if (chunk[i] === NEWLINE) written++;
        bar.show(Math.min(1, written / lines));
      }
      yield chunk;
    }
  } finally {
    bar.clear();
  }
}
