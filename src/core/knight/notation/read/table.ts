// Arranges a block's items in rows of cells: by separators, by brackets or by alignment.

import { hasNearMoves } from "../../board/piece.js";
import { type Block, highest, lowest, type Source } from "./reading.js";
import {
  BAR,
  CLOSE,
  COMMA,
  FILLER,
  LINE_END,
  MARK,
  NUMBER,
  OPEN,
  TAB,
  type Tokens,
  WORD,
} from "./tokens.js";

/** Each cell is a token, or `EMPTY`. */
export type Row = number[];
export const EMPTY = -1;
export const LAYOUTS = ["brackets", "lines", "labelled lines"] as const;

type Layout = (typeof LAYOUTS)[number];

/** The rows that have an item. */
export function rowsOf(tokens: Tokens, block: Block, layout: Layout): Row[] {
  const rows: Row[] = [];
  forEachRow(tokens, block, layout, (row) => {
    if (row.some((cell) => cell !== EMPTY && tokens.kinds[cell] <= MARK)) rows.push(row);
  });
  return rows;
}

/** `end` is the token that ends the row. */
export function forEachRow(
  { kinds, offsets, ends }: Tokens,
  block: Block,
  layout: Layout,
  visit: (row: Row, end: number) => void,
): void {
  const rowEnd = layout === "brackets" ? CLOSE : LINE_END;
  // The rest of the first and last lines belongs to the table, and so do rows of bare separators.
  let { first, last } = block;
  while (first > 0 && kinds[first - 1] !== rowEnd && kinds[first - 1] > MARK) first--;
  while (kinds[last] !== rowEnd && kinds[last + 1] > MARK) last++;
  const present = kinds.subarray(first, last + 1);
  const separator = [COMMA, BAR].find((kind) => present.includes(kind)) ?? TAB;
  let row: Row = [];
  let isFilled = false;
  for (let token = first; token <= last + 1; token++) {
    const kind = token > last ? rowEnd : kinds[token];
    const isWord = (kind > NUMBER && kind !== MARK && kind < COMMA) || kind === CLOSE;
    const isLabel = isWord && layout === "labelled lines" && kinds[token + 1] <= MARK;
    if (isLabel || (kind === OPEN && layout === "brackets")) {
      [row, isFilled] = [[], false];
    } else if (kind <= WORD || (kind === FILLER && ends[token] - offsets[token] <= 2)) {
      row.push(token);
      isFilled = true;
    } else if (kind === separator) {
      // The bar that opens a line is a frame, with no cell to its left.
      if (!isFilled && (kind !== BAR || kinds[token - 1] < LINE_END)) row.push(EMPTY);
      isFilled = false;
    } else if (kind === rowEnd) {
      if (!isFilled && separator !== BAR) row.push(EMPTY);
      visit(row, Math.min(token, last));
      row = [];
      isFilled = false;
    }
  }
}

/** How many lines of a frame are taken off one side: a time stamp may have seven numbers. */
const THICKEST_FRAME = 8;

/** Takes off the lines at the edges that are no part of a tour: axes, totals, stamps and notes. */
export function withoutFrame({ kinds, values, piece }: Source, whole: Row[]): Row[] {
  const isNumber = (cell: number): boolean => kinds[cell] === NUMBER;
  const times = new Uint8Array(whole.reduce((sum, row) => sum + row.length, 1));
  for (const row of whole)
    for (const cell of row) if (isNumber(cell) && times[values[cell]] < 255) times[values[cell]]++;
  const isTooHigh = (cell: number): boolean => values[cell] >= times.length;
  const isSpare = (cell: number): boolean => values[cell] > 0 && times[values[cell]] !== 1;
  const isFrame = (cells: Row): boolean => {
    const step = values[cells[1]] - values[cells[0]];
    if (cells.length < (step === 0 ? 3 : 2) || !cells.every(isNumber)) return false;
    // A line that counts 1, 2, 3 is an axis, unless the piece could have walked along it.
    const counts = cells.every((cell, i) => values[cell] === values[cells[0]] + i * step);
    const value = values[cells[0]];
    // A line that only repeats the tour's last number is a slip.
    if (counts && step === 0 && times[value] === cells.length && times[value - 1] === 1)
      return false;
    if (counts && Math.abs(step) <= 1)
      return (step === 0 || !hasNearMoves(piece)) && cells.some(isSpare);
    return (
      cells.length > 2 && cells.every(isSpare) && 2 * cells.filter(isTooHigh).length > cells.length
    );
  };
  const isFrameRow = (row: Row, neighbour: Row | undefined): boolean => {
    const numbers = row.filter(isNumber);
    if (!neighbour || isFrame(numbers)) return neighbour !== undefined;
    const isOdd =
      row.length !== neighbour.length ||
      row.some((cell) => kinds[cell] !== MARK && kinds[cell] > NUMBER);
    return isOdd && numbers.every((cell) => times[values[cell]] !== 1 || values[cell] === 0);
  };
  // Each of the top and the bottom may have two such rows.
  const rows = whole.map((row) => [...row]);
  for (let i = 0; i < 2 && isFrameRow(rows[0], rows[1]); i++) rows.shift();
  for (let i = 0; i < 2 && isFrameRow(rows[rows.length - 1], rows.at(-2)); i++) rows.pop();
  for (let peeled = 0; peeled < THICKEST_FRAME; peeled++) {
    const left = rows[0].findIndex(isNumber);
    const rights = rows.map((row) => row.findLastIndex((cell) => cell !== EMPTY));
    if (rights.some((right) => right <= left)) break;
    if (isFrame(rows.map((row) => row[left]))) for (const row of rows) row.splice(0, left + 1);
    else if (isFrame(rows.map((row, i) => row[rights[i]])))
      for (const [i, row] of rows.entries()) row.length = rights[i];
    else break;
  }
  // A note stands to the right of a gap in every row.
  const gap = rows[0].findLastIndex((_, x) =>
    rows.every((row) => row[x] === EMPTY && kinds[row[x + 1]] !== NUMBER),
  );
  const isNote = (row: Row): boolean =>
    row.slice(gap).every((cell) => !isNumber(cell) || isSpare(cell));
  const hasNotes =
    gap > 0 && rows.some((row) => kinds[row[gap + 1]] === WORD) && rows.every(isNote);
  return hasNotes ? rows.map((row) => row.slice(0, gap)) : rows;
}

