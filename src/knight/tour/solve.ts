import { describeSize, isPlain } from "../board/board.js";
import { describeSquare } from "../board/square.js";
import { ruleOfMoves } from "../route/rule.js";
import { constructTour } from "./divide/divide.js";
import { Monitor, type MonitorOptions } from "./monitor.js";
import { findReason } from "./reasons/reasons.js";
import type { TourAnswer, TourRequest } from "./request.js";
import { searchInReadingOrder } from "./search/backtracking.js";
import { searchByWarnsdorff } from "./search/warnsdorff.js";

/** The shortest side on which the construction always succeeds. */
const CONSTRUCTION_SIDE = 6;

/**
 * A tour, a proof that there is none, or "undecided" at the time limit. The clock decides only when
 * to give up, never which tour is found. A search holds the whole board in memory, so the caller
 * has to bound the size of any request that is not `isQuick`.
 */
export function solveTour(request: TourRequest, options: MonitorOptions): TourAnswer {
  const reason = findReason(request);
  if (reason) return { outcome: "impossible", reason };
  const { board, closed, start, end, strategy, seed } = request;
  if (isConstructible(request)) {
    const { width, height } = board;
    return { outcome: "found", route: constructTour({ width, height, closed, start, end, seed }) };
  }
  const search = strategy === "BACKTRACKING" ? searchInReadingOrder : searchByWarnsdorff;
  const result = search(request, new Monitor(options));
  if (result === "exhausted") return { outcome: "impossible", reason: exhaustedReason(request) };
  if (result === "out of time") {
    return { outcome: "undecided", reason: outOfTimeReason(request, options) };
  }
  return { outcome: "found", route: { start: result.start, rule: ruleOfMoves(result.moves) } };
}

/** Whether `solveTour` is sure to answer without a search. Takes constant time. */
export function isQuick(request: TourRequest): boolean {
  return isConstructible(request) || (isPlain(request.board) && findReason(request) !== null);
}

function isConstructible({ board, strategy }: TourRequest): boolean {
  const shortSide = Math.min(board.width, board.height);
  return strategy === "AUTO" && isPlain(board) && shortSide >= CONSTRUCTION_SIDE;
}

function exhaustedReason({ board, closed, start, end }: TourRequest): string {
  const from = start ? ` from ${describeSquare(start)}` : "";
  const to = end ? ` ${start ? "to" : "that ends on"} ${describeSquare(end)}` : "";
  return `A complete search ruled out every route: this ${describeSize(board)} board has no ${closed ? "closed " : ""}tour${from}${to}.`;
}

function outOfTimeReason(request: TourRequest, { timeLimitSeconds }: MonitorOptions): string {
  let remedy = "another seed";
  if (isConstructible({ ...request, strategy: "AUTO" })) remedy = "the strategy AUTO";
  else if (request.strategy === "BACKTRACKING") remedy = "the strategy WARNSDORFF";
  const limit = `${timeLimitSeconds} second${timeLimitSeconds === 1 ? "" : "s"}`;
  return `The search reached its time limit of ${limit} with neither a tour nor a proof that there is none: try ${remedy} or a larger \`timeLimitSeconds\`.`;
}
