import type { Budget } from "../work/budget.js";
import * as distances from "./distances.js";
import * as explore from "./explore.js";
import * as jobs from "./jobs.js";
import * as puzzleAnswers from "./puzzle-answers.js";
import * as puzzles from "./puzzles.js";
import * as tours from "./tours.js";
import * as traces from "./traces.js";
import * as visits from "./visits.js";
import * as writtenTours from "./written-tours.js";

const TASKS = {
  ...distances,
  ...explore,
  ...jobs,
  ...puzzles,
  ...puzzleAnswers,
  ...tours,
  ...traces,
  ...visits,
  ...writtenTours,
} satisfies Record<string, (budget: Budget, ...args: never[]) => unknown>;

export type TaskName = keyof typeof TASKS;
export type TaskValue<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
export type TaskArguments<Name extends TaskName> = (typeof TASKS)[Name] extends (
  budget: Budget,
  ...args: infer Rest
) => unknown
  ? Rest
  : never;

export interface Task {
  readonly name: TaskName;
  readonly args: readonly unknown[];
}

export function runTask({ name, args }: Task, budget: Budget): unknown {
  try {
    return Reflect.apply(TASKS[name], undefined, [budget, ...args]);
  } finally {
    // A monitor pays only now and then, so some of the work is still owed.
    budget.monitor.pay();
  }
}
