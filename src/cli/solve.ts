// The command `solve`.

import { type PuzzleAnswer, type PuzzleInput, solvePuzzle, type Tour } from "../core/index.js";
import { badInput } from "../core/messages.js";
import { solveWithoutHint } from "../core/puzzles.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions } from "./flags.js";
import { readText, STANDARD_STREAM } from "./input.js";
import { withOptionNames } from "./option-names.js";
import { printJson, printLine } from "./print.js";

interface Options extends BoardOptions {
  readonly hint?: boolean;
}

const EXIT_OF: Record<PuzzleAnswer["solutions"], ExitCode> = {
  ONE: EXIT.success,
  NONE: EXIT.no,
  SEVERAL: EXIT.no,
  UNDECIDED: EXIT.undecided,
};

/** With no file, the puzzle is on standard input. If that has nothing, `--clue` may give all of it. */
export async function solve(
  file: string | undefined,
  input: PuzzleInput,
  options: Options,
): Promise<ExitCode> {
  const source = file ?? STANDARD_STREAM;
  if (source === STANDARD_STREAM && options.diagram === STANDARD_STREAM) {
    throw badInput(
      "The puzzle and the diagram cannot both be standard input: name a file for one.",
    );
  }
  const mayBeAbsent = file === undefined && input.clues != null;
  const text = mayBeAbsent && process.stdin.isTTY ? "" : await readText(source);
  const solver = options.hint || options.json ? solvePuzzle : solveWithoutHint;
  const found = solver({ ...input, text: mayBeAbsent && text === "" ? null : text });
  const answer = {
    ...found,
    reason: found.reason && withOptionNames(found.reason),
    ...(options.hint && { solution: null, another: null }),
  };
  if (options.json) {
    await printJson({
      ...answer,
      solution: namesOf(answer.solution),
      another: namesOf(answer.another),
    });
  } else {
    const grids = [answer.solution, answer.another].flatMap((tour) => tour?.text() ?? []);
    const hint = options.hint && answer.hint ? `\n${answer.hint.reason}` : "";
    await printLine(
      [verdictOf({ ...answer, solution: found.solution }) + hint, ...grids].join("\n\n"),
    );
  }
  return EXIT_OF[answer.solutions];
}

function namesOf(tour: Tour | null): string[] | null {
  return tour && Array.from(tour.squares(), ({ name }) => name);
}

function verdictOf({ solutions, reason, difficulty, clues, solution }: PuzzleAnswer): string {
  if (solutions === "NONE") return `No solution. ${reason}`;
  if (solutions === "UNDECIDED") return `Undecided. ${reason}`;
  if (solutions === "SEVERAL") return "Several solutions.";
  return clues.length === solution?.length
    ? "Solved: every square has its number."
    : `One solution, ${difficulty?.toLowerCase()}.`;
}
