// The next number to fill in, by the simplest rule that places one, and why.
import { indexOfSquare, squareOfIndex } from "../../board/board.js";
import type { Square } from "../../board/square.js";
import type { Clue, Puzzle } from "../../clues/clue.js";
import type { Monitor } from "../../monitor.js";
import { argueAtSight, easiest } from "./at-sight.js";
import { argueByTrial } from "./by-trial.js";
import { Sheet } from "./sheet.js";

export interface Hint extends Clue {
  /** One sentence, which a player can check on the board. */
  readonly reason: string;
}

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
      : argueByTrial(sheet, missing);
  return { step: entry.step + 1, square: squareOfIndex(puzzle.board, entry.square), reason };
}
