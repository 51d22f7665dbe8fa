// The library's functions that search for tours. Each blocks its thread.
import { limitExceeded } from "../common/refusal.js";
import { streamTours } from "../knight/explore/pages.js";
import { readAllToursRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { readTimeLimit } from "../knight/problem/read-request.js";
import type { TourTerms } from "../knight/problem/request.js";
import { searchTour } from "./solving.js";
import { tourOf } from "./tour.js";
import type { AllToursInput, Tour, TourInput, TourResult, Watching } from "./types.js";
import { readWatched, watchOf } from "./watching.js";

/**
 * A verified tour, or the reason why there is none. A search blocks the thread until it has an
 * answer or reaches `timeLimitSeconds`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function findTour(input: TourInput & Watching = {}): TourResult {
  return searchTour(input, tourOf);
}

/**
 * Every tour that meets a request, verified, in the order of BACKTRACKING. Each is searched for when
 * it is asked for.
 * @throws {Refusal} at once for input that is wrong or past a limit, and from the iterator when the
 * next tour takes more than `timeLimitSeconds`, so that a list which ends is always whole.
 */
export function allTours(given: AllToursInput & Watching = {}): IterableIterator<Tour> {
  const { input, ...watching } = readWatched<AllToursInput>("list", given);
  return toursOf(
    readAllToursRequest(input, DEFAULT_CORE_LIMITS),
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "list"),
    watching,
  );
}

function* toursOf(terms: TourTerms, timeLimitSeconds: number, watching: Watching): Generator<Tour> {
  const stream = streamTours(terms, timeLimitSeconds, watchOf(watching));
  for (;;) {
    watching.signal?.throwIfAborted();
    const { done, value } = stream.next();
    if (done && value?.outcome === "UNDECIDED") throw limitExceeded(value.reason);
    if (done) return;
    if (value !== "searching") yield tourOf(terms.board, value.route, value.formula);
  }
}
