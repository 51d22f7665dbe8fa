// The library's functions that look at every tour, or at every next move. Each blocks its thread.
import { limitExceeded } from "../common/refusal.js";
import { nextMoves as judge } from "../knight/explore/next-moves.js";
import { streamTours } from "../knight/explore/pages.js";
import { readAllToursRequest, readNextMovesRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { readTimeLimit } from "../knight/problem/read-request.js";
import type { TourTerms } from "../knight/problem/request.js";
import { checkInput } from "./inputs.js";
import { named, tourOf } from "./tour.js";
import type { AllToursInput, NextMove, NextMovesInput, Tour } from "./types.js";

/**
 * Every tour that meets a request, verified, in the order of BACKTRACKING. Each is searched for when
 * it is asked for.
 * @throws {Refusal} at once for input that is wrong or past a limit, and from the iterator when the
 * next tour takes more than `timeLimitSeconds`, so that a list which ends is always whole.
 */
export function allTours(input: AllToursInput = {}): IterableIterator<Tour> {
  checkInput("list", input);
  return toursOf(
    readAllToursRequest(input, DEFAULT_CORE_LIMITS),
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "list"),
  );
}

function* toursOf(terms: TourTerms, timeLimitSeconds: number): Generator<Tour> {
  const stream = streamTours(terms, timeLimitSeconds);
  let step = stream.next();
  for (; !step.done; step = stream.next()) {
    if (step.value !== "searching") yield tourOf(terms.board, step.value.route, step.value.formula);
  }
  if (step.value?.outcome === "UNDECIDED") throw limitExceeded(step.value.reason);
}

/**
 * Each legal next square, and whether a tour can still be finished through it. With no prefix, each
 * free square as a start.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function nextMoves(input: NextMovesInput = {}): NextMove[] {
  checkInput("next", input);
  return judge(
    readNextMovesRequest(input, DEFAULT_CORE_LIMITS),
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "next"),
  ).map((move) => ({ ...move, square: named(move.square) }));
}
