// The command `tour --all`.

import type { Board, NoResult } from "../core/boards.js";
import { DEFAULT_CORE_LIMITS } from "../core/boards.js";
import { badInput } from "../core/messages.js";
import { type FileFormat, writeTour } from "../core/notation.js";
import type { Route } from "../core/routes.js";
import { publicStats } from "../core/routes.js";
import { readAllToursRequest, readTimeLimit, streamTours } from "../core/solvers.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { boardOf, STANDARD_STREAM } from "./input.js";
import { withOptionNames } from "./option-names.js";
import { print, printJson } from "./print.js";
import { inputOf } from "./request-flags.js";
import { checkWritable, save } from "./save.js";
import { joinedSquares, readSquareStyle } from "./square-style.js";
import { chosenFormat, type TourOptions } from "./tour.js";

interface AllToursOptions extends TourOptions {
  readonly all?: boolean;
  readonly limit?: number;
}

/** Tours are written in batches, each when it is this long or this old. */
const BATCH = { characters: 65_536, milliseconds: 50 };

export async function allTours(options: AllToursOptions): Promise<ExitCode> {
  const { limit = Number.POSITIVE_INFINITY, json } = options;
  if (!options.all) throw badInput("--limit is for a list of tours: add --all, or leave it out.");
  if (options.limit !== undefined && !(Number.isInteger(limit) && limit >= 1)) {
    throw badInput(`--limit is ${limit}: use a whole number from 1.`);
  }
  const input = { ...inputOf("list", options), board: await boardOf(options) };
  const terms = readAllToursRequest(input, DEFAULT_CORE_LIMITS);
  const stream = streamTours(
    terms,
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "list"),
  );
  const file = options.output === STANDARD_STREAM ? undefined : options.output;
  if (json && file !== undefined) {
    throw badInput(
      "With --all, --json prints the tours: leave out --output, or use --format json.",
    );
  }
  const write = writerOf(chosenFormat(options, file), terms.board, options);
  if (file !== undefined) checkWritable(file);

  // With no tour at all, an existing file is left as it was.
  let step = stream.next();
  while (step.value === "searching") step = stream.next();
  const hasTours = !step.done;

  function* batches(): Generator<string> {
    let batch = "";
    let written = performance.now();
    for (let count = 0; !step.done; step = stream.next()) {
      if (step.value !== "searching") batch += write(step.value.route, count++);
      if (count === limit) break;
      if (batch.length < BATCH.characters && performance.now() < written + BATCH.milliseconds)
        continue;
      // Even an empty batch lets the process handle a signal.
      yield batch;
      [batch, written] = ["", performance.now()];
    }
    yield batch;
  }
  if (hasTours) await (file === undefined ? print(batches()) : save(file, batches()));
  return step.done && step.value ? report(step.value, json) : EXIT.success;
}

async function report({ outcome, reason }: NoResult, json: boolean | undefined): Promise<ExitCode> {
  if (json) await printJson({ outcome, reason: withOptionNames(reason) });
  else console.error(withOptionNames(reason));
  return outcome === "IMPOSSIBLE" ? EXIT.no : EXIT.undecided;
}

/** A tour takes one line, or is a grid with an empty line between it and the one before. */
function writerOf(
  format: FileFormat,
  board: Board,
  options: AllToursOptions,
): (route: Route, index: number) => string {
  const text = (route: Route): string =>
    Buffer.concat([...writeTour(format, { board, route })]).toString();
  if (format === "TXT" || format === "CSV") {
    return (route, index) => (index > 0 ? "\n" : "") + text(route);
  }
  if (format === "MOVES") {
    const style = readSquareStyle(options, board, ",");
    return (route) => `${[...joinedSquares(route, " ", style)].join("")}\n`;
  }
  if (format !== "JSON") {
    throw badInput(
      `${format} is a picture of one tour: leave out --all, or use txt, csv, moves or json.`,
    );
  }
  if (!options.json) return text;
  return (route) =>
    `${JSON.stringify({ outcome: "FOUND", ...JSON.parse(text(route)), stats: publicStats(board, route) })}\n`;
}
