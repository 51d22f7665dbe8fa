import { area, describeSize, INFINITE, MAX_TOUR_SQUARES } from "../board/board.js";
import { type BoardInput, readBoard, readSquareOn } from "../board/read-board.js";
import type { CoreLimits } from "../limits.js";
import { badInput, limitExceeded } from "../refusal.js";
import { numeral, quote } from "../words.js";
import type { Strategy, TourRequest } from "./request.js";
import { isQuick } from "./solve.js";

/** A tour request as users write it. Null means the same as absent. */
export interface TourInput {
  readonly board?: BoardInput | null;
  readonly closed?: boolean | null;
  readonly start?: unknown;
  readonly end?: unknown;
  readonly strategy?: Strategy | null;
  readonly seed?: number | null;
  readonly timeLimitSeconds?: number | null;
}

const DEFAULT_TIME_LIMIT_SECONDS = 60;

export function readTourRequest(input: TourInput, limits: CoreLimits): TourRequest {
  const board = readBoard(input.board);
  if (board === INFINITE) {
    throw badInput("A board with `infinite: true` has no tours: give a `width` instead.");
  }
  const squares = numeral(BigInt(board.width) * BigInt(board.height));
  if (area(board) > MAX_TOUR_SQUARES) {
    throw limitExceeded(
      `The ${describeSize(board)} board has ${squares} squares: a tour may have ${numeral(MAX_TOUR_SQUARES)} at most.`,
    );
  }
  const request: TourRequest = {
    board,
    closed: input.closed ?? false,
    start: input.start == null ? undefined : readSquareOn(board, input.start, "start"),
    end: input.end == null ? undefined : readSquareOn(board, input.end, "end"),
    strategy: input.strategy ?? "AUTO",
    seed: input.seed ?? 0,
  };
  if (area(board) > limits.MAX_SEARCH_SQUARES && !isQuick(request)) {
    throw limitExceeded(
      `The ${describeSize(board)} board has ${squares} squares, and a search takes ${numeral(limits.MAX_SEARCH_SQUARES)} at most: use a smaller board, or AUTO with both sides 6 or more.`,
    );
  }
  return request;
}

export function readTimeLimit(seconds: number | null | undefined, limits: CoreLimits): number {
  const most = limits.MAX_TIME_LIMIT_SECONDS;
  // A server whose limit is below the default must not refuse a request that names no time.
  if (seconds == null || seconds === DEFAULT_TIME_LIMIT_SECONDS) {
    return Math.min(DEFAULT_TIME_LIMIT_SECONDS, most);
  }
  if (seconds > 0 && seconds <= most) return seconds;
  const refuse = seconds > most ? limitExceeded : badInput;
  throw refuse(
    `\`timeLimitSeconds\` is ${quote(seconds)}: use more than 0 and at most ${numeral(most)}.`,
  );
}
