import { MAX_PUZZLE_SECONDS } from "../../config/limits.js";
import type { Clue } from "../../core/boards.js";
import {
  type PuzzleAnswer,
  type PuzzleInput,
  readPuzzle,
  solvePuzzle as solve,
} from "../../core/puzzles.js";
import { type PackedBoard, packBoard } from "../../store/bitmap.js";
import type { Budget } from "../work/budget.js";
import { type ListedTour, listedTour, payForSearch, payForTime } from "./searches.js";

export interface SolvedPuzzle extends Omit<PuzzleAnswer, "solution" | "another"> {
  readonly board: PackedBoard;
  readonly closed: boolean;
  readonly clues: readonly Clue[];
  readonly solution: ListedTour | null;
  readonly another: ListedTour | null;
}

export function solvePuzzle(budget: Budget, given: PuzzleInput): SolvedPuzzle {
  payForSearch(budget);
  const input = budget.open(given);
  const timeLimitSeconds = payForTime(budget, "solve", input.timeLimitSeconds, MAX_PUZZLE_SECONDS);
  const puzzle = readPuzzle(input, budget.coreLimits);
  const { solution, another, ...answer } = solve(puzzle, { timeLimitSeconds });
  const board = packBoard(puzzle.board);
  return {
    ...puzzle,
    ...answer,
    board,
    solution: solution && listedTour(board, solution),
    another: another && listedTour(board, another),
  };
}
