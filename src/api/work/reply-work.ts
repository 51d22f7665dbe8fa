import type { Limits } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import {
  runTask,
  type Task,
  type TaskArguments,
  type TaskName,
  type TaskValue,
} from "../tasks/tasks.js";
import { Budget, type Spending } from "./budget.js";
import type { EventLoopShare } from "./event-loop.js";
import type { Client, ReplyThreads } from "./threads.js";

export interface WorkParts {
  readonly limits: Limits;
  readonly threads: ReplyThreads;
  readonly eventLoop: EventLoopShare;
}

interface Call {
  readonly task: Task;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Stops a task that has turned out too long for the event loop. */
const NEEDS_A_THREAD = new Error("This task needs a thread.");
/** What making an error takes of the event loop, in squares searched. */
const WORK_PER_REFUSAL = 1000;
/** Copying more than this to a thread, or the results of more tasks back, would hold the event loop. */
const BATCH = { tasks: 256, characters: 8_000_000 };

/**
 * Runs the tasks of one reply. A task pays as it goes, so none needs an estimate. It starts on the
 * event loop, and when that has no room for its next step it starts again in a thread, where the
 * rest of the request's tasks follow it in order. A request uses one thread at a time.
 */
export class ReplyWork {
  readonly budget: Budget;
  readonly #parts: WorkParts;
  readonly #client: Client;
  /** The calls that wait for a thread or are in one. */
  readonly #calls: Call[] = [];
  #isMutation = false;

  constructor(parts: WorkParts, client: Client) {
    this.budget = new Budget(parts.limits);
    this.#parts = parts;
    this.#client = client;
  }

  run<Name extends TaskName>(
    name: Name,
    ...args: TaskArguments<Name>
  ): TaskValue<Name> | Promise<TaskValue<Name>> {
    const task = { name, args };
    if (this.#calls.length === 0) {
      try {
        return this.#runHere(task) as TaskValue<Name>;
      } catch (error) {
        if (error !== NEEDS_A_THREAD) throw error;
        // After the other fields of this turn, which join the batch.
        queueMicrotask(() => void this.#drain());
      }
    }
    return new Promise((resolve, reject) =>
      this.#calls.push({ task, resolve: resolve as Call["resolve"], reject }),
    );
  }

  /** For a mutation's task, which is finished even if the client has left. */
  runToTheEnd<Name extends TaskName>(
    name: Name,
    ...args: TaskArguments<Name>
  ): TaskValue<Name> | Promise<TaskValue<Name>> {
    this.#isMutation = true;
    return this.run(name, ...args);
  }

  #runHere(task: Task): unknown {
    const { budget } = this;
    const { eventLoop } = this.#parts;
    const takeTurn = (work: number): void => {
      if (!eventLoop.tryTake(work)) throw NEEDS_A_THREAD;
    };
    takeTurn(1);
    const spending: Spending = { amounts: {}, paidFor: [] };
    try {
      const value = budget.apart(spending, () => runTask(task, budget), takeTurn);
      budget.add(spending);
      return value;
    } catch (error) {
      // A task that starts again pays again, and one that is refused has still done its work.
      if (error === NEEDS_A_THREAD) throw error;
      budget.add(spending);
      eventLoop.note(WORK_PER_REFUSAL);
      throw error;
    }
  }

  /** Settles the next calls that need no thread after all, as when the budget has run out. */
  #settleHere(): void {
    for (; this.#calls.length > 0; this.#calls.shift()) {
      const [{ task, resolve, reject }] = this.#calls;
      try {
        resolve(this.#runHere(task));
      } catch (error) {
        if (error === NEEDS_A_THREAD) return;
        reject(error);
      }
    }
  }

  async #drain(): Promise<void> {
    const { limits, threads } = this.#parts;
    const calls = this.#calls;
    try {
      while (calls.length > 0) {
        const tasks = firstBatch(calls);
        const batch = { tasks, limits, earlier: this.budget.spending };
        const results = await threads.run(this.#client, "runBatch", batch, this.#isMutation);
        for (const [index, { resolve, reject }] of calls.splice(0, results.length).entries()) {
          const { value, refusal, spending } = results[index];
          this.budget.add(spending);
          if (refusal) reject(new Refusal(refusal.code, refusal.message));
          else resolve(value);
        }
        this.#settleHere();
      }
    } catch (error) {
      for (const { reject } of calls.splice(0)) reject(error);
    }
  }
}

function firstBatch(calls: readonly Call[]): Task[] {
  // An object that several tasks share is copied once, but a string is copied each time.
  const seen = new Set<object>();
  function charactersIn(value: unknown): number {
    if (typeof value === "string") return value.length;
    const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
    if (!isRecord || ArrayBuffer.isView(value) || seen.has(value)) return 0;
    seen.add(value);
    return Object.values(value).reduce((sum: number, field) => sum + charactersIn(field), 0);
  }
  const tasks: Task[] = [];
  let characters = 0;
  for (const { task } of calls.slice(0, BATCH.tasks)) {
    for (const argument of task.args) characters += charactersIn(argument);
    tasks.push(task);
    if (characters > BATCH.characters) break;
  }
  return tasks;
}
