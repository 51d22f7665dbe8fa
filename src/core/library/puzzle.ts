import { writePuzzle } from "../knight/puzzles/write.js";
import { solvePuzzleAs } from "./answering.js";
import { checkInput } from "./inputs.js";
import { makePuzzleData, readSavedTour } from "./making.js";
import { tourOf } from "./tour.js";
import type {
  MakePuzzleInput,
  Puzzle,
  PuzzleAnswer,
  PuzzleData,
  PuzzleInput,
  PuzzleResult,
  Watching,
} from "./types.js";

/**
 * A puzzle with exactly one solution, or the reason why there is none. It blocks the thread until it
 * has an answer or reaches `timeLimitSeconds`.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function makePuzzle(input: MakePuzzleInput & Watching = {}): PuzzleResult {
  const result = makePuzzleData(input);
  return result.outcome === "FOUND" ? { ...result, puzzle: puzzleOf(result.puzzle) } : result;
}

/**
 * Whether a puzzle has one solution, how hard it is, and what to fill in next. It blocks the thread
 * until it has an answer or reaches `timeLimitSeconds`.
 * @throws {Refusal} for input that is wrong, ambiguous or past a limit.
 */
export function solvePuzzle(input: PuzzleInput & Watching): PuzzleAnswer {
  return solvePuzzleAs(input, tourOf);
}

/** For the command, which seldom prints the hint. */
export function solveWithoutHint(input: PuzzleInput): PuzzleAnswer {
  return solvePuzzleAs(input, tourOf, false);
}

/** The public face of a puzzle that was made. */
export function puzzleOf(data: PuzzleData): Puzzle {
  const { closed, clues, difficulty } = data;
  const { board, route } = readSavedTour(data.tour);
  const file: Puzzle["file"] = (format, options) => {
    checkInput("puzzleFormat", format, "format");
    checkInput("puzzleFile", options, "options");
    const number = options?.number ?? undefined;
    const solution = options?.solution ? route : undefined;
    return writePuzzle(format, { board, closed, clues }, { difficulty, number, solution });
  };
  const puzzle = { ...data, tour: tourOf(board, route, data.tour.formula) };
  // As for a tour, a method that is not enumerable leaves `structuredClone` the data.
  return Object.defineProperty(puzzle, "file", {
    value: file,
    writable: true,
    configurable: true,
  }) as Puzzle;
}
