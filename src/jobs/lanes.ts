// Every job first gets a slice of work in the quick lane, which is enough for most. One that needs
// more starts again in its kind's long lane. Each lane has its own queue and threads, so no small
// job waits for a long one, and nothing has to guess which is which.
import { Lane } from "../store/job-record.js";

export const LANES: readonly Lane[] = Object.values(Lane);

/** About 50 ms. It is counted in work, so that a busy machine cannot make a small job look long. */
const SLICE_WORK = 1_000_000;
/** A quick job spends most of its time on the database, where many at once share their writes. */
const QUICK_JOBS_AT_ONCE = 128;

export interface Capacity {
  readonly jobs: number;
  readonly threads: number;
  readonly threadsPerCaller: number;
  /** A count's further threads have its low priority, so they take only cores that are free. */
  readonly threadsPerJob: number;
  readonly workLimit?: number;
}

export function capacityOf(lane: Lane, solverThreads: number): Capacity {
  if (lane === "quick") {
    const threadsPerCaller = Math.ceil(solverThreads / 2);
    // One thread more than any caller may fill, so that a second caller starts at once.
    return {
      jobs: QUICK_JOBS_AT_ONCE,
      threads: threadsPerCaller + 1,
      threadsPerCaller,
      threadsPerJob: 1,
      workLimit: SLICE_WORK,
    };
  }
  // Counts get few threads, as each may fill its whole memory cap.
  const threads = lane === "count" ? Math.ceil(solverThreads / 4) : solverThreads;
  const threadsPerJob = lane === "count" ? solverThreads : 1;
  return { jobs: threads, threads, threadsPerCaller: threads, threadsPerJob };
}
