// Why a puzzle's grid is not read, in words that name the line or the doubt.
import { badInput, limitExceeded } from "../../../common/refusal.js";
import { counted, listed, numeral, quote } from "../../../common/words.js";
import { area, describeSize, sidesOf } from "../../board/board.js";
import { type Clue, MAX_CLUED_SQUARES } from "../../clues/clue.js";
import type { Unlabelled } from "./axes.js";
import { CELL_REMEDY, type Cell, cellsOf, HOLE, isBlank, isWritten, UNWRITTEN } from "./cells.js";
import { isDoubtful } from "./marks.js";
import type { Grid, Known, Reading } from "./reading.js";
import { writtenSize } from "./shapes.js";

const MARK_REMEDY = 'write "." in every square to fill in';

const isCell = (cell: Cell): boolean =>
  typeof cell === "number" || [HOLE, UNWRITTEN].includes(cell) || isBlank(cell) || isDoubtful(cell);

export function faultOf(table: Unlabelled): string | undefined {
  const { rows, form } = table;
  const cells = cellsOf(table);
  if (!cells.some(isWritten))
    return `The text has no grid: give a row on each line, and in each cell ${CELL_REMEDY}.`;
  for (const { cells, line } of rows) {
    const odd = cells.find((cell) => !isCell(cell));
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
  const isLoose = form === "aligned" || (form === "sheet" && !cells.some(isBlank));
  const inked = rows.filter((row) => row.cells.some(isWritten));
  const short = inked.find((row) => row.cells.length < size.width);
  if (!short || isLoose) return undefined;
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
  const named = marks.slice(0, 4).map((mark) => (isWritten(mark) ? quote(mark) : "an empty cell"));
  return `The grid is ambiguous, as ${listed(named, "or")} may be a hole or a square to fill in: write "#" for a hole and "." for a square.`;
}

/** Two readings that give different puzzles. */
export function whyAmbiguous(one: Reading, other: Reading): string {
  const [first, second] = [one, other].map(({ shape }) => describeSize(shape));
  const either = first === second ? "" : `. It may be ${first} or ${second}`;
  if (one.table.labels.length !== other.table.labels.length)
    return `The grid is ambiguous, as the numbers that count along its edge may be clues or labels${either}: leave out any labels, or give \`board\`.`;
  if (one.table.doubt) return `The grid is ambiguous, as ${one.table.doubt}: ${MARK_REMEDY}.`;
  if (one.table !== other.table)
    return `The grid is ambiguous, as marks that touch may be one cell or several, and a gap may be a cell${either}: write one mark for each square, with spaces between.`;
  if (one.hole !== other.hole) return doubtAbout(one.marks);
  if (either)
    return `The grid is ambiguous, as it does not show how many empty rows and columns it has${either}: give \`board\`, or ${MARK_REMEDY}.`;
  return `The grid is ambiguous, as the empty rows or columns of this ${first} board may lie on either side of its numbers: ${MARK_REMEDY}.`;
}

/** Why a table has no shape of the size that is known, or of any. */
export function whyShapeless(table: Unlabelled, { board, size }: Known): string {
  const written = writtenSize(table);
  const wanted = board ?? size ?? written;
  const [{ line, cells }] = table.rows;
  if (table.mayBeTrimmed && cells.length < wanted.width)
    return `The grid is ambiguous, as line ${numeral(line)} has a row of ${counted(cells.length, "cell")}, which may have lost tabs at either end: ${MARK_REMEDY}.`;
  if (wanted === written)
    return `The grid is ${describeSize(written)}, which its labels do not fit: leave them out, and ${MARK_REMEDY}.`;
  return `The grid is ${describeSize(written)}, but ${board ? "`board` is" : "its caption says"} ${describeSize(wanted)}: write a cell for each square and no other.`;
}

export function whyTooHigh({ table, shape, highest, free }: Reading, isSized: boolean): string {
  const { line } = table.rows.find(({ cells }) => cells.includes(highest)) ?? table.rows[0];
  const remedy =
    isSized || shape.isEvident
      ? "add any rows and columns that are missing"
      : `if empty rows or columns were left out, give \`board\` or ${MARK_REMEDY}`;
  return `Line ${numeral(line)} has ${numeral(highest)}, but the ${describeSize(shape)} grid has ${counted(free, "free square")}: correct the number, or ${remedy}.`;
}

/** Why a shape needs a size or a last step to bear it out. */
export function whyUnproved({ table, shape }: Reading): string {
  const remedy = `give \`board\`, or ${MARK_REMEDY}`;
  if (table.doubt) return `The grid is ambiguous, as ${table.doubt}: ${remedy}.`;
  const rows = table.rows.slice(1);
  const spacing = Math.min(...rows.map(({ blanks }) => blanks));
  const gap = rows.find(({ blanks }) => blanks > (rows.length > 1 ? spacing : 0));
  if (gap)
    return `The grid is ambiguous, as the blank line above line ${numeral(gap.line)} may be a row, or may part two grids: give one grid with no blank line, and ${MARK_REMEDY}.`;
  const doubt =
    table.form === "aligned"
      ? "spaces do not show how many empty squares it has"
      : "a spreadsheet leaves out empty last rows and columns, or adds some";
  return `The grid looks ${describeSize(shape)} but is ambiguous, as ${doubt}, and no number is the last step of that board: ${remedy}.`;
}
