// The long calls whose answers are plain data. Each blocks its thread until it has one or runs out.
// A worker runs them too, so this file must not import tour.ts: see worker/tasks.ts.

import type { Board } from "../knight/board/board.js";
import { countTours as count } from "../knight/count/count.js";
import { readCountRequest } from "../knight/count/read-request.js";
import { nextMoves as judge } from "../knight/explore/next-moves.js";
import { readNextMovesRequest } from "../knight/explore/read-request.js";
import { DEFAULT_CORE_LIMITS, DEFAULT_MEMORY_MB, LARGEST_COUNT_LIMITS } from "../knight/limits.js";
import { readTimeLimit, readTourRequest } from "../knight/problem/read-request.js";
import type { Route } from "../knight/route/route.js";
import { solveAndVerify } from "../knight/verify/verified.js";
import { named } from "./tour-data.js";
import type {
  CountInput,
  CountResult,
  NextMove,
  NextMovesInput,
  TourInput,
  TourResult,
  Watching,
} from "./types.js";
import { readWatched, watchOf } from "./watching.js";

/** `findTour`, with the tour in the form that `shape` gives it. */
export function searchTour<Shape>(
  given: TourInput & Watching,
  shape: (board: Board, route: Route, formula: string) => Shape,
): Exclude<TourResult, { outcome: "FOUND" }> | { outcome: "FOUND"; tour: Shape } {
  const { input, ...watching } = readWatched<TourInput>("tour", given);
  const request = readTourRequest(input, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "tour");
  const answer = solveAndVerify(request, { timeLimitSeconds, ...watchOf(watching) });
  if (answer.outcome !== "FOUND") return answer;
  return { outcome: "FOUND", tour: shape(request.board, answer.route, answer.formula) };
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
