import { encode } from "fast-png";
import type { Puzzle } from "../clues/clue.js";
import type { Monitor } from "../monitor.js";
import { PUZZLE_DOWNLOAD, type PuzzleFormat } from "../notation/write/format-table.js";
import { downloadText, shortestInput } from "../notation/write/json.js";
import { inGrey, sheetPixels, sheetSvg } from "../picture/sheet.js";
import { writeFormula } from "../route/formula.js";
import { type Route, routeLength, squaresFrom } from "../route/route.js";
import { cluesOf } from "./grade.js";
import { type Heading, layOut } from "./layout.js";
import { puzzleCells, puzzleText } from "./text.js";

export interface Writing extends Heading {
  /** Write this solution in place of the puzzle. */
  readonly solution?: Route;
  readonly monitor?: Monitor;
}

/** The bytes of a file. They fill their buffer. */
export function writePuzzle(
  format: PuzzleFormat,
  puzzle: Puzzle,
  writing: Writing = {},
): Uint8Array<ArrayBuffer> {
  const { solution, monitor } = writing;
  const filled = solution && {
    ...puzzle,
    clues: cluesOf(squaresFrom(solution, 1, routeLength(solution))),
  };
  const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  monitor?.charge(20 * puzzle.board.width * puzzle.board.height);
  switch (format) {
    case "TXT":
      return bytesOf(`${puzzleText(filled ?? puzzle)}\n`);
    case "CSV":
      return bytesOf(`${puzzleCells(filled ?? puzzle).join("\n")}\n`);
    case "JSON":
      return bytesOf(jsonOf(puzzle, writing));
    case "SVG":
      return bytesOf(sheetSvg(layOut(puzzle, writing, filled)));
    case "PNG":
      return encode({
        ...inGrey(sheetPixels(layOut(puzzle, writing, filled), monitor)),
        channels: 1,
      }).slice();
  }
}

/** A solution is the download of a tour. */
function jsonOf({ board, closed, clues }: Puzzle, { difficulty, solution }: Writing): string {
  const input = shortestInput(board);
  if (solution) return downloadText(input, solution.start, writeFormula(solution.rule));
  const pairs = clues.map(({ step, square }) => ({ step, square: [square.x, square.y] }));
  return `${JSON.stringify({ ...PUZZLE_DOWNLOAD, board: input, closed, difficulty, clues: pairs })}\n`;
}
