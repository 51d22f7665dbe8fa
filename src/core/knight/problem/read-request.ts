import { badInput, limitExceeded } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";
import { area, type Board, isInfinite, MAX_TOUR_SQUARES } from "../board/board.js";
import { holeCount, isBlocked } from "../board/holes.js";
import { type End, readBoard } from "../board/read-board.js";
import { checkSquareList, readFreeSquare, readSquareOn } from "../board/read-square.js";
import { checkHoleCount, describeArea } from "../board/search-size.js";
import { type Square, sameSquare } from "../board/square.js";
import { readClues } from "../clues/read-clues.js";
import type { BoardInput } from "../input.js";
import type { CoreLimits } from "../limits.js";
import {
  defaultSeconds,
  OPTIONS,
  type RequestName,
  readSettings,
  type TourInput,
} from "../options.js";
import { takesAnySize } from "../solvers/solve.js";
import { checkSearchable } from "../solvers/unsupported.js";
import { checkKind } from "../value-kinds.js";
import { readPrefix } from "./read-prefix.js";
import type { TourRequest, TourTerms } from "./request.js";

export function readTourRequest(input: TourInput, limits: CoreLimits): TourRequest {
  const request = Object.assign(
    readTourTerms(input, limits),
    readSettings("tour", input),
    readMinimize(input),
  );
  if (!takesAnySize(request, limits)) checkSearchable(request, limits);
  return request;
}

function readMinimize({ minimize, effort }: TourInput): Pick<TourRequest, "minimize"> {
  checkKind(OPTIONS.effort, effort, "effort");
  const amount = effort ?? OPTIONS.effort.default;
  if (minimize) return { minimize: { measure: minimize, effort: amount } };
  if (amount === OPTIONS.effort.default) return {};
  throw badInput("`effort` has no effect by itself: add `minimize`, or leave it out.");
}

export function readTourTerms(input: TourInput, limits: CoreLimits): TourTerms {
  const played = input.prefix ?? [];
  checkSquareList(played, "prefix");
  const first: End = played.length > 0 ? [played[0], "prefix[0]"] : [input.start, "start"];
  const board = readTourBoard(input.board, limits, first, [input.end, "end"]);
  if (played.length > 1)
    checkHoleCount(board, holeCount(board) + played.length, limits, "blocked or played");
  const terms: TourTerms = {
    board,
    closed: input.closed ?? OPTIONS.closed.default,
    start: readEnd(board, first),
    end: readEnd(board, [input.end, "end"]),
    prefix: played.length > 0 ? readPrefix(board, played) : undefined,
  };
  const start = readEnd(board, [input.start, "start"]);
  if (start && terms.start && !sameSquare(start, terms.start)) {
    throw badInput(
      `\`start\` is ${quote(input.start)} but \`prefix\` begins on ${quote(played[0])}: leave \`start\` out.`,
    );
  }
  return input.clues?.length ? { ...terms, clues: readClues(board, input.clues) } : terms;
}

/** Reads a board that can have tours. */
export function readTourBoard(
  input: BoardInput | null | undefined,
  limits: CoreLimits,
  first?: End,
  last?: End,
): Board {
  const board = readBoard(input, limits, first, last);
  const side = input?.avoidAttacksBy;
  if (side && last?.[0] != null && isBlocked(board, readSquareOn(board, ...last))) {
    throw badInput(
      `Square ${quote(last[0])} in \`${last[1]}\` is blocked, or attacked by ${side.toLowerCase()}: choose a safe square, or leave out \`avoidAttacksBy\`.`,
    );
  }
  if (isInfinite(board)) {
    throw badInput("A board with `infinite: true` has no tours: give a `width` instead.");
  }
  if (area(board) <= MAX_TOUR_SQUARES) return board;
  throw limitExceeded(
    `${describeArea(board)}: a tour may have ${numeral(MAX_TOUR_SQUARES)} at most.`,
  );
}

function readEnd(board: Board, [value, label]: End): Square | undefined {
  return value == null ? undefined : readFreeSquare(board, value, label);
}

export function readTimeLimit(
  seconds: number | null | undefined,
  limits: CoreLimits,
  request: RequestName,
): number {
  const most = limits.MAX_TIME_LIMIT_SECONDS;
  // A server whose limit is below the default must not refuse a request that names no time.
  if (seconds == null) return Math.min(defaultSeconds(request), most);
  if (seconds > 0 && seconds <= most) return seconds;
  const refuse = seconds > most ? limitExceeded : badInput;
  throw refuse(
    `\`timeLimitSeconds\` is ${quote(seconds)}: use more than 0 and at most ${numeral(most)}.`,
  );
}
