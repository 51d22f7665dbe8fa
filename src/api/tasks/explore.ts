import { randomUUID } from "node:crypto";
import { MAX_NEXT_MOVES_SECONDS } from "../../config/limits.js";
import { type AllToursInput, area, type NextMovesInput, type Square } from "../../core/boards.js";
import { routeEnd, type TourStats, tourStats } from "../../core/routes.js";
import {
  nextMoves as judge,
  type NextMove,
  nextSquares,
  pageOfTours,
  readAllToursRequest,
  readNextMovesRequest,
  readTimeLimit,
} from "../../core/solvers.js";
import { packBoard, unpackBoard } from "../../store/bitmap.js";
import { routeOf, type TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";
import { TourCursors } from "./tour-cursors.js";

/** More than the event loop has in a turn, so a search is always in a thread. */
const WORK_PER_SEARCH = 100_000;
/** A time limit is paid for whole. At this rate the longest fits the default allowance. */
const WORK_PER_SECOND = 4_000_000;
/** A page searches for about half a second, or a share of the request's allowance if that is less. */
const PAGE_WORK = { most: 5_000_000, share: 1 / 10 };
/** Reading a tour, and the stats that do not pay for themselves. */
const STATS_WORK = { base: 2000, perSquare: 4 };

export interface ListedTour extends TourBody {
  readonly end: Square;
  readonly cursor: string;
}

export interface ListedPage {
  readonly nodes: ListedTour[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly endCursor: string | null;
}

/** `fields` is how many the reply has for each square. */
export function nextMoves(budget: Budget, given: NextMovesInput, fields: number): NextMove[] {
  budget.spendWork(WORK_PER_SEARCH);
  const input = budget.open(given);
  const limits = budget.coreLimits;
  const most = Math.min(MAX_NEXT_MOVES_SECONDS, limits.MAX_TIME_LIMIT_SECONDS);
  const seconds = readTimeLimit(
    input.timeLimitSeconds,
    { ...limits, MAX_TIME_LIMIT_SECONDS: most },
    "next",
  );
  const remedy = "use a smaller `timeLimitSeconds`, or several requests";
  budget.spend("MAX_REQUEST_WORK", Math.ceil(seconds * WORK_PER_SECOND), remedy);
  const terms = readNextMovesRequest(input, limits);
  budget.spendWork(area(terms.board));
  const squares = nextSquares(terms).length;
  budget.spend(
    "MAX_OPERATION_FIELDS",
    squares * fields,
    "give a `prefix`, or ask for fewer fields",
  );
  return judge(terms, seconds);
}

export function allTours(
  budget: Budget,
  input: AllToursInput,
  size: number,
  after: string | null,
  secret: string,
): ListedPage {
  budget.spendWork(WORK_PER_SEARCH + (after?.length ?? 0));
  const terms = readAllToursRequest(budget.open(input), budget.coreLimits);
  budget.spendWork(area(terms.board));
  const board = packBoard(terms.board);
  const cursors = new TourCursors(secret, board, terms);
  const { tours, end, hasMore } = pageOfTours(terms, {
    size,
    after: after === null ? undefined : cursors.read(after),
    work: Math.min(PAGE_WORK.most, PAGE_WORK.share * budget.limits.MAX_REQUEST_WORK),
    monitor: budget.monitor,
  });
  return {
    nodes: tours.map(({ route, formula, position }) => ({
      ...board,
      // The tasks that read a tour keep it under its id.
      id: randomUUID(),
      start: route.start,
      end: routeEnd(route),
      formula,
      cursor: cursors.write(position),
    })),
    hasNextPage: hasMore,
    hasPreviousPage: after !== null,
    endCursor: end ? cursors.write(end) : null,
  };
}

export function listedTourStats(budget: Budget, tour: TourBody): TourStats {
  budget.spendWork(STATS_WORK.base + STATS_WORK.perSquare * area(tour));
  return tourStats(unpackBoard(tour), routeOf(tour), budget.coreLimits);
}
