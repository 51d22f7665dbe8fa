import { countHelpers } from "../dist/core/counts.js";
import type { CountAnswer } from "../dist/core/knight/answer.js";
import { countTours } from "../dist/core/knight/count/count.js";
import { readCountRequest } from "../dist/core/knight/count/read-request.js";
import { DEFAULT_CORE_LIMITS, DEFAULT_MEMORY_MB } from "../dist/core/knight/limits.js";
import { type CountInput, defaultSeconds } from "../dist/core/knight/options.js";
import { timed } from "./harness.js";

/** A count as the command makes it, in the default limits unless the input has a time limit. */
export function count(input: CountInput, threads = 1): CountAnswer {
  return countTours(readCountRequest(input, DEFAULT_CORE_LIMITS), {
    timeLimitSeconds: input.timeLimitSeconds ?? defaultSeconds("count"),
    memoryMb: DEFAULT_MEMORY_MB,
    helpers: countHelpers(threads),
  });
}

/** Milliseconds for an exact count. It throws unless that is the published one. */
export function timeCount(counter: () => CountAnswer, published: bigint): number {
  return timed(() => {
    const answer = counter();
    if (answer.outcome === "UNDECIDED") throw new Error(answer.reason);
    if (answer.undirected !== published) {
      throw new Error(`Counted ${answer.undirected} tours, not ${published}.`);
    }
  });
}
