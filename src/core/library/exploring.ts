// The library's functions that look at every tour, or at every next move. Each blocks its thread.
import { limitExceeded } from "../common/refusal.js";
import { nextMoves as judge } from "../knight/explore/next-moves.js";
import { streamTours } from "../knight/explore/pages.js";
import { readAllToursRequest, readNextMovesRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { readTimeLimit } from "../knight/problem/read-request.js";
import type { TourTerms } from "../knight/problem/request.js";
import { named, tourOf } from "./tour.js";
import type { AllToursInput, NextMove, NextMovesInput, Tour, Watching } from "./types.js";
import { readWatched, watchOf } from "./watching.js";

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

/**
 * Each legal next square, and whether a tour can still be finished through it. With no prefix, each
 * free square as a start.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function nextMoves(given: NextMovesInput & Watching = {}): NextMove[] {
  const { input, ...watching } = readWatched<NextMovesInput>("next", given);
  return judge(
    readNextMovesRequest(input, DEFAULT_CORE_LIMITS),
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "next"),
    watchOf(watching),
  ).map((move) => ({ ...move, square: named(move.square) }));
}
