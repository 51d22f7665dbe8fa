// Making a puzzle, as plain data. A worker runs it too, so this file must not import tour.ts.
import { badInput } from "../common/refusal.js";
import type { TourAnswer } from "../knight/answer.js";
import type { Board } from "../knight/board/board.js";
import { readFreeSquare } from "../knight/board/read-square.js";
import { checkTakesClues } from "../knight/clues/read-clues.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { readTimeLimit, readTourBoard } from "../knight/problem/read-request.js";
import { makePuzzle } from "../knight/puzzles/make.js";
import { readPuzzleRequest } from "../knight/puzzles/read-request.js";
import { puzzleText } from "../knight/puzzles/text.js";
import { readFormula } from "../knight/route/formula.js";
import type { Route } from "../knight/route/route.js";
import { findTourFault } from "../knight/verify/verify.js";
import { named } from "./squares.js";
import { dataOf } from "./tour-data.js";
import type { MakePuzzleInput, PuzzleData, SavedTour, Watching } from "./types.js";
import { readLongCall, watchOf } from "./watching.js";

export function makePuzzleData(
  given: MakePuzzleInput & Watching,
): TourAnswer<{ readonly puzzle: PuzzleData }> {
  const input = readLongCall("puzzle", given);
  const tour = given.tour && readSavedTour(given.tour);
  const request = readPuzzleRequest({ ...input, tour }, DEFAULT_CORE_LIMITS);
  const timeLimitSeconds = readTimeLimit(input.timeLimitSeconds, DEFAULT_CORE_LIMITS, "puzzle");
  const made = makePuzzle(request, { timeLimitSeconds, ...watchOf(input) });
  if (made.outcome !== "FOUND") return made;
  const { board, closed, clues } = made.puzzle;
  const solution = dataOf(board, made.route, made.formula);
  const puzzle = {
    board: solution.board,
    closed,
    clues: clues.map(({ step, square }) => ({ step, square: named(square) })),
    difficulty: made.difficulty,
    text: puzzleText(made.puzzle),
    tour: solution,
  };
  return { outcome: "FOUND", puzzle };
}

/** A tour that is small enough for a puzzle, verified. */
export function readSavedTour(saved: SavedTour): { board: Board; route: Route } {
  const board = readTourBoard(saved.board, DEFAULT_CORE_LIMITS);
  checkTakesClues(board);
  const start = readFreeSquare(board, saved.start, "tour.start");
  const fault = findTourFault({ board, start, formula: saved.formula });
  if (fault) throw badInput(`\`tour\` is not a tour. ${fault}`);
  return { board, route: { start, rule: readFormula(board.piece, saved.formula) } };
}
