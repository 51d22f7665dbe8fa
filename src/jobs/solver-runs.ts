import type { Piscina } from "piscina";
import { Turns } from "../runtime/turns.js";
import type { JobKindName } from "../store/job-record.js";
import type { SolverAnswer, SolverTask } from "./solver-thread.js";

type Task = SolverTask<JobKindName>;
type Answer = SolverAnswer<JobKindName> | null;
export type SolverThreads = Piscina<Task[], Answer[]>;

interface Run {
  readonly task: Task;
  readonly signal: AbortSignal;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
  mayShare: boolean;
  /** Ends the thread that has it. */
  stop?: AbortController;
}

const RUNS_PER_TRIP = 32;
/** A task is copied each time that it is offered to a thread, so a large one goes alone. */
const SMALL_CHARACTERS = 1000;

/**
 * Callers take turns at a lane's threads. The trip to a thread takes as long as a small job does, so
 * a turn offers it several of the caller's slices. Those that it leaves keep their place in line.
 */
export class SolverRuns {
  readonly threads: SolverThreads;
  readonly #turns: Turns;
  /** A caller has a line for as long as it waits for a turn. */
  readonly #lines = new Map<number, Run[]>();

  constructor(threads: SolverThreads, count: number, perCaller: number) {
    this.threads = threads;
    this.#turns = new Turns(count, perCaller);
  }

  /** Aborting ends the thread, so a cancel never depends on the solver noticing it. */
  run(caller: number, task: Task, signal: AbortSignal): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const run: Run = { task, signal, resolve, reject, mayShare: isSmallSlice(task) };
      signal.addEventListener("abort", () => (run.stop ? run.stop.abort() : reject(signal.reason)));
      this.#lineOf(caller).push(run);
    });
  }

  #lineOf(caller: number): Run[] {
    let line = this.#lines.get(caller);
    if (!line) {
      line = [];
      this.#lines.set(caller, line);
      // Node warns of a leak if many wait on one signal, so each turn has its own, which never fires.
      void this.#turns.take(caller, new AbortController().signal, () => this.#takeTurn(caller));
    }
    return line;
  }

  async #takeTurn(caller: number): Promise<void> {
    const line = (this.#lines.get(caller) as Run[]).filter(({ signal }) => !signal.aborted);
    this.#lines.delete(caller);
    const apart = line.findIndex(({ mayShare }, index) => !mayShare || index === RUNS_PER_TRIP);
    const runs = line.splice(0, apart < 0 ? line.length : Math.max(1, apart));
    if (line.length > 0) this.#lineOf(caller).push(...line);
    const left = runs.length > 0 ? await this.#send(runs) : [];
    for (const { signal, reject } of left) if (signal.aborted) reject(signal.reason);
    if (left.length > 0) this.#lineOf(caller).unshift(...left);
  }

  /** Gives back the runs that it has not settled. */
  async #send(runs: Run[]): Promise<Run[]> {
    const stop = new AbortController();
    for (const run of runs) run.stop = stop;
    const tasks = runs.map(({ task }) => task);
    const transferList = tasks.flatMap(({ interim }) => interim ?? []);
    try {
      const answers = await this.threads.run(tasks, { signal: stop.signal, transferList });
      for (const [index, answer] of answers.entries()) runs[index].resolve(answer);
      return runs.slice(answers.length);
    } catch (error) {
      if (runs.length === 1) {
        runs[0].reject(error);
        return [];
      }
      // Each is tried alone, so that only the one to blame is charged a crash.
      for (const run of runs) run.mayShare = false;
      return runs;
    } finally {
      for (const run of runs) run.stop = undefined;
    }
  }
}

function isSmallSlice({ workLimit, request: { blocked, prefix, clues } }: Task): boolean {
  const parts = [blocked, prefix, clues];
  return workLimit !== undefined && parts.every((part) => (part?.length ?? 0) <= SMALL_CHARACTERS);
}
