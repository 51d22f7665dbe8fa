// The command `check`: every tour in every file.

import type { BoardInput, CheckOptions } from "../core/boards.js";
import { DEFAULT_CORE_LIMITS } from "../core/boards.js";
import { badInput, Refusal } from "../core/messages.js";
import { checkWrittenTour, findWrittenTours } from "../core/notation.js";
import { readRequiredBoard } from "../core/routes.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { expandPatterns } from "./file-patterns.js";
import {
  CSV_HEADER,
  csvLine,
  type Grade,
  gradeJson,
  gradeLine,
  sentence,
  verdictJson,
} from "./grades.js";
import { boardOf, readText, STANDARD_STREAM } from "./input.js";
import type { BoardOptions, SquareStyleOptions } from "./options.js";
import { print, printJson, printLine } from "./print.js";

interface Options extends BoardOptions, CheckOptions, SquareStyleOptions {
  readonly csv?: boolean;
}

export async function check(named: string[], options: Options): Promise<ExitCode> {
  const files = named.length > 0 ? await expandPatterns(named) : [STANDARD_STREAM];
  if (files.includes(STANDARD_STREAM) && options.diagram === STANDARD_STREAM) {
    throw badInput("The tour and the diagram cannot both be standard input: name a file for one.");
  }
  const board = await boardOf(options);
  const { base, rowFirst, fromTop } = options;
  const terms = { ...options, numbering: { base: base ? Number(base) : null, rowFirst, fromTop } };
  // A fault in the options is not any file's.
  readRequiredBoard(board, DEFAULT_CORE_LIMITS, terms);

  if (options.csv) await print([CSV_HEADER]);
  let worst: ExitCode = EXIT.success;
  for (const file of files) {
    for await (const grade of gradesOf(file, board, terms)) {
      const { result } = grade;
      const isRefused = result instanceof Refusal;
      if (options.csv) await print([csvLine(grade)]);
      else if (files.length > 1 || !grade.isAlone) {
        await (options.json ? printJson(gradeJson(grade)) : printLine(gradeLine(grade)));
      } else if (isRefused) throw result;
      else await (options.json ? printJson(verdictJson(result)) : printLine(sentence(result)));
      const code = isRefused ? EXIT.badInput : result.valid ? EXIT.success : EXIT.no;
      if (code > worst) worst = code;
    }
  }
  return worst;
}

async function* gradesOf(
  file: string,
  board: BoardInput | undefined,
  options: CheckOptions,
): AsyncGenerator<Grade> {
  try {
    const text = await readText(file);
    if (options.index != null) {
      const result = checkWrittenTour(text, board, DEFAULT_CORE_LIMITS, options);
      yield { file, index: options.index, isAlone: true, result };
      return;
    }
    const tours = findWrittenTours(text, board, DEFAULT_CORE_LIMITS, options);
    for (const [i, tour] of tours.entries()) {
      const which = { file, index: i + 1, isAlone: tours.length === 1 };
      try {
        yield { ...which, result: tour.check() };
      } catch (error) {
        yield { ...which, result: refusalIn(error) };
      }
    }
  } catch (error) {
    yield { file, index: null, isAlone: true, result: refusalIn(error) };
  }
}

function refusalIn(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
