// A puzzle is stored as its tour and the steps that are shown.
// This file is loaded by solver threads, so it must not load Prisma.
import type { Difficulty } from "../core/boards.js";
import { badInput } from "../core/messages.js";
import { gradeSteps, type Puzzle } from "../core/puzzles.js";
import { squareAt } from "../core/routes.js";
import type { Monitor } from "../core/solvers.js";
import { unpackBoard } from "./bitmap.js";
import { routeOf, type TourBody } from "./tour-record.js";

export type StoredPuzzle = {
  /** A number in hexadecimal, whose lowest bit is step 1. Unlike a list, it always fits in a job's row. */
  readonly steps: string;
  readonly difficulty: Difficulty;
};

export function packSteps(steps: readonly number[]): string {
  return steps.reduce((bits, step) => bits | (1n << BigInt(step - 1)), 0n).toString(16);
}

export function unpackSteps(steps: string): number[] {
  const bits = [...BigInt(`0x${steps}`).toString(2)].reverse();
  return bits.flatMap((bit, index) => (bit === "1" ? index + 1 : []));
}

export function storedPuzzle(tour: TourBody, steps: string): Puzzle {
  const route = routeOf(tour);
  const clues = unpackSteps(steps).map((step) => ({ step, square: squareAt(route, step) }));
  return { board: unpackBoard(tour), closed: false, clues };
}

/** Refuses steps that are not the tour's, or that another tour fits too. `label` names their list. */
export function readPuzzleSteps(
  tour: TourBody,
  steps: readonly number[],
  label: string,
  monitor: Monitor,
): StoredPuzzle {
  const graded = gradeSteps({ board: unpackBoard(tour), route: routeOf(tour) }, steps, monitor);
  if (graded) return { steps: packSteps(steps), difficulty: graded.difficulty };
  throw badInput(
    `Another tour fits the steps in \`${label}\` too: show more of them, such as those of a puzzle made from this tour.`,
  );
}
