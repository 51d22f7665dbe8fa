import { MAX_NEXT_MOVES_SECONDS } from "../../config/limits.js";
import { type AllToursInput, area, type NextMovesInput } from "../../core/boards.js";
import { type TourStats, tourStats } from "../../core/routes.js";
import {
  nextMoves as judge,
  type NextMove,
  nextSquares,
  pageOfTours,
  readAllToursRequest,
  readNextMovesRequest,
} from "../../core/solvers.js";
import { packBoard, unpackBoard } from "../../store/bitmap.js";
import { routeOf, type TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";
import { type ListedTour, listedTour, payForSearch, payForTime } from "./searches.js";
import { TourCursors } from "./tour-cursors.js";

/** A page searches for about half a second, or a share of the request's allowance if that is less. */
const PAGE_WORK = { most: 5_000_000, share: 1 / 10 };
/** Reading a tour, and the stats that do not pay for themselves. */
const STATS_WORK = { base: 2000, perSquare: 4 };

export interface ListedPage {
  readonly nodes: (ListedTour & { readonly cursor: string })[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly endCursor: string | null;
}

/** `fields` is how many the reply has for each square. */
export function nextMoves(budget: Budget, given: NextMovesInput, fields: number): NextMove[] {
  payForSearch(budget);
  const input = budget.open(given);
  const seconds = payForTime(budget, "next", input.timeLimitSeconds, MAX_NEXT_MOVES_SECONDS);
  const terms = readNextMovesRequest(input, budget.coreLimits);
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
  payForSearch(budget);
  budget.spendWork(after?.length ?? 0);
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
    nodes: tours.map((tour) => ({
      ...listedTour(board, tour),
      cursor: cursors.write(tour.position),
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
