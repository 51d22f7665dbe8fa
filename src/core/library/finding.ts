// The library's functions that search for tours. Each blocks its thread.
import { limitExceeded } from "../common/refusal.js";
import { streamTours } from "../knight/explore/pages.js";
import { readAllToursRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { checkFormatFits } from "../knight/notation/write/format-table.js";
import { readTimeLimit, readTourBoard } from "../knight/problem/read-request.js";
import { checkInput } from "./inputs.js";
import { findTourAs } from "./solving.js";
import { tourOf } from "./tour.js";
import type {
  AllToursInput,
  BoardInput,
  FileFormat,
  Tour,
  TourInput,
  TourResult,
  Watching,
} from "./types.js";
import { readLongCall, watchOf } from "./watching.js";

/**
 * A verified tour, or the reason why there is none. A search blocks the thread until it has an
 * answer or reaches `timeLimitSeconds`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function findTour(input: TourInput & Watching = {}): TourResult {
  return findTourAs(input, tourOf);
}

/**
 * Refuses a board whose tour would be too large for a format, so that no search is made for nothing.
 * @throws {Refusal} for that, and for a board that is wrong or can have no tours.
 */
export function checkFormat(format: FileFormat, board?: BoardInput | null): void {
  checkInput("format", format, "format");
  checkInput("board", board, "board");
  checkFormatFits(format, readTourBoard(board, DEFAULT_CORE_LIMITS));
}

/**
 * Every tour that meets a request, verified, in the order of BACKTRACKING. Each is searched for when
 * it is asked for.
 * @throws {Refusal} at once for input that is wrong or past a limit, and from the iterator when the
 * next tour takes more than `timeLimitSeconds`, so that a list which ends is always whole.
 */
export function allTours(input: AllToursInput & Watching = {}): IterableIterator<Tour> {
  return toursIn(searchTours(input));
}

function* toursIn(results: Iterable<TourResult | null>): Generator<Tour> {
  for (const result of results) {
    if (result?.outcome === "FOUND") yield result.tour;
    else if (result?.outcome === "UNDECIDED") throw limitExceeded(result.reason);
  }
}

/**
 * The search behind `allTours`, a moment at a time: FOUND for each tour, and null after a moment that
 * found none. A list that is empty or runs out of time ends with IMPOSSIBLE or UNDECIDED.
 * @throws {Refusal} at once for input that is wrong or past a limit.
 */
export function searchTours(
  given: AllToursInput & Watching = {},
): IterableIterator<TourResult | null> {
  const input = readLongCall("list", given);
  const terms = readAllToursRequest(input, DEFAULT_CORE_LIMITS);
  const seconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "list");

  function* results(): Generator<TourResult | null> {
    const stream = streamTours(terms, seconds, watchOf(input));
    for (;;) {
      input.signal?.throwIfAborted();
      const { done, value } = stream.next();
      if (done) return yield* value ? [value] : [];
      if (value === "searching") yield null;
      else yield { outcome: "FOUND", tour: tourOf(terms.board, value.route, value.formula) };
    }
  }
  return results();
}
