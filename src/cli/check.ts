// The command `check`: every tour in every file.

import { resolve } from "node:path";
import { type CheckedTour, type ReadingOptions, sameTours, tourChecker } from "../core/index.js";
import { badInput, Refusal } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { expandPatterns } from "./file-patterns.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import {
  CSV_HEADER,
  csvLine,
  type Grade,
  gradeJson,
  gradeLine,
  type Submission,
  sentence,
  type Verdict,
} from "./grades.js";
import { boardOf, readText, STANDARD_STREAM } from "./input.js";
import { withOptionNames } from "./option-names.js";
import { print, printJson, printLine } from "./print.js";

interface Options extends BoardOptions, ReadingOptions, SquareStyleOptions {
  readonly clue?: ReadingOptions["clues"];
  readonly csv?: boolean;
  readonly output?: string;
}

export async function check(named: string[], options: Options): Promise<ExitCode> {
  const files = named.length > 0 ? await expandPatterns(named) : [STANDARD_STREAM];
  if (files.includes(STANDARD_STREAM) && options.diagram === STANDARD_STREAM) {
    throw badInput("The tour and the diagram cannot both be standard input: name a file for one.");
  }
  const { closed, start, end, index, base, rowFirst, fromTop, csv, json, output } = options;
  const drawing =
    output === undefined ? undefined : (await import("./check-pictures.js")).drawingTo(output);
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

  const submissions: Submission[] = [];
  for (const file of files) {
    for await (const verdict of verdictsOn(file, checkText)) submissions.push({ file, verdict });
  }
  const groups = groupsOf(submissions);
  const pictures = drawing?.filesFor(submissions);

  if (csv) await print([CSV_HEADER]);
  const isAlone = submissions.length === 1;
  let worst: ExitCode = EXIT.success;
  for (const submission of submissions) {
    const { file, verdict } = submission;
    const wanted = pictures?.get(submission);
    const isDrawn = wanted !== undefined && (await drawing?.draw(submission, wanted));
    const grade = {
      file,
      verdict,
      group: groups.get(verdict),
      picture: isDrawn ? wanted : undefined,
    };
    const isUnreadable = "error" in verdict;
    if (csv) await print([csvLine(grade)]);
    else if (isAlone && isUnreadable) console.error(verdict.error);
    else if (json) await printJson(gradeJson(grade, isAlone));
    else await printLine(isAlone ? sentence(verdict) : gradeLine(grade));
    const hasFailed = isUnreadable || (drawing && !isDrawn);
    const code = hasFailed ? EXIT.badInput : verdict.valid ? EXIT.success : EXIT.no;
    if (code > worst) worst = code;
  }
  return worst;
}

async function* verdictsOn(
  file: string,
  checkText: (text: string) => Iterable<CheckedTour>,
): AsyncGenerator<Verdict> {
  try {
    for (const tour of checkText(await readText(file))) yield inFlagsWords(tour);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { index: null, total: 1, valid: false, error: withOptionNames(error.message) };
  }
}

/** Rewords a verdict in place, since a copy could not be compared or drawn. */
function inFlagsWords(tour: CheckedTour): CheckedTour {
  if ("error" in tour) return { ...tour, error: withOptionNames(tour.error) };
  const { problem } = tour;
  if (problem) Object.assign(problem, { message: withOptionNames(problem.message) });
  return tour;
}

function groupsOf(submissions: readonly Submission[]): Map<Verdict, Grade["group"]> {
  const files = new Map<Verdict, string>();
  // A file that is named twice is not a copy of itself.
  const seen = new Set<string>();
  for (const { file, verdict } of submissions) {
    const key = `${verdict.index} ${resolve(file)}`;
    if (!seen.has(key)) files.set(verdict, file);
    seen.add(key);
  }
  return new Map(
    sameTours([...files.keys()]).flatMap((verdicts, i) => {
      const members = verdicts.map((verdict) => ({ file: files.get(verdict) as string, verdict }));
      const group = { number: i + 1, members };
      return verdicts.map((verdict) => [verdict, group] as const);
    }),
  );
}
