// What runs in a solver thread: solve, verify, and shape the answer for the store.
import type { TourRequest } from "../knight/tour/request.js";
import { solveTour } from "../knight/tour/solve.js";
import type { Ending } from "../store/attempts.js";
import { verifyTour } from "../store/tour-record.js";

export interface SolverTask {
  readonly request: TourRequest;
  readonly timeLimitSeconds: number;
  readonly fingerprintBase: bigint;
  /** One number in shared memory, so that reporting progress costs the solver no message. */
  readonly progress: Float64Array;
}

export default function solve(task: SolverTask): Ending {
  const { request, timeLimitSeconds, progress } = task;
  const onProgress = (fraction: number): void => {
    progress[0] = fraction;
  };
  const answer = solveTour(request, { timeLimitSeconds, onProgress });
  switch (answer.outcome) {
    case "found":
      return { outcome: "FOUND", tour: verifyTour(answer.route, request, task.fingerprintBase) };
    case "impossible":
      return { outcome: "IMPOSSIBLE", reason: answer.reason };
    case "undecided":
      return { outcome: "UNDECIDED", reason: answer.reason };
  }
}
