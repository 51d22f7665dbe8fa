// Why a puzzle's grid is not read, in words that name the line or the doubt.
import { badInput, limitExceeded } from "../../../common/refusal.js";
import { counted, listed, numeral, quote } from "../../../common/words.js";
import { area, describeShape, describeSize, type Size, sidesOf } from "../../board/board.js";
import { type Clue, MAX_CLUED_SQUARES } from "../../clues/clue.js";
import type { Unlabelled } from "./axes.js";
import { BLANK, CELL_REMEDY, type Cell, cellsOf, isRagged, isWritten, UNWRITTEN } from "./cells.js";

import {
  type Grid,
  isKnown,
  type Known,
  type Meaning,
  type Reading,
  writtenSize,
} from "./reading.js";

/** Some people write these for a hole, and others for a square to fill in. */
const DOUBTFUL = /^(?:[-‐‑‒–—−]+|[*×\u2580-\u25ff]+|x+|null|none|nil|n\/?a|nan|-1)$/;
const MARK_REMEDY = 'write "." in every square to fill in';

export function faultOf(table: Unlabelled): string | undefined {
  const { rows, form } = table;
  const cells = cellsOf(table);
  if (!cells.some(isWritten))
    return `The text has no grid: give a row on each line, and in each cell ${CELL_REMEDY}.`;
  for (const { cells, line } of rows) {
    const odd = cells.find((cell) => !isKnown(cell) && !DOUBTFUL.test(cell as string));
    if (odd) return `Line ${numeral(line)} has ${quote(odd)}, which is not a cell: ${CELL_REMEDY}.`;
  }
  const size = {
    width: Math.max(...rows.map((row) => row.cells.findLastIndex(isWritten) + 1)),
    height: rows.length,
  };
  if (cells.filter(isWritten).length > 2 * MAX_CLUED_SQUARES) {
    throw limitExceeded(
      `The grid is ${describeSize(size)}, and a puzzle may have ${numeral(MAX_CLUED_SQUARES)} squares at most: use a smaller board.`,
    );
  }
  // A spreadsheet may leave out a row's last empty cells, unless the squares to fill in have marks.
  const isLoose = form === "aligned" || (form === "sheet" && !cells.includes(BLANK));
  const inked = rows.filter((row) => row.cells.some(isWritten));
  const short = inked.find((row) => row.cells.length < size.width);
  // Pasted text may have lost the tabs that it began with.
  const isTrimmed =
    short === rows[0] &&
    short.cells[0] !== UNWRITTEN &&
    rows.length > 2 &&
    !isRagged({ ...table, rows: rows.slice(1) });
  if (!short || (isLoose && !isTrimmed)) return undefined;
  const lengths = inked.map((row) => row.cells.length);
  const usual = inked[lengths.indexOf(lengths.toSorted((a, b) => a - b)[lengths.length >> 1])];
  const odd = inked.find((row) => row.cells.length !== usual.cells.length) ?? short;
  return `Line ${numeral(odd.line)} has a row of ${counted(odd.cells.length, "cell")} where line ${numeral(usual.line)} has one of ${usual.cells.length}: give every row the same number, and ${MARK_REMEDY}.`;
}

/** Cells in one line are more likely a grid that has lost its line ends, unless the piece can walk them. */
export function checkIsGrid({ board, clues }: Grid, isSized: boolean): void {
  const place = ({ square }: Clue): number => square.x + square.y;
  const isWalked = (clue: Clue): boolean =>
    Math.abs(clue.step - clues[0].step) === Math.abs(place(clue) - place(clues[0]));
  if (isSized || area(board) === 1 || sidesOf(board).short > 1) return;
  if (board.piece.leaps[0][0] === 0 && (board.piece.reach > 1 || clues.every(isWalked))) return;
  throw badInput(
    `The text is one line of ${counted(area(board), "cell")}: put each row on a line of its own, or give \`board\` if it is ${describeSize(board)}.`,
  );
}

export function doubtAbout(marks: readonly Cell[]): string {
  return `The grid is ambiguous, as ${listed(marks.map(quote))} may be a hole or a square to fill in: write "#" for a hole and "." for a square.`;
}

export function whyAmbiguous(one: Reading, other: Reading, ...grids: [Grid, Grid]): string {
  const [first, second] = grids.map(({ board }) => describeShape(board));
  const either = `It may be ${first} or ${second}`;
  if (one.table.labels.length !== other.table.labels.length)
    return `The grid is ambiguous, as the numbers that count along its edge may be clues or labels. ${either}: leave out any labels, or give \`board\`.`;
  const marks = [...one.holes, ...other.holes].filter(
    (mark) => one.holes.includes(mark) !== other.holes.includes(mark),
  );
  if (marks.length > 0) return doubtAbout(marks);
  if (one.table !== other.table)
    return `The grid is ambiguous, as marks that touch may be one cell or several. ${either}: write one mark for each square, with spaces between.`;
  if (first !== second)
    return `The grid is ambiguous, as its highest number does not show how many empty rows and columns it has. ${either}: give \`board\`, or ${MARK_REMEDY}.`;
  return `The grid is ambiguous, as the empty rows or columns of this ${first} board may lie on either side of its numbers: ${MARK_REMEDY}.`;
}

/** `roomy` has a square for the highest number, and `sized` only has the size that is known. */
export function whyUnread(
  [roomy]: Reading[],
  sized: Reading | undefined,
  plainest: Meaning,
  known: Known,
): string {
  const { table, highest } = roomy ?? sized ?? plainest;
  const written = writtenSize(table);
  if (!sized && (known.board || known.size)) {
    const wanted = known.board
      ? `\`board\` is ${describeSize(known.board)}`
      : `its caption says ${describeSize(known.size as Size)}`;
    return `The grid is ${describeSize(written)}, but ${wanted}: write a cell for each square and no other.`;
  }
  if (!sized)
    return `The grid is ${describeSize(written)}, which its labels do not fit: leave them out, and ${MARK_REMEDY}.`;
  const gap = table.rows
    .slice(1)
    .find(({ blanks }, _, rows) => blanks > Math.min(...rows.map((row) => row.blanks)));
  if (!roomy || (!gap && area(roomy.shape) > area(written))) {
    const { line } = table.rows.find(({ cells }) => cells.includes(highest)) ?? table.rows[0];
    const squares = counted(area(sized.shape) - sized.holeCount, "free square");
    return `Line ${numeral(line)} has ${numeral(highest)}, but the ${describeSize(sized.shape)} grid has ${squares}: correct the number, or add any rows and columns that are missing.`;
  }
  if (gap)
    return `The grid is ambiguous, as the blank line above line ${numeral(gap.line)} may be a row, or may part two grids: give one grid with no blank line, and ${MARK_REMEDY}.`;
  const doubt =
    table.form === "aligned"
      ? "spaces do not show how many empty squares it has"
      : "a spreadsheet leaves out empty last rows and columns, or adds some";
  return `The grid looks ${describeSize(written)} but is ambiguous, as ${doubt}, and no number is the last step of that board: give \`board\`, or ${MARK_REMEDY}.`;
}
