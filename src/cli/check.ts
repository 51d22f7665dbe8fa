// The command `check`: every tour in every file.

import { type CheckedTour, type ReadingOptions, tourChecker } from "../core/index.js";
import { badInput, Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { expandPatterns } from "./file-patterns.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import { CSV_HEADER, csvLine, type Grade, gradeLine, sentence } from "./grades.js";
import { boardOf, readText, STANDARD_STREAM } from "./input.js";
import { withOptionNames } from "./option-names.js";
import { print, printJson, printLine } from "./print.js";

interface Options extends BoardOptions, ReadingOptions, SquareStyleOptions {
  readonly clue?: ReadingOptions["clues"];
  readonly csv?: boolean;
}

export async function check(named: string[], options: Options): Promise<ExitCode> {
  const files = named.length > 0 ? await expandPatterns(named) : [STANDARD_STREAM];
  if (files.includes(STANDARD_STREAM) && options.diagram === STANDARD_STREAM) {
    throw badInput("The tour and the diagram cannot both be standard input: name a file for one.");
  }
  const { closed, start, end, index, base, rowFirst, fromTop, csv, json } = options;
  const checkText = tourChecker({
    board: await boardOf(options),
    closed,
    start,
    end,
    clues: options.clue,
    index,
    numbering: { base: base ? Number(base) : null, rowFirst, fromTop },
    stats: Boolean(csv || json),
  });

  if (csv) await print([CSV_HEADER]);
  let worst: ExitCode = EXIT.success;
  for (const file of files) {
    for await (const grade of gradesOf(file, checkText)) {
      const { index, total, ...verdict } = grade;
      const isUnreadable = "error" in verdict;
      if (csv) await print([csvLine(file, grade)]);
      else if (files.length > 1 || total > 1) {
        await (json ? printJson({ file, index, ...verdict }) : printLine(gradeLine(file, grade)));
      } else if (isUnreadable) console.error(verdict.error);
      else await (json ? printJson(verdict) : printLine(sentence(grade)));
      const code = isUnreadable ? EXIT.badInput : verdict.valid ? EXIT.success : EXIT.no;
      if (code > worst) worst = code;
    }
  }
  return worst;
}

async function* gradesOf(
  file: string,
  checkText: (text: string) => Iterable<CheckedTour>,
): AsyncGenerator<Grade> {
  try {
    for (const tour of checkText(await readText(file))) yield inFlagsWords(tour);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { index: null, total: 1, valid: false, error: withOptionNames(error.message) };
  }
}

function inFlagsWords(tour: CheckedTour): CheckedTour {
  if ("error" in tour) return { ...tour, error: withOptionNames(tour.error) };
  const { problem } = tour;
  return { ...tour, problem: problem && { ...problem, message: withOptionNames(problem.message) } };
}
