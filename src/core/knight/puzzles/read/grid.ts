/**
 * Reads a puzzle's grid. A tour's moves show which reading of its text is right, but a puzzle has none
 * to show. So every reading is listed, and one is taken only if the text, the size that is given or the
 * highest number leaves no other.
 */
import { badInput, limitExceeded } from "../../../common/refusal.js";
import { counted, listed, numeral, quote } from "../../../common/words.js";
import {
  area,
  type Board,
  describeShape,
  describeSize,
  indexOfSquare,
  isPlain,
  rectangle,
  type Size,
  sidesOf,
} from "../../board/board.js";
import { boardOfMask, holeMask, isBlocked } from "../../board/holes.js";
import { moveByOffset, type Piece } from "../../board/piece.js";
import { describeSquare, type Square } from "../../board/square.js";
import { type Clue, MAX_CLUED_SQUARES } from "../../clues/clue.js";
import { checkTakesClues } from "../../clues/read-clues.js";
import { type Unlabelled, withoutAxes } from "./axes.js";
import {
  BLANK,
  CELL_REMEDY,
  type Cell,
  cellsOf,
  HOLE,
  isRagged,
  isWritten,
  type Table,
  tablesOf,
  UNWRITTEN,
} from "./cells.js";
import { type Shape, shapesOf } from "./shapes.js";

export interface Grid {
  readonly board: Board;
  readonly clues: Clue[];
}

/** What is known of a grid apart from its cells. */
export interface Known {
  readonly piece: Piece;
  /** The caller's, whose holes add to the grid's. */
  readonly board?: Board;
  /** A caption's, either way round. */
  readonly size?: Size;
}

/** A table, and which of its doubtful marks are holes. */
interface Meaning {
  readonly table: Unlabelled;
  readonly holes: readonly Cell[];
  readonly holeCount: number;
  readonly highest: number;
}

interface Reading extends Meaning {
  readonly shape: Shape;
}

/** Some people write these for a hole, and others for a square to fill in. */
const DOUBTFUL = /^(?:[-‐‑‒–—−]+|[*×\u2580-\u25ff]+|x+|null|none|nil|n\/?a|nan|-1)$/;
const MOST_DOUBTFUL = 3;
/** A highest number that calls for more rows and columns than this is more likely a slip. */
const MOST_LOST_LINES = 3;
const MARK_REMEDY = 'write "." in every square to fill in';

const isKnown = (cell: Cell): boolean =>
  typeof cell === "number" || [HOLE, BLANK, UNWRITTEN].includes(cell);

export function readGrid(text: string, known: Known): Grid {
  const tables = tablesOf(text).flatMap((table) => labelled(table, known.piece));
  const faults = tables.map(faultOf);
  const meanings = tables.filter((_, i) => !faults[i]).flatMap(meaningsOf);
  if (meanings.length === 0) throw badInput(faults[0] as string);

  const readings = (fits: (size: Size, meaning: Meaning) => boolean): Reading[] =>
    meanings.flatMap((meaning) =>
      shapesOf(meaning.table, (size) => hasKnownSize(size, known) && fits(size, meaning))
        .map((shape) => ({ ...meaning, shape }))
        .filter((reading) => hasKnownHoles(reading, known)),
    );
  const spare = (size: Size, { holeCount, highest }: Meaning): number =>
    area(size) - holeCount - highest;
  const isSized = known.board !== undefined || known.size !== undefined;
  const roomy = (): Reading[] => readings((size, meaning) => spare(size, meaning) >= 0);
  let found = readings((size, meaning) => spare(size, meaning) === 0);
  if (!isSized && found.every((reading) => lostLines(reading) > MOST_LOST_LINES)) found = [];
  if (found.length === 0) found = roomy().filter(({ shape }) => isSized || shape.isEvident);
  if (found.length === 0)
    throw badInput(whyUnread(roomy(), readings(() => true)[0], meanings[0], known));

  const grid = gridOf(found[0], known);
  const other = found.slice(1).find((reading) => keyOf(gridOf(reading, known)) !== keyOf(grid));
  if (other) throw badInput(whyAmbiguous(found[0], other, grid, gridOf(other, known)));
  checkIsGrid(grid, isSized);
  return grid;
}

function writtenSize(table: Unlabelled): Size {
  return shapesOf({ ...table, counted: {} }, () => true)[0];
}

function lostLines({ table, shape }: Reading): number {
  const { width, height } = writtenSize(table);
  return Math.max(0, shape.width - width) + Math.max(0, shape.height - height);
}

