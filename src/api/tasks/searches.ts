// What the tasks that search for tours share: how they pay, and the form of a tour that is not stored.
import { randomUUID } from "node:crypto";
import type { RequestName, Square } from "../../core/boards.js";
import { routeEnd, type VerifiedRoute } from "../../core/routes.js";
import { readTimeLimit } from "../../core/solvers.js";
import type { PackedBoard } from "../../store/bitmap.js";
import type { TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";

/** More than the event loop has in a turn, so a search is always in a thread. */
const WORK_PER_SEARCH = 100_000;
/** A time limit is paid for whole. At this rate the longest fits the default allowance. */
const WORK_PER_SECOND = 4_000_000;

export interface ListedTour extends TourBody {
  readonly end: Square;
}

export function payForSearch(budget: Budget): void {
  budget.spendWork(WORK_PER_SEARCH);
}

/** Reads a request's time limit, which may be `most` seconds, and pays for it. */
export function payForTime(
  budget: Budget,
  request: RequestName,
  given: number | null | undefined,
  most: number,
): number {
  const limits = budget.coreLimits;
  const MAX_TIME_LIMIT_SECONDS = Math.min(most, limits.MAX_TIME_LIMIT_SECONDS);
  const seconds = readTimeLimit(given, { ...limits, MAX_TIME_LIMIT_SECONDS }, request);
  const remedy = "use a smaller `timeLimitSeconds`, or several requests";
  budget.spend("MAX_REQUEST_WORK", Math.ceil(seconds * WORK_PER_SECOND), remedy);
  return seconds;
}

export function listedTour(board: PackedBoard, { route, formula }: VerifiedRoute): ListedTour {
  // The tasks that read a tour keep it under its id.
  return { ...board, id: randomUUID(), start: route.start, end: routeEnd(route), formula };
}
