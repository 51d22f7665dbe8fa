// Arranges numbers in rows of cells. A row is a line, or a pair of brackets where the text has several.
import type { Body } from "./body.js";
import {
  BAR,
  CLOSE,
  COLON,
  COMMA,
  DASHES,
  LINE_END,
  MARK,
  NUMBER,
  OPEN,
  ORNAMENT,
  TAB,
} from "./tokens.js";

/** Cells without a number. No number of nine digits is this low. */
export const HOLE = -2e9;
export const EMPTY = HOLE - 1;

export interface Table {
  readonly cells: Int32Array;
  /** Each row's first cell, and the cell after its last. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** A token of each row, for messages. */
  readonly tokens: Int32Array;
  /** Whether the rows are in round brackets, as coordinates are. */
  readonly parenthesized: boolean;
}

export function readTable(body: Body): Table {
  const { count, kinds, values, text, offsets } = body;
  const present = kinds.subarray(0, count);
  const separator = [COMMA, BAR].find((kind) => present.includes(kind)) ?? TAB;
  const group = findGroup(body);
  const rowEnd = group < 0 ? LINE_END : CLOSE;
  const cells = new Int32Array(count);
  const [starts, ends, tokens] = [0, 1, 2].map(() => new Int32Array(count));
  let rows = 0;
  let start = 0;
  let end = 0;
  let first = 0;
  let isOpen = group < 0;
  let isFilled = false;
  let hasNumber = false;
  // A row of nothing but separators is a spreadsheet's blank line.
  let isBlank = true;
  let seenRule = false;
  for (let token = 0; token < count; token++) {
    const kind = kinds[token];
    if (kind === NUMBER || kind === MARK || kind === DASHES) {
      cells[end++] = kind === NUMBER ? values[token] : HOLE;
      hasNumber ||= kind === NUMBER;
      isFilled = true;
      isBlank = false;
    } else if (kind === separator) {
      // The bar that opens a line is a frame, with no cell to its left.
      if (!isFilled && (kind !== BAR || token > first)) cells[end++] = EMPTY;
      isFilled = false;
    } else if (kind === rowEnd || (kind === OPEN && group >= 0)) {
      if (!isFilled && end > start && separator !== BAR) cells[end++] = EMPTY;
      const isRule: boolean = !hasNumber && looksLikeRule(body, first, token, seenRule);
      seenRule ||= isRule;
      if (kind === rowEnd && isOpen && !isBlank && !isRule) {
        starts[rows] = start;
        ends[rows] = end;
        tokens[rows++] = first;
        start = end;
      }
      end = start;
      first = token + 1;
      isOpen = kind !== CLOSE;
      isFilled = hasNumber = false;
      isBlank = true;
    }
  }
  return {
    cells,
    starts: starts.subarray(0, rows),
    ends: ends.subarray(0, rows),
    tokens: tokens.subarray(0, rows),
    parenthesized: group >= 0 && text[offsets[group]] === "(",
  };
}

/** The bracket that opens the second group of several cells, or -1 if brackets only decorate. */
function findGroup({ count, kinds }: Body): number {
  let open = -1;
  let cells = 0;
  let groups = 0;
  for (let token = 0; token < count; token++) {
    const kind = kinds[token];
    if (kind === NUMBER || kind === MARK || kind === DASHES) cells++;
    else if (kind === OPEN) {
      open = token;
      cells = 0;
    } else if (kind === CLOSE) {
      if (open >= 0 && cells > 1 && ++groups === 2) return open;
      open = -1;
    }
  }
  return -1;
}

/** Tells "+--+--+" and "|---|---|" from a row of holes such as "|--|--|" below them. */
function looksLikeRule(body: Body, from: number, to: number, seenRule: boolean): boolean {
  const { kinds, values } = body;
  let hasBar = false;
  let longestDashes = 0;
  for (let token = from; token < to; token++) {
    if (kinds[token] === ORNAMENT || kinds[token] === COLON) return true;
    hasBar ||= kinds[token] === BAR;
    if (kinds[token] === DASHES) longestDashes = Math.max(longestDashes, values[token]);
  }
  return hasBar && longestDashes > (seenRule ? 2 : 0);
}

/** The same table with only the rows that pass a test. */
export function keepRows(table: Table, test: (row: number) => boolean): Table {
  const kept = new Int32Array(table.starts.length);
  let count = 0;
  for (let row = 0; row < kept.length; row++) if (test(row)) kept[count++] = row;
  const pick = (list: Int32Array): Int32Array => kept.subarray(0, count).map((row) => list[row]);
  const { starts, ends, tokens } = table;
  return { ...table, starts: pick(starts), ends: pick(ends), tokens: pick(tokens) };
}

/** How many cells a row has up to the last that is not empty. */
export function filledLength({ cells, starts, ends }: Table, row: number): number {
  let end = ends[row];
  while (end > starts[row] && cells[end - 1] === EMPTY) end--;
  return end - starts[row];
}

export function hasNumbers({ cells, starts, ends }: Table, row: number): boolean {
  for (let cell = starts[row]; cell < ends[row]; cell++) if (cells[cell] > HOLE) return true;
  return false;
}
