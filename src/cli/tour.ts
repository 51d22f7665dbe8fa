// The command `tour`, for one tour or for all.

import { defaultSeconds } from "../core/boards.js";
import {
  type AllToursInput,
  checkFormat,
  type FileFormat,
  findTour,
  searchTours,
  type Tour,
  type TourInput,
  type TourResult,
} from "../core/index.js";
import { badInput } from "../core/messages.js";
import { FILE_FORMATS } from "../core/notation.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { STANDARD_STREAM } from "./input.js";
import { print, printJson } from "./print.js";
import { ProgressBar } from "./progress-bar.js";
import { reportNone } from "./report-none.js";
import { checkWritable, save } from "./save.js";
import { listSquares, readSquareStyle, styleOptionIn } from "./square-style.js";
import { chosenFormat, type TourOptions } from "./tour-format.js";

const NEWLINE = 10;
/** A list is written in batches, each when it is this long or this old. */
const BATCH = { characters: 65_536, milliseconds: 50 };

export async function tour(input: TourInput, options: TourOptions): Promise<ExitCode> {
  const file = fileOf(options);
  const format = chosenFormat(options, file);
  checkFormat(format, input.board);
  const style = styleOptionIn(options) && readSquareStyle(options, " ");

  const seconds = input.timeLimitSeconds ?? defaultSeconds("tour");
  const bar = new ProgressBar(`Searching for up to ${seconds} s`);
  const result = findTour({ ...input, onProgress: (fraction) => bar.show(fraction) });
  bar.clear();
  if (result.outcome !== "FOUND") return reportNone(result, options);

  const { tour } = result;
  const chunks = style ? listSquares(tour, style, "\n") : tour.chunks(format);
  const watched = withProgress(chunks, format === "MOVES" ? tour.length : tour.size.height, format);
  if (file !== undefined) await save(file, watched);
  else if (!options.json) await print(process.stdout.isTTY ? chunks : watched);
  if (options.json) await printJson(jsonOf(tour));
  return EXIT.success;
}

export async function allTours(input: AllToursInput, options: TourOptions): Promise<ExitCode> {
  const { limit } = options;
  if (!options.all) throw badInput("--limit is for a list of tours: add --all, or leave it out.");
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1)) {
    throw badInput(`--limit is ${limit}: use a whole number from 1.`);
  }
  const results = searchTours(input);
  const file = fileOf(options);
  if (options.json && file !== undefined) {
    throw badInput(
      "With --all, --json prints the tours: leave out --output, or use --format json.",
    );
  }
  const write = writerOf(chosenFormat(options, file), options);

  let result: TourResult | null | undefined = null;
  while (result === null) result = results.next().value;

  function* batches(): Generator<string> {
    let batch = "";
    let due = performance.now() + BATCH.milliseconds;
    for (let count = 0; result === null || result?.outcome === "FOUND"; ) {
      if (result) batch += write(result.tour, count++);
      if (count === limit) break;
      if (batch.length >= BATCH.characters || performance.now() >= due) {
        // Even an empty batch lets the process handle a signal.
        yield batch;
        [batch, due] = ["", performance.now() + BATCH.milliseconds];
      }
      result = results.next().value;
    }
    yield batch;
  }
  // With no tour at all, an existing file is left as it was.
  if (result?.outcome === "FOUND") {
    await (file === undefined ? print(batches()) : save(file, batches()));
  }
  return result && result.outcome !== "FOUND" ? reportNone(result, options) : EXIT.success;
}

/** The file to write, or undefined for standard output. */
function fileOf({ output = STANDARD_STREAM }: TourOptions): string | undefined {
  if (output === STANDARD_STREAM) return undefined;
  checkWritable(output);
  return output;
}

function jsonOf(tour: Tour): object {
  return { outcome: "FOUND", ...JSON.parse(tour.json()), stats: tour.stats() };
}

/** In a list a tour takes one line, or is a grid with an empty line between it and the one before. */
function writerOf(format: FileFormat, options: TourOptions): (tour: Tour, index: number) => string {
  if (format === "TXT" || format === "CSV") {
    return (tour, index) => (index > 0 ? "\n" : "") + Buffer.concat([...tour.chunks(format)]);
  }
  if (format === "MOVES") {
    const style = readSquareStyle(options, ",");
    return (tour) => [...listSquares(tour, style, " ")].join("");
  }
  if (format === "JSON") {
    return (tour) => (options.json ? `${JSON.stringify(jsonOf(tour))}\n` : tour.json());
  }
  throw badInput(
    `${format} is a picture of one tour: leave out --all, or use txt, csv, moves or json.`,
  );
}

/** Only the line-by-line formats can take long, so progress is the share of lines written. */
function* withProgress(
  chunks: Iterable<string | Uint8Array>,
  lines: number,
  format: FileFormat,
): Generator<string | Uint8Array> {
  const bar = new ProgressBar("Writing");
  let written = 0;
  try {
    for (const chunk of chunks) {
      if (bar.isEnabled && FILE_FORMATS[format].streams) {
        const bytes = Buffer.from(chunk);
        for (let i = 0; i < bytes.length; i++) if (bytes[i] === NEWLINE) written++;
        bar.show(Math.min(1, written / lines));
      }
      yield chunk;
    }
  } finally {
    bar.clear();
  }
}
