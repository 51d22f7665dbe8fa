import { area, type Clue } from "../../core/boards.js";
import { limitExceeded } from "../../core/messages.js";
import { type Puzzle, type PuzzleFormat, puzzleText, writePuzzle } from "../../core/puzzles.js";
import { Monitor, unless } from "../../core/solvers.js";
import { readPuzzleSteps, type StoredPuzzle, storedPuzzle } from "../../store/puzzles.js";
import type { TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";

/** More than the event loop has in a turn, so a proof is always in a thread. */
const WORK_PER_PROOF = 100_000;
/** A proof gives up before the request's allowance ends, so that its refusal can name the remedy. */
const SHARE_FOR_A_PROOF = 0.9;
/** Finding a step's square, and writing it. */
const WORK_PER_SQUARE = 20;

export function puzzleToSave(
  budget: Budget,
  tour: TourBody,
  given: { readonly clueSteps: readonly number[] },
): StoredPuzzle {
  budget.spendWork(WORK_PER_PROOF);
  const { clueSteps } = budget.open(given);
  const monitor = new Monitor({
    workLimit: SHARE_FOR_A_PROOF * budget.limits.MAX_REQUEST_WORK,
    spend: (work) => budget.spendWork(work),
  });
  const puzzle = unless("out of work", () =>
    readPuzzleSteps(tour, clueSteps, "clueSteps", monitor),
  );
  if (puzzle !== "out of work") return puzzle;
  throw limitExceeded(
    "One request may not search long enough to prove that only this tour fits `clueSteps`: show more steps, or use a server with a larger MAX_REQUEST_WORK.",
  );
}

function paidPuzzle(budget: Budget, tour: TourBody, steps: string): Puzzle {
  budget.spendWork(tour.formula.length + WORK_PER_SQUARE * area(tour));
  return storedPuzzle(tour, steps);
}

export function puzzleClues(budget: Budget, tour: TourBody, steps: string): Clue[] {
  return [...paidPuzzle(budget, tour, steps).clues];
}

export function puzzleGrid(budget: Budget, tour: TourBody, steps: string): string {
  return puzzleText(paidPuzzle(budget, tour, steps));
}

export function puzzleFile(
  budget: Budget,
  tour: TourBody,
  { steps, difficulty }: StoredPuzzle,
  format: PuzzleFormat,
): Uint8Array {
  const { monitor } = budget;
  return writePuzzle(format, paidPuzzle(budget, tour, steps), { difficulty, monitor });
}