/** Numbers along an edge are labels for certain if they are written twice, or no move joins them. */
function labelled(table: Table, piece: Piece): Unlabelled[] {
  const [whole, bare] = withoutAxes(table);
  if (!bare) return [whole];
  const numbers = [
    ...bare.labels,
    ...cellsOf(bare).filter((cell) => bare.labels.includes(cell as number)),
  ];
  const mayBeClues = moveByOffset(piece, 1, 0) >= 0 && new Set(numbers).size === numbers.length;
  return mayBeClues ? [whole, bare] : [bare];
}

function faultOf(table: Unlabelled): string | undefined {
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

function meaningsOf(table: Unlabelled): Meaning[] {
  const cells = cellsOf(table);
  const doubtful = [...new Set(cells.filter((cell) => !isKnown(cell)))];
  if (doubtful.length > MOST_DOUBTFUL) throw badInput(doubtAbout(doubtful));
  const highest = cells.reduce(
    (most: number, cell) => (typeof cell === "number" ? Math.max(most, cell) : most),
    0,
  );
  return Array.from({ length: 2 ** doubtful.length }, (_, choice) => {
    const holes = [HOLE, ...doubtful.filter((_, i) => (choice >> i) & 1)];
    return {
      table,
      holes,
      highest,
      holeCount: cells.filter((cell) => holes.includes(cell)).length,
    };
  });
}

function hasKnownSize({ width, height }: Size, { board, size }: Known): boolean {
  if (board) return board.width === width && board.height === height;
  return !size || (area(size) === width * height && [width, height].includes(size.width));
}

/** On a board that has holes, a doubtful mark is a hole if it stands on them. */
function hasKnownHoles({ shape, holes }: Reading, { board }: Known): boolean {
  if (!board || isPlain(board)) return true;
  return squaresOf(shape).every(
    ([cell, square]) => isKnown(cell) || holes.includes(cell) === isBlocked(board, square),
  );
}

function squaresOf({ core, top, left, height }: Shape): [Cell, Square][] {
  return core.flatMap((cells, row) =>
    cells.map((cell, column): [Cell, Square] => [
      cell,
      { x: left + column + 1, y: height - top - row },
    ]),
  );
}

function gridOf({ shape, holes }: Reading, { board, piece }: Known): Grid {
  checkTakesClues(rectangle(shape.width, shape.height));
  const mask = board ? holeMask(board).slice() : new Uint8Array(area(shape));
  const clues: Clue[] = [];
  for (const [cell, square] of squaresOf(shape)) {
    if (holes.includes(cell)) mask[indexOfSquare(shape, square)] = 1;
    if (typeof cell !== "number") continue;
    if (board && isBlocked(board, square)) {
      throw badInput(
        `The grid has ${cell} on ${describeSquare(square)}, which is a hole of \`board\`: correct one of them.`,
      );
    }
    clues.push({ step: cell, square });
  }
  return { board: boardOfMask({ width: shape.width, height: shape.height, piece }, mask), clues };
}

function keyOf({ board, clues }: Grid): string {
  return JSON.stringify([board.width, holeMask(board).join(""), clues]);
}

/** Cells in one line are more likely a grid that has lost its line ends, unless the piece can walk them. */
function checkIsGrid({ board, clues }: Grid, isSized: boolean): void {
  const place = ({ square }: Clue): number => square.x + square.y;
  const isWalked = (clue: Clue): boolean =>
    Math.abs(clue.step - clues[0].step) === Math.abs(place(clue) - place(clues[0]));
  if (isSized || area(board) === 1 || sidesOf(board).short > 1) return;
  if (board.piece.leaps[0][0] === 0 && (board.piece.reach > 1 || clues.every(isWalked))) return;
  throw badInput(
    `The text is one line of ${counted(area(board), "cell")}: put each row on a line of its own, or give \`board\` if it is ${describeSize(board)}.`,
  );
}

function doubtAbout(marks: readonly Cell[]): string {
  return `The grid is ambiguous, as ${listed(marks.map(quote))} may be a hole or a square to fill in: write "#" for a hole and "." for a square.`;
}

function whyAmbiguous(one: Reading, other: Reading, ...grids: [Grid, Grid]): string {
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
function whyUnread(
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
      : "a spreadsheet leaves out empty last rows and columns";
  return `The grid looks ${describeSize(written)} but is ambiguous, as ${doubt}, and no number is the last step of that board: give \`board\`, or ${MARK_REMEDY}.`;
}
