// The entry point of a thread that runs a request's tasks.

import type { Limits } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import { runTask, type Task } from "../tasks/tasks.js";
import { Budget, type Spending } from "./budget.js";

export interface Batch {
  readonly tasks: readonly Task[];
  readonly limits: Limits;
  readonly earlier: Spending;
}

/** A refusal crosses back as a value, since a thrown error loses its class and its code. */
export interface TaskResult {
  readonly value?: unknown;
  readonly refusal?: Pick<Refusal, "code" | "message">;
  readonly spending: Spending;
}

/** A batch stops after this much work, about a tenth of a second, and other callers get a turn. */
const WORK_PER_BATCH = 2_000_000;

/** Runs the first of the tasks, and as many more as fit one turn. */
export function runBatch({ tasks, limits, earlier }: Batch): TaskResult[] {
  const budget = new Budget(limits);
  budget.add(earlier);
  const results: TaskResult[] = [];
  let work = 0;
  for (const task of tasks) {
    const spending: Spending = { amounts: {}, paidFor: [] };
    try {
      results.push({ value: budget.apart(spending, () => runTask(task, budget)), spending });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({ refusal: { code: error.code, message: error.message }, spending });
    }
    budget.add(spending);
    work += spending.amounts.MAX_REQUEST_WORK ?? 0;
    if (work >= WORK_PER_BATCH) break;
  }
  return results;
}
