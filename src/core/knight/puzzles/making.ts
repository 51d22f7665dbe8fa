import type { NoResult } from "../answer.js";
import type { Square } from "../board/square.js";
import type { GradedPuzzle } from "./grade.js";

export interface Made extends GradedPuzzle {
  readonly solution: readonly Square[];
}

/** A search that pauses now and then, so that another can take turns with it. */
export type Pausing<Result> = Generator<void, Result, void>;

/** Luck nearly always comes within this many turns, if it comes at all. */
const HEAD_START = 20;

/**
 * Luck finds a puzzle quickly, and only a complete search can show that there is none. They take
 * turns by count, so which of them answers does not depend on the machine.
 */
export function takeTurns(
  tryLuck: () => Made | NoResult | null,
  complete: Pausing<Made | NoResult>,
  stepsPerTurn: number,
): Made | NoResult {
  for (let turn = 0; ; turn++) {
    const lucky = tryLuck();
    if (lucky) return lucky;
    for (let step = 0; turn >= HEAD_START && step < stepsPerTurn; step++) {
      const { done, value } = complete.next();
      if (done) return value;
    }
  }
}