/** A line with no cell, and no rule drawn on it. */
const BLANK_LINE = /\n[^\w\n+=~─━═-]*\n/;

/** The table with a row of holes for each blank line that its steps leap. */
export function withBlankRows({ text, kinds, offsets, values, piece }: Source, rows: Row[]): Row[] {
  const starts = rows.map((row) => offsets[row.find((cell) => cell !== EMPTY) ?? 0]);
  const stepOf = (cell: number): number => (kinds[cell] === NUMBER ? values[cell] : Number.NaN);
  const links = (i: number, dx: number): number =>
    rows[i].filter((cell, x) => Math.abs(stepOf(cell) - stepOf(rows[i - 1][x + dx])) === 1).length;
  /** How many moves join a row to the one above it, if they are so many rows apart. */
  const joins = (i: number, apart: number): number =>
    piece.moves.reduce(
      (sum, move) => sum + (piece.dy[move] === apart ? links(i, piece.dx[move]) : 0),
      0,
    );
  const isLeapt = (i: number): boolean =>
    BLANK_LINE.test(text.slice(starts[i - 1], starts[i])) && joins(i, 2) > joins(i, 1);
  return rows.flatMap((row, i) => (i > 0 && isLeapt(i) ? [row.map(() => EMPTY), row] : [row]));
}

/** The same cells in the columns that they stand in, with gaps empty. Undefined if they collide. */
export function aligned({ text, offsets, ends }: Tokens, rows: Row[]): Row[] | undefined {
  if (rows.length < 2 || rows.some((row) => row.includes(EMPTY))) return undefined;
  const margins = rows.map(([cell]) => text.lastIndexOf("\n", offsets[cell]) + 1);
  // What was passed over as a label may be a cell, such as "K" for the knight, and is no gap.
  const left = lowest(Int32Array.from(rows, ([cell], i) => offsets[cell] - margins[i]));
  const isWritten = ([cell]: Row, i: number): boolean =>
    /\p{L}/u.test(text.slice(margins[i] + Math.max(0, left - 1), offsets[cell]));
  if (rows.some(isWritten)) return undefined;
  const width = highest(Int32Array.from(rows, (row, i) => ends[row[row.length - 1]] - margins[i]));
  const isInked = new Uint8Array(width + 1);
  for (const [i, row] of rows.entries()) {
    for (const cell of row) isInked.fill(1, offsets[cell] - margins[i], ends[cell] - margins[i]);
  }
  const edges = [...isInked.keys()].filter((at) => isInked[at] && !isInked[at + 1]);
  const gaps = edges.slice(1).map((edge, i) => edge - edges[i]);
  const pitch = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 2];
  const columnAt = new Int32Array(width);
  let column = 0;
  for (const [i, gap] of gaps.entries()) {
    column += Math.max(1, Math.round(gap / pitch - 0.1));
    columnAt.fill(column, edges[i] + 1, edges[i + 1] + 1);
  }
  // Most of a mostly blank table would be invented.
  if ((column + 1) * rows.length > 16 * rows.reduce((sum, row) => sum + row.length, 0))
    return undefined;
  const result = rows.map(() => Array<number>(column + 1).fill(EMPTY));
  for (const [i, row] of rows.entries()) {
    for (const cell of row) {
      const x = columnAt[offsets[cell] - margins[i]];
      if (result[i][x] !== EMPTY) return undefined;
      result[i][x] = cell;
    }
  }
  return result;
}
