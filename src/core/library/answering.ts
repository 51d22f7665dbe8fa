// Solving a puzzle, as plain data. A worker runs it too, so this file must not import tour.ts.
import type { Board } from "../knight/board/board.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { shortestInput } from "../knight/notation/write/json.js";
import { readTimeLimit } from "../knight/problem/read-request.js";
import { readPuzzle } from "../knight/puzzles/read/read.js";
import { solvePuzzle } from "../knight/puzzles/solve.js";
import type { Route } from "../knight/route/route.js";
import { named } from "./squares.js";
import type { PuzzleAnswer, PuzzleInput, Watching } from "./types.js";
import { readLongCall, watchOf } from "./watching.js";

/** `solvePuzzle`, with its tours in the form that `shape` gives them. */
export function solvePuzzleAs<Shape>(
  given: PuzzleInput & Watching,
  shape: (board: Board, route: Route, formula: string) => Shape,
  withHint = true,
): PuzzleAnswer<Shape> {
  const input = readLongCall("solve", given);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "solve");
  const puzzle = readPuzzle(input, DEFAULT_CORE_LIMITS);
  const options = { timeLimitSeconds, ...watchOf(input) };
  const { solution, another, hint, ...answer } = solvePuzzle(puzzle, options, withHint);
  const { board, closed, clues } = puzzle;
  return {
    ...answer,
    board: shortestInput(board),
    closed,
    clues: clues.map(({ step, square }) => ({ step, square: named(square) })),
    solution: solution && shape(board, solution.route, solution.formula),
    another: another && shape(board, another.route, another.formula),
    hint: hint && { ...hint, square: named(hint.square) },
  };
}
