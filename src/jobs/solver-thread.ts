// The entry point of a solver thread.

import type { MessagePort } from "node:worker_threads";
import { DEFAULT_CORE_LIMITS } from "../core/boards.js";
import { setClock, unless } from "../core/solvers.js";
import { startRunningTime } from "../runtime/running-time.js";
import { workToUnpack } from "../store/bitmap.js";
import { type JobKindName, type PackedRequest, unpackRequest } from "../store/job-record.js";
import type { RunAnswer, RunOptions } from "./kinds/kind.js";
import { JOB_KINDS, type TypesOf } from "./kinds/kinds.js";

export interface SolverTask<Name extends JobKindName>
  extends Omit<RunOptions, "onProgress" | "onInterim"> {
  readonly kind: Name;
  readonly request: PackedRequest<TypesOf[Name]["request"]>;
  /** One number in shared memory, so that reporting progress costs the solver no message. */
  readonly progress: Float64Array;
  /** Likewise, how long the job has run. */
  readonly seconds: Float64Array;
  /** Takes what the job knows so far. A first slice is too short to need one. */
  readonly interim?: MessagePort;
}

export type SolverAnswer<Name extends JobKindName> = RunAnswer<TypesOf[Name]>;

/** After this long the thread begins no further task, so that other callers get their turns. */
const TURN_MILLISECONDS = 4;

/** Answers the first of the tasks, and as many more as there is time for. */
export default function solveSome<Name extends JobKindName>(
  tasks: SolverTask<Name>[],
): (SolverAnswer<Name> | null)[] {
  const end = performance.now() + TURN_MILLISECONDS;
  const answers = [];
  for (const task of tasks) {
    answers.push(solve(task));
    if (performance.now() >= end) break;
  }
  return answers;
}

/** Compiles the code of a small tour job, which would take ten times as long as running it. */
export function rehearse(): void {
  const { read, run } = JOB_KINDS.tour;
  const limits = DEFAULT_CORE_LIMITS;
  const options = { timeLimitSeconds: 1, memoryMb: 1, threads: 1, fingerprintBase: 2n, limits };
  run(read({ seed: 1 }, limits), { onInterim: () => {}, ...options });
}

/** Null when the job needs more than its `workLimit`. */
function solve<Name extends JobKindName>(task: SolverTask<Name>): SolverAnswer<Name> | null {
  const { kind, request, progress, seconds, interim, ...options } = task;
  const runningTime = startRunningTime();
  const readClock = (): number => {
    const milliseconds = runningTime();
    seconds[0] = milliseconds / 1000;
    return milliseconds;
  };
  setClock(readClock);
  const onProgress = (fraction: number): void => {
    progress[0] = fraction;
  };
  const onInterim = (result: object): void => interim?.postMessage(result);
  // Even unpacking a board with many holes, or a long prefix, can take more than a slice.
  const unpacking = workToUnpack(request) + (request.prefix?.length ?? 0);
  if (unpacking > (options.workLimit ?? Number.POSITIVE_INFINITY)) return null;
  const answer = unless("out of work", () =>
    JOB_KINDS[kind].run(unpackRequest(request), { onProgress, onInterim, ...options }),
  );
  readClock();
  return answer === "out of work" ? null : answer;
}
