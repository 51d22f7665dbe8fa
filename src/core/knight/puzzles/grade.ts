import { badInput } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";
import type { Board } from "../board/board.js";
import type { Square } from "../board/square.js";
import { Candidates } from "../clues/candidates.js";
import type { Clue, Puzzle } from "../clues/clue.js";
import { checkTakesClues } from "../clues/read-clues.js";
import { ClueSearch } from "../clues/search.js";
import { DIFFICULTIES, type Difficulty } from "../input.js";
import type { Monitor } from "../monitor.js";
import { type Route, routeLength, squaresFrom } from "../route/route.js";

/** A puzzle with exactly one solution, and the least that solves it. */
export interface GradedPuzzle {
  readonly puzzle: Puzzle;
  readonly difficulty: Difficulty;
}

/** Every step of a tour, as a clue. */
export function cluesOf(squares: readonly Square[]): Clue[] {
  return squares.map((square, index) => ({ step: index + 1, square }));
}

/** For a puzzle that has a solution: whether these rules show that it has no other. */
export function isSolvedBy(rules: Difficulty, puzzle: Puzzle, monitor: Monitor): boolean {
  const candidates = new Candidates(puzzle, rules, monitor);
  if (rules === "HARD") return new ClueSearch(candidates).first(2).length === 1;
  return candidates.settle() && candidates.steps.undecided === 0;
}

/** The puzzle that shows some steps of a tour, or null if another tour fits them too. */
export function gradeSteps(
  { board, route }: { readonly board: Board; readonly route: Route },
  steps: readonly number[],
  monitor: Monitor,
  closed = false,
): GradedPuzzle | null {
  checkTakesClues(board);
  const length = routeLength(route);
  const stray = steps.find((step) => !Number.isInteger(step) || step < 1 || step > length);
  if (stray !== undefined) {
    throw badInput(
      `Step ${quote(stray)} is not in this tour: use whole numbers from 1 to ${numeral(length)}.`,
    );
  }
  const shown = new Set(steps);
  const clues = cluesOf(squaresFrom(route, 1, length)).filter(({ step }) => shown.has(step));
  const puzzle = { board, closed, clues };
  const difficulty = DIFFICULTIES.find((rules) => isSolvedBy(rules, puzzle, monitor));
  return difficulty ? { puzzle, difficulty } : null;
}
