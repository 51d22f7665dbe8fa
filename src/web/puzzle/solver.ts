// The page's questions to the library's solver, which runs in a worker.
import type { Square } from "../../core/boards.js";
import type { PuzzleAnswer } from "../../core/worker.js";
import type { BoardInput } from "../generated/operations.js";
import { apiName, apiPiece } from "../operations/operation.js";
import { fetchWorker } from "../parts.js";
import { BLANK, cellOf, type Grid, type Numbers, type Terms } from "./grid.js";

export const TIME_LIMIT_SECONDS = 10;

export function boardInputOf({
  width,
  height,
  piece,
  blocked,
}: Omit<Terms, "given" | "closed">): BoardInput {
  return { width, height, piece: apiPiece(piece), blocked: blocked.map(apiName) };
}

export async function solve(terms: Terms, signal: AbortSignal): Promise<PuzzleAnswer> {
  const { solvePuzzle } = await fetchWorker();
  const { closed, given } = terms;
  const clues = given.map(({ step, square }) => ({ step, square: apiName(square) }));
  const board = boardInputOf(terms);
  return solvePuzzle({ board, closed, clues, timeLimitSeconds: TIME_LIMIT_SECONDS, signal });
}

export function numbersAlong(grid: Grid, route: Iterable<Square>): Numbers {
  const numbers = grid.printed.map((each) => Math.min(each, BLANK));
  for (const [index, square] of [...route].entries()) numbers[cellOf(grid, square)] = index + 1;
  return numbers;
}
