// Puzzles: making, writing and solving them.
export type { Puzzle } from "./knight/clues/clue.js";
export { checkTakesClues } from "./knight/clues/read-clues.js";
export {
  checkPuzzleFormat,
  PUZZLE_FORMATS,
  type PuzzleFormat,
} from "./knight/notation/write/format-table.js";
export type { PuzzleInput } from "./knight/options.js";
export { type GradedPuzzle, gradeSteps } from "./knight/puzzles/grade.js";
export { makePuzzle, type PuzzleMaking } from "./knight/puzzles/make.js";
export { readPuzzle } from "./knight/puzzles/read/read.js";
export {
  type PuzzleRequest,
  type PuzzleRequestInput,
  readPuzzleRequest,
} from "./knight/puzzles/read-request.js";
export { type PuzzleAnswer, solvePuzzle } from "./knight/puzzles/solve.js";
export { puzzleText } from "./knight/puzzles/text.js";
export { writePuzzle } from "./knight/puzzles/write.js";
export { solveWithoutHint } from "./library/puzzle.js";
