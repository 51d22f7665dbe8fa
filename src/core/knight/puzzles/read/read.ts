// A puzzle from a text, a board and clues. docs/reference/solving-puzzles.md has the forms.
import { badInput } from "../../../common/refusal.js";
import { aPiece, KNIGHT, type Piece, samePiece } from "../../board/piece.js";
import { readPiece } from "../../board/read-piece.js";
import type { Puzzle } from "../../clues/clue.js";
import { checkTakesClues, readClues } from "../../clues/read-clues.js";
import type { CoreLimits } from "../../limits.js";
import { checkIsNoPicture } from "../../notation/read/file-kinds.js";
import { normalized } from "../../notation/read/tokens.js";
import type { PuzzleInput } from "../../options.js";
import { readTourBoard } from "../../problem/read-request.js";
import { readRequiredBoard } from "../../verify/requirements.js";
import { statedPiece, statedSize, statesClosed, withoutCaptions } from "./captions.js";
import { QUERY } from "./cells.js";
import { puzzleFileIn, readPuzzleFile } from "./file.js";
import { readGrid } from "./grid.js";
import { checkLength, MAX_CHARACTERS, MAX_GRID_LINES } from "./length.js";

const WORK_TO_READ = 20_000;
const WORK_PER_CHARACTER = 20;

export function readPuzzle(input: PuzzleInput, limits: CoreLimits): Puzzle {
  const { board, closed, clues } =
    input.text == null
      ? { board: readTourBoard(input.board, limits), closed: false, clues: [] }
      : readText(input.text, input, limits);
  checkTakesClues(board);
  const added = readClues(board, input.clues ?? []);
  return { board, closed: closed || !!input.closed, clues: readClues(board, [...clues, ...added]) };
}

function readText(text: string, { board: input, closed }: PuzzleInput, limits: CoreLimits): Puzzle {
  checkIsNoPicture(text, "solved: use a TXT, CSV or JSON file");
  checkLength(text.length, MAX_CHARACTERS, "characters");
  limits.monitor?.charge(WORK_TO_READ + WORK_PER_CHARACTER * text.length);
  const board = readRequiredBoard(input, limits, {});
  if (board) checkTakesClues(board);
  const given = input?.piece == null ? undefined : readPiece(input.piece);
  const file = puzzleFileIn(text);
  if (file) {
    const puzzle = readPuzzleFile(file, board, limits);
    checkSamePiece(puzzle.board.piece, given);
    return puzzle;
  }
  // To the tokens an ellipsis is nothing.
  const marked = text
    .replace(/(?<![\p{L}?])\?+/gu, (marks) => QUERY.repeat(marks.length))
    .replaceAll("…", "...");
  const lines = normalized(marked).split("\n");
  checkLength(lines.length, MAX_GRID_LINES, "lines");
  const { grid, captions } = withoutCaptions(lines);
  const piece = statedPiece(captions, given) ?? KNIGHT;
  checkSamePiece(piece, given);
  return {
    ...readGrid(grid, { piece, board, size: statedSize(captions) }),
    closed: !!closed || statesClosed(captions),
  };
}

function checkSamePiece(stated: Piece, given: Piece | undefined): void {
  if (!given || samePiece(stated, given)) return;
  throw badInput(
    `The text is a puzzle for ${aPiece(stated)}, but \`piece\` is ${aPiece(given)}: leave \`piece\` out, or correct the text.`,
  );
}
