// The command `puzzle`, for one or for a numbered batch.
import { existsSync, realpathSync } from "node:fs";
import { extname, resolve } from "node:path";
import { defaultSeconds, OPTIONS } from "../core/boards.js";
import {
  loadTour,
  type MakePuzzleInput,
  makePuzzle,
  type Puzzle,
  type PuzzleFormat,
} from "../core/index.js";
import { badInput, numeral } from "../core/messages.js";
import { PUZZLE_FORMATS } from "../core/puzzles.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { readText, STANDARD_STREAM } from "./input.js";
import { print, printJson } from "./print.js";
import { ProgressBar } from "./progress-bar.js";
import { reportNone } from "./report-none.js";
import { checkWritable, save } from "./save.js";
import { formatOf, printedFormat } from "./tour-format.js";

export interface PuzzleOptions extends BoardOptions {
  /** A file's name. */
  readonly tour?: string;
  readonly count?: number;
  readonly format?: PuzzleFormat;
  readonly output?: string;
  readonly solution?: string;
}

/** Where the puzzles go, or their solutions. Without files, that is standard output. */
interface Target {
  readonly format: PuzzleFormat;
  readonly files?: readonly string[];
  readonly solution: boolean;
}

const MAX_BATCH = 10_000;
/** Large, so that the batches of nearby seeds have no seed in common. */
const SEED_STRIDE = 200_003;
/** A batch gives up after this many seeds in a row that bring only puzzles which it has. */
const MOST_REPEATS = 200;

export async function puzzle(given: MakePuzzleInput, options: PuzzleOptions): Promise<ExitCode> {
  const targets = readTargets(options);
  const input = await withTour(given, options);
  const { count = 1 } = options;
  const seconds = input.timeLimitSeconds ?? defaultSeconds("puzzle");
  const bar = new ProgressBar(count > 1 ? "Making puzzles" : `Searching for up to ${seconds} s`);
  const made = new Set<string>();
  let seed = input.seed ?? OPTIONS.seed.default;
  for (let repeats = 0; made.size < count; seed = (seed + SEED_STRIDE) | 0) {
    const result = makePuzzle({ ...input, seed, onProgress: () => bar.show(made.size / count) });
    bar.clear();
    if (result.outcome !== "FOUND") return reportNone(result, options);
    if (!made.has(result.puzzle.text)) {
      repeats = 0;
      made.add(result.puzzle.text);
      await write(result.puzzle, made.size, targets, options);
      if (options.json) await printJson(jsonOf(result.puzzle, seed));
      if (made.size < count) bar.show(made.size / count);
    } else if (++repeats === MOST_REPEATS) {
      const reason = `After ${numeral(made.size)} of the ${numeral(count)} puzzles, ${MOST_REPEATS} seeds in a row gave no new one: use a smaller --count, or a larger board.`;
      return reportNone({ outcome: "UNDECIDED", reason }, options);
    }
  }
  return EXIT.success;
}

/** With --tour, the options of a board say what the file has to be a tour of. */
async function withTour(input: MakePuzzleInput, { tour }: PuzzleOptions): Promise<MakePuzzleInput> {
  if (tour === undefined) return input;
  const { board, ...rest } = input;
  return { ...rest, tour: loadTour(await readText(tour), { board }) };
}

/** Refuses whatever could not be written, before any work is done. */
function readTargets(options: PuzzleOptions): Target[] {
  const { count, format, json, output = STANDARD_STREAM, solution } = options;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= MAX_BATCH)) {
    throw badInput(`--count is ${count}: use a whole number from 1 to ${numeral(MAX_BATCH)}.`);
  }
  const targets = [targetOf(output, options, false)];
  if (solution !== undefined) {
    // --format is the puzzle's, and serves the solution only where its name gives none.
    const own = extname(solution) === "" && solution !== STANDARD_STREAM ? format : undefined;
    targets.push(targetOf(solution, { ...options, format: own }, true));
  }
  const files = [...targets.flatMap((target) => target.files ?? []), options.tour, options.diagram];
  const paths = files.flatMap((file) => (file && file !== STANDARD_STREAM ? pathOf(file) : []));
  const shared = paths.toSorted().find((path, i, sorted) => path === sorted[i + 1]);
  if (shared) {
    throw badInput(
      `${JSON.stringify(shared)} is named twice, so one use would overwrite the other: give each its own file.`,
    );
  }
  const printed = targets.filter((target) => !target.files);
  const isPicture = printed.some(({ format }) => format === "SVG" || format === "PNG");
  if (isPicture && (printed.length > 1 || (count ?? 1) > 1)) {
    throw badInput("Each picture needs a file of its own: add --output.");
  }
  // The line of JSON holds both the puzzle and its solution.
  return json ? targets.filter((target) => target.files) : targets;
}

function pathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : resolve(file);
}

function targetOf(file: string, options: PuzzleOptions, solution: boolean): Target {
  if (file === STANDARD_STREAM) {
    return { format: printedFormat(options, "puzzle") as PuzzleFormat, solution };
  }
  const files = options.count === undefined ? [file] : numbered(file, options.count);
  checkWritable(file);
  // Only a file that was named is replaced.
  const taken = files.find((each) => each !== file && existsSync(each));
  if (taken) {
    throw badInput(
      `${JSON.stringify(taken)} exists, and a batch replaces no file: remove it, or use another name.`,
    );
  }
  return {
    format: options.format ?? (formatOf(file, PUZZLE_FORMATS) as PuzzleFormat),
    files,
    solution,
  };
}

/** Twelve of level.svg are level-01.svg to level-12.svg, so that they sort in order. */
function numbered(file: string, count: number): string[] {
  const ending = extname(file);
  const stem = file.slice(0, file.length - ending.length);
  return Array.from(
    { length: count },
    (_, index) => `${stem}-${String(index + 1).padStart(String(count).length, "0")}${ending}`,
  );
}

async function write(
  puzzle: Puzzle,
  number: number,
  targets: readonly Target[],
  { count }: PuzzleOptions,
): Promise<void> {
  let isFirst = number === 1;
  for (const { format, files, solution } of targets) {
    const bytes = puzzle.file(format, { solution, number: count === undefined ? null : number });
    if (files) await save(files[number - 1], [bytes]);
    else await print(isFirst || format === "JSON" ? [bytes] : ["\n", bytes]);
    isFirst &&= files !== undefined;
  }
}

function jsonOf(puzzle: Puzzle, seed: number): object {
  const fields = JSON.parse(new TextDecoder().decode(puzzle.file("JSON")));
  return { outcome: "FOUND", ...fields, seed, solution: JSON.parse(puzzle.tour.json()) };
}
