import type { NoResult } from "../answer.js";
import type { Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import type { GradedPuzzle } from "./grade.js";

export interface Made extends GradedPuzzle {
  readonly solution: readonly Square[];
}

/** A search that pauses now and then, so that another can take turns with it. */
export type Pausing<Result> = Generator<void, Result, void>;

/** Luck nearly always comes within this many turns, if it comes at all. */
const HEAD_START = 20;
/** A complete search that needs more work than this for one step will never end, and is dropped. */
const STEP_RATION = 2_000_000;

/**
 * Luck finds a puzzle quickly, and only a complete search can show that there is none. They take
 * turns by count, so which of them answers does not depend on the machine.
 */
export function takeTurns(
  tryLuck: () => Made | NoResult | null,
  complete: Pausing<Made | NoResult>,
  stepsPerTurn: number,
  monitor: Monitor,
): Made | NoResult {
  for (let turn = 0, steps = stepsPerTurn; ; turn++) {
    const lucky = tryLuck();
    if (lucky) return lucky;
    for (let step = 0; turn >= HEAD_START && step < steps; step++) {
      const result = monitor.ration(STEP_RATION, () => complete.next());
      if (result === "out of ration") steps = 0;
      else if (result.done) return result.value;
    }
  }
}
