// The library's functions that search: each blocks its thread until it has an answer or runs out.
import { countTours as count } from "../knight/count/count.js";
import { readCountRequest } from "../knight/count/read-request.js";
import { DEFAULT_CORE_LIMITS, DEFAULT_MEMORY_MB, LARGEST_COUNT_LIMITS } from "../knight/limits.js";
import { readTimeLimit, readTourRequest } from "../knight/problem/read-request.js";
import { solveAndVerify } from "../knight/verify/verified.js";
import { tourOf } from "./tour.js";
import type { CountInput, CountResult, TourInput, TourResult, Watching } from "./types.js";
import { readWatched, watchOf } from "./watching.js";

/**
 * A verified tour, or the reason why there is none. A search blocks the thread until it has an
 * answer or reaches `timeLimitSeconds`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function findTour(given: TourInput & Watching = {}): TourResult {
  const { input, ...watching } = readWatched<TourInput>("tour", given);
  const request = readTourRequest(input, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "tour");
  const answer = solveAndVerify(request, { timeLimitSeconds, ...watchOf(watching) });
  if (answer.outcome !== "FOUND") return answer;
  return { outcome: "FOUND", tour: tourOf(request.board, answer.route, answer.formula) };
}

/**
 * The exact number of tours or, where that is out of reach, an estimate. A count blocks the thread
 * until it has an answer or reaches `timeLimitSeconds` or `memoryMb`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function countTours(given: CountInput & Watching = {}): CountResult {
  const { input, ...watching } = readWatched<CountInput>("count", given);
  return count(readCountRequest(input, DEFAULT_CORE_LIMITS), {
    timeLimitSeconds: readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "count"),
    memoryMb: input.memoryMb ?? DEFAULT_MEMORY_MB,
    ...LARGEST_COUNT_LIMITS,
    ...watchOf(watching),
  });
}
