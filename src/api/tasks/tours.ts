import { LRUCache } from "lru-cache";
import {
  area,
  type Board,
  type BoardInput,
  holeSquares,
  isPlain,
  type Square,
} from "../../core/boards.js";
import { type FileFormat, writeThumbnail, writeTour } from "../../core/notation.js";
import {
  type Grid,
  gridText,
  type Route,
  routeLength,
  squareAt,
  stepAt,
  stepGrid,
  type TourStats,
  tourStats,
  type Window,
} from "../../core/routes.js";
import { readTourBoard } from "../../core/solvers.js";
import {
  type PackedBoard,
  packBoard,
  unpackBoard,
  workToPack,
  workToUnpack,
} from "../../store/bitmap.js";
import { routeOf, type TourBody } from "../../store/tour-record.js";
import type { Budget } from "../work/budget.js";
import {
  type NumberList,
  numberListOf,
  type Slice,
  type SquareList,
  sliceOfRoute,
  squareListOf,
} from "./lists.js";

interface Decoded {
  readonly route: Route;
  /** Only a download needs it. */
  board?: Board;
}

/** Each thread has its own. Tours never change, so an entry is never stale. */
const decoded = new LRUCache<string, Decoded>({
  // In characters of formula. A parsed formula takes 10 to 20 bytes for each.
  maxSize: 10_000_000,
});

function decode(budget: Budget, tour: TourBody): Decoded {
  const { id, formula, blockedCount } = tour;
  budget.spendWorkOnce(id, formula.length);
  let entry = decoded.get(id);
  if (!entry) {
    entry = { route: routeOf(tour) };
    decoded.set(id, entry, { size: formula.length + Math.ceil(blockedCount / 2) + 100 });
  }
  return entry;
}

export function tourSquareAt(budget: Budget, tour: TourBody, step: number): Square {
  const { route } = decode(budget, tour);
  budget.spendWork(route.rule.depth);
  return squareAt(route, step);
}

export function tourStepAt(budget: Budget, tour: TourBody, square: Square): number | null {
  return stepAt(decode(budget, tour).route, square, budget.monitor);
}

export function tourSquares(budget: Budget, tour: TourBody, slice: Slice): SquareList {
  return sliceOfRoute(budget, decode(budget, tour).route, slice);
}

function gridOf(budget: Budget, tour: TourBody, window: Window): Grid {
  budget.spendWork(area(window));
  return stepGrid(decode(budget, tour).route, window, budget.monitor);
}

export function tourGrid(budget: Budget, tour: TourBody, window: Window): NumberList {
  return numberListOf(gridOf(budget, tour, window));
}

export function tourText(budget: Budget, tour: TourBody, window: Window): string {
  return gridText(gridOf(budget, tour, window), routeLength(decode(budget, tour).route));
}

export function statsOfTour(budget: Budget, tour: TourBody): TourStats {
  const { route } = decode(budget, tour);
  budget.spendWork(tour.formula.length + workToUnpack(tour));
  return tourStats(unpackBoard(tour), route, budget.coreLimits);
}

export function boardKey(budget: Budget, input: BoardInput): string {
  const board = readTourBoard(budget.open(input), budget.coreLimits);
  budget.spendWork(isPlain(board) ? 0 : workToPack(board));
  return packBoard(board).boardKey;
}

export function blockedSquares(
  budget: Budget,
  board: PackedBoard,
  { first, count }: Slice,
): SquareList {
  budget.spendWork(workToUnpack(board));
  return squareListOf(holeSquares(unpackBoard(board), first, count));
}

function decodeWithBoard(budget: Budget, tour: TourBody): { board: Board; route: Route } {
  const entry = decode(budget, tour);
  if (!entry.board) budget.spendWork(workToUnpack(tour));
  entry.board ??= unpackBoard(tour);
  return { board: entry.board, route: entry.route };
}

export function thumbnail(budget: Budget, tour: TourBody): Uint8Array {
  const { board, route } = decodeWithBoard(budget, tour);
  return writeThumbnail(board, route, budget.monitor);
}

/** Up to `count` chunks of a download, from chunk `first` on. Fewer mean that the file has ended. */
export function fileChunks(
  budget: Budget,
  tour: TourBody,
  format: FileFormat,
  { first, count }: Slice,
): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (const chunk of writeTour(format, decodeWithBoard(budget, tour), budget.monitor, first)) {
    if (chunks.push(chunk) === count) break;
  }
  return chunks;
}
