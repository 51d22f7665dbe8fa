// The long calls whose answers are plain data. Each blocks its thread until it has one or runs out.
// A worker runs them too, so this file must not import tour.ts: see worker/tasks.ts.

import type { TourAnswer } from "../knight/answer.js";
import type { Board } from "../knight/board/board.js";
import { countTours as count } from "../knight/count/count.js";
import { readCountRequest } from "../knight/count/read-request.js";
import { nextMoves as judge } from "../knight/explore/next-moves.js";
import { readNextMovesRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS, DEFAULT_MEMORY_MB } from "../knight/limits.js";
import { readTimeLimit, readTourRequest } from "../knight/problem/read-request.js";
import type { Route } from "../knight/route/route.js";
import { solveAndVerify } from "../knight/verify/verified.js";
import { countHelpers } from "./count-threads.js";
import { named } from "./squares.js";
import type {
  CountInput,
  Counting,
  CountResult,
  NextMove,
  NextMovesInput,
  TourInput,
  Watching,
} from "./types.js";
import { readLongCall, watchOf } from "./watching.js";

/** A count has no use for more. */
const MAX_MEMORY_MB = 10_000;

/** `findTour`, with the tour in the form that `shape` gives it. */
export function findTourAs<Shape>(
  given: TourInput & Watching,
  shape: (board: Board, route: Route, formula: string) => Shape,
): TourAnswer<{ readonly tour: Shape }> {
  const input = readLongCall("tour", given);
  const request = readTourRequest(input, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "tour");
  const answer = solveAndVerify(request, { timeLimitSeconds, ...watchOf(input) });
  if (answer.outcome !== "FOUND") return answer;
  return { outcome: "FOUND", tour: shape(request.board, answer.route, answer.formula) };
}

/**
 * The exact number of tours or, where that is out of reach, an estimate. A count blocks the thread
 * until it has an answer or reaches `timeLimitSeconds` or `memoryMb`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function countTours(given: CountInput & Counting = {}): CountResult {
  const input = readLongCall("count", given);
  return count(readCountRequest(input, DEFAULT_CORE_LIMITS), {
    timeLimitSeconds: readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "count"),
    memoryMb: input.memoryMb ?? DEFAULT_MEMORY_MB,
    helpers: countHelpers(input.threads ?? 1),
    onEstimate: input.onEstimate ?? undefined,
    maxSeconds: DEFAULT_CORE_LIMITS.MAX_TIME_LIMIT_SECONDS,
    maxMemoryMb: MAX_MEMORY_MB,
    ...watchOf(input),
  });
}

/**
 * Each legal next square, and whether a tour can still be finished through it. With no prefix, each
 * free square as a start.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function nextMoves(given: NextMovesInput & Watching = {}): NextMove[] {
  const input = readLongCall("next", given);
  return judge(
    readNextMovesRequest(input, DEFAULT_CORE_LIMITS),
    readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "next"),
    watchOf(input),
  ).map((move) => ({ ...move, square: named(move.square) }));
}
