// The next number to fill in, by the simplest rule that places one, and why.
import { indexOfSquare, squareOfIndex } from "../../board/board.js";
import { MAX_MOVES } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { Candidates } from "../../clues/candidates.js";
import type { Clue, Puzzle } from "../../clues/clue.js";
import type { Monitor } from "../../monitor.js";
import { type Argument, argueAtSight, easiest } from "./at-sight.js";
import { type Choice, easiestTrial, isShown, type Trial, wordTrial } from "./by-trial.js";
import { type Entry, Sheet } from "./sheet.js";

export interface Hint extends Clue {
  /** One sentence, which a player can check on the board. */
  readonly reason: string;
}

/** The work of looking for a short trial, among the entries of one level. */
const RATION = 500_000;

/** For a puzzle and its only solution. Null if every square has its number. */
export function hintFor(
  puzzle: Puzzle,
  solution: readonly Square[],
  monitor: Monitor,
): Hint | null {
  const sheet = new Sheet(puzzle, monitor);
  const missing = solution
    .map((square, step) => ({ step, square: indexOfSquare(puzzle.board, square) }))
    .filter(({ step }) => !sheet.entryOf(step));
  if (missing.length === 0) return null;
  const forced = missing.filter((entry) => sheet.isForced(entry));
  const { entry, reason } =
    forced.length > 0
      ? easiest(forced.map((one) => argueAtSight(sheet, one)))
      : argueByTrial(puzzle, sheet, missing, monitor);
  return { step: entry.step + 1, square: squareOfIndex(puzzle.board, entry.square), reason };
}

/** An entry that the rules MEDIUM place comes first, unless only another has a reason to follow. */
function argueByTrial(puzzle: Puzzle, sheet: Sheet, missing: Entry[], monitor: Monitor): Argument {
  const medium = new Candidates(puzzle, "MEDIUM", monitor);
  medium.settle(false);
  const { squaresLeft, stepsLeft } = medium.steps;
  const placed = missing.filter(
    ({ step, square }) => squaresLeft[step] === 1 || stepsLeft[square] === 1,
  );
  const among = (entries: Entry[]): Trial => easiestTrial(sheet, choicesOf(sheet, entries), RATION);
  let trial = placed.length > 0 ? among(placed) : undefined;
  if (!trial || !isShown(trial)) trial = easiest([...(trial ? [trial] : []), among(missing)]);
  return { ...trial, reason: wordTrial(sheet, trial) };
}

/** Those with the fewest rivals come first. */
function* choicesOf(sheet: Sheet, entries: Entry[]): Generator<Choice> {
  const { squaresLeft, stepsLeft } = sheet.candidates.steps;
  const choices = entries.flatMap((entry) => [
    { entry, count: squaresLeft[entry.step], options: () => sheet.placesFor(entry.step) },
    { entry, count: stepsLeft[entry.square], options: () => sheet.numbersFor(entry.square) },
  ]);
  choices.sort((a, b) => a.count - b.count);
  for (const { entry, count, options } of choices) {
    if (count > Math.max(choices[0].count, MAX_MOVES)) return;
    const isRival = ({ step, square }: Entry): boolean =>
      step !== entry.step || square !== entry.square;
    yield { entry, rivals: options().filter(isRival) };
  }
}
