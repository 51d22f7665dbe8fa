import {
  type AnyBoard,
  area,
  type JourneyInput,
  type MapInput,
  type PairsInput,
} from "../../core/boards.js";
import {
  boardToSearch,
  countShortestRoutes,
  fewestMoves,
  fewestMovesForPairs,
  type Journey,
  listShortestRoutes,
  mapOfDistances,
  readJourney,
  readMapRequest,
  shortestRoute,
} from "../../core/distances.js";
import { limitExceeded, numeral } from "../../core/messages.js";
import { type Route, routeLength, squaresFrom } from "../../core/routes.js";
import { type PackedBoard, packBoard, unpackBoard, workToUnpack } from "../../store/bitmap.js";
import type { Budget } from "../work/budget.js";
import {
  type NumberList,
  numberListOf,
  type SquareList,
  sliceOfRoute,
  squareListOf,
} from "./lists.js";

export interface ShortestPath {
  /** With its board packed if that is searched, since millions of holes take long to copy. */
  readonly journey: Omit<Journey, "board"> & { readonly board: PackedBoard | AnyBoard };
  readonly route: Route;
}

/** The most that GraphQL's Int holds. Only a wazir on the infinite board can need more moves. */
const MAX_MOVES = 2 ** 31 - 1;

function checkMoves(moves: number | null): void {
  if (moves === null || moves <= MAX_MOVES) return;
  throw limitExceeded(
    `A route takes ${numeral(moves)} moves, and the API gives up to ${numeral(MAX_MOVES)}: choose nearer squares, or use the library or the command line.`,
  );
}

function listOfMoves(rows: readonly (readonly (number | null)[])[]): NumberList {
  const list = numberListOf(rows);
  for (let i = 0; i < list.length; i++) checkMoves(list[i]);
  return list;
}

export function minMoves(budget: Budget, input: JourneyInput): number | null {
  const limits = budget.coreLimits;
  const moves = fewestMoves(readJourney(budget.open(input), limits), limits);
  checkMoves(moves);
  return moves;
}

export function minMovesForPairs(budget: Budget, input: PairsInput): NumberList {
  return listOfMoves([fewestMovesForPairs(budget.open(input), budget.coreLimits)]);
}

export function shortestPath(budget: Budget, input: JourneyInput): ShortestPath | null {
  const limits = budget.coreLimits;
  const journey = readJourney(budget.open(input), limits);
  const route = shortestRoute(journey, limits);
  checkMoves(route?.rule.moves ?? null);
  const searched = boardToSearch(journey.board, limits);
  return (
    route && { journey: searched ? { ...journey, board: packBoard(searched) } : journey, route }
  );
}

export function distanceMap(
  budget: Budget,
  given: MapInput,
): { distances: NumberList; width: number } {
  const request = readMapRequest(budget.open(given), budget.coreLimits);
  const { window } = request;
  budget.spend("MAX_REPLY_SQUARES", area(window), "ask for a smaller `window`");
  const grid = mapOfDistances(request, budget.coreLimits);
  return { distances: listOfMoves(grid), width: window.width };
}

export const pathSquares = sliceOfRoute;

function reopen(budget: Budget, { journey }: ShortestPath): Journey {
  const { board } = journey;
  if ("holes" in board) return { ...journey, board };
  budget.spendWork(workToUnpack(board));
  return { ...journey, board: unpackBoard(board) };
}

/** As a string, since writing out a huge number takes time too. */
export function pathCount(budget: Budget, path: ShortestPath): string {
  return String(countShortestRoutes(reopen(budget, path), budget.coreLimits));
}

/** Each square counts as `weight` in the reply. */
export function allPaths(
  budget: Budget,
  path: ShortestPath,
  most: number,
  weight: number,
): SquareList {
  const length = routeLength(path.route);
  // One route more than a reply could hold is enough to tell that the list is too long.
  const limit = Math.min(most, Math.floor(budget.limits.MAX_REPLY_SQUARES / length) + 1);
  budget.spendWork(limit * length);
  const found = listShortestRoutes(reopen(budget, path), limit, budget.coreLimits);
  budget.spend("MAX_REPLY_SQUARES", found.length * length * weight, "use a smaller `limit`");
  return squareListOf(found.flatMap((each) => squaresFrom(each, 1, length)));
}
