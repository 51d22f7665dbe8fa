// A puzzle as a grid. Every cell has a mark, because a spreadsheet drops empty rows and columns at the end.
import { freeSquareCount } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import type { Puzzle } from "../clues/clue.js";
import { textCellWidth } from "../notation/grid.js";

/** Top row first: a clue's number, `.` for a square to fill in, and `#` for a hole. */
export function puzzleCells({ board, clues }: Puzzle): string[][] {
  const { width, height } = board;
  const rows: string[][] = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      isBlocked(board, { x: column + 1, y: height - row }) ? "#" : ".",
    ),
  );
  for (const { step, square } of clues) rows[height - square.y][square.x - 1] = String(step);
  return rows;
}

/** Right-aligned, as a tour's text is. */
export function puzzleText(puzzle: Puzzle): string {
  const cellWidth = textCellWidth(freeSquareCount(puzzle.board));
  return puzzleCells(puzzle)
    .map((row) => row.map((cell) => cell.padStart(cellWidth)).join(""))
    .join("\n");
}
