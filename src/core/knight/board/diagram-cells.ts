// Finds the squares of a diagram that is written as data: a matrix in brackets, as programs print
// one, or lines whose cells are parted by commas, semicolons, bars or tabs.

import { badInput } from "../../common/refusal.js";
import { counted, quote } from "../../common/words.js";
import { commonest, type DiagramLine, type IsFree } from "./diagram-lines.js";

export interface CellRow {
  /** The line that the row ends on. */
  readonly line: number;
  /** Each is one symbol, a space if the cell is empty, or a negative digit. */
  readonly cells: readonly string[];
}

/** What may come before a matrix, as in `grid = np.array(` or `board: [`. */
const OPENING = /^(?:[^=\n]{1,80}=\s*|[^:[\n]{1,80}:\s*)?(?:[a-z.]{2,20}\()?\s*[[{(]/i;
const LONGEST_OPENING = 120;
const CLOSING = /[\]})][\s,;]*$/;
const TOKEN = /"[^"]*"|'[^']*'|\/\/.*|\bdtype=[\w.]+|[[\]{}();]|[^\s,;[\]{}()]+/g;
const DIGIT = /^(-?\d)(?:\.0*)?(?:e[+-]?0+)?$/i;
/** Values that show a line to be data, though they are not squares. */
const OTHER_VALUE = /^\s*(?:true|false|-?[1-9]\d+|-?\d\.\d+(?:e[+-]?\d+)?)\s*$/i;
const QUOTED = /^(["']).*\1$/;
const SEPARATORS = [",", ";", "|", "│", "┃", "║", "\t"];

/** Undefined for a diagram that is a picture, with one character for each square. */
export function findCells(lines: readonly DiagramLine[], isFree: IsFree): CellRow[] | undefined {
  if (lines.length === 0) return undefined;
  const rows =
    bracketedRows(lines, isFree) ?? separatedRows(lines, isFree) ?? spacedNumbers(lines, isFree);
  if (!rows?.length) return undefined;
  const widths = rows.map(({ cells }) => cells.length);
  const usual = commonest(widths);
  const odd = widths.findIndex((width) => width !== usual);
  if (odd < 0) return rows;
  throw badInput(
    `Row ${odd + 1} of \`diagram\`, on line ${rows[odd].line}, has ${counted(widths[odd], "square")} where row ${widths.indexOf(usual) + 1} has ${usual}: give every row as many.`,
  );
}

/** The symbol in a cell, or undefined if it holds more than one. */
function symbolIn(cell: string): string | undefined {
  if (cell >= "０" && cell <= "９" && cell.length === 1) return cell.normalize("NFKC");
  if (cell.length === 1) return cell.trim() || " ";
  const trimmed = cell.trim();
  const text = QUOTED.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
  if (text.length <= 2 && [...text].length <= 1) return text || " ";
  return DIGIT.exec(text)?.[1];
}

function isValue(cell: string): boolean {
  return symbolIn(cell) !== undefined || OTHER_VALUE.test(cell);
}

function rowOf(line: number, cells: readonly string[]): CellRow {
  const symbolOf = (cell: string): string => {
    const symbol = symbolIn(cell);
    if (symbol !== undefined) return symbol;
    throw badInput(
      `${quote(cell.trim())} on line ${line} of \`diagram\` is not a square: write one symbol for each, such as 0 or 1, and nothing else.`,
    );
  };
  return { line, cells: cells.map(symbolOf) };
}

function bracketedRows(lines: readonly DiagramLine[], isFree: IsFree): CellRow[] | undefined {
  const first = lines.findIndex(({ text }) => /[[{(]/.test(text));
  if (first < 0 || [..."[]{}()"].some(isFree)) return undefined;
  const opening = OPENING.exec(lines[0].text.trimStart().slice(0, LONGEST_OPENING));
  if (!opening || !CLOSING.test(lines[lines.length - 1].text.trimEnd().slice(-8))) {
    const rows = lines.filter(({ text }) => /^\s*[[{(]+.[,\s]/.test(text));
    if (rows.length * 2 < lines.length && !/\[\[.[,\s]/.test(lines[first].text)) return undefined;
    const { number, text } = lines[opening ? lines.length - 1 : 0];
    throw badInput(
      `Line ${number} of \`diagram\`, ${quote(text.trim())}, does not ${opening ? "close" : "open"} the matrix: give the whole matrix and nothing else.`,
    );
  }
  // Each square has its own brackets, as in [ ][#][ ].
  if (lines.every(({ text }) => /^\s*\[.\]\s*\[/u.test(text))) {
    const cellsOf = (text: string): string[] => text.slice(1, -1).split(/\]\s*\[/);
    return lines.map(({ number, text }) => rowOf(number, cellsOf(text.trim())));
  }
  const start = { ...lines[0], text: lines[0].text.trimStart().slice(opening[0].length) };
  return rowsInBrackets([start, ...lines.slice(1)]);
}

/** A row ends at a bracket or a semicolon, and at a line's end if the matrix has no inner brackets. */
function rowsInBrackets(lines: readonly DiagramLine[]): CellRow[] {
  const hasInnerBrackets = lines.some(({ text }) => /[[{(]/.test(text));
  const rows: CellRow[] = [];
  let cells: string[] = [];
  const endRow = (line: number): void => {
    const areRows = cells.every((cell) => symbolIn(cell) === undefined);
    if (areRows && (cells.length === 1 || cells.every((cell) => QUOTED.test(cell)))) {
      // Each is a whole row, as in ["..#", "..."].
      for (const row of cells)
        rows.push(rowOf(line, [...(QUOTED.test(row) ? row.slice(1, -1) : row)]));
    } else rows.push(rowOf(line, cells));
    cells = [];
  };
  for (const { number, text } of lines) {
    for (const token of text.match(TOKEN) ?? []) {
      if (token.length === 1 && "[]{}();".includes(token)) endRow(number);
      else if (!token.startsWith("//") && !token.startsWith("dtype=")) cells.push(token);
    }
    if (!hasInnerBrackets) endRow(number);
  }
  return rows;
}

function separatedRows(lines: readonly DiagramLine[], isFree: IsFree): CellRow[] | undefined {
  for (const separator of SEPARATORS) {
    if (isFree(separator) || !lines.some(({ text }) => text.includes(separator))) continue;
    const split = lines.map(({ text }) => text.split(separator));
    const fitting = split.filter((cells) => cells.length > 1 && cells.every(isValue));
    const isEven =
      fitting.filter((cells) => cells.length === split[0].length).length === lines.length;
    // An uneven table is refused, but a picture may use the separator as a blocked square or a space.
    const full = fitting.filter(
      (cells) => cells.length > 2 && cells.slice(1, -1).every((cell) => cell.trim()),
    );
    const pairs = fitting.filter(
      (cells) => cells.length === 2 && cells.every((cell) => /^\d$/.test(cell)),
    );
    if (!isEven && (separator === "\t" || (full.length + pairs.length) * 2 <= lines.length))
      continue;
    const rows = split.map((cells, i) => rowOf(lines[i].number, cells));
    return ",;\t".includes(separator) && !isFree(" ") ? withoutMargins(rows) : rows;
  }
  return undefined;
}

/** Numbers such as 0.0 and -1 take several characters, so they cannot be read as a picture. */
function spacedNumbers(lines: readonly DiagramLine[], isFree: IsFree): CellRow[] | undefined {
  const hasLongNumber = lines.some(({ text }) => /\d\.0|-\d/.test(text));
  if (!hasLongNumber || [..." .-"].some(isFree)) return undefined;
  const split = lines.map(({ text }) => text.trim().split(/\s+/));
  const areNumbers = split.every(
    (cells) => cells.length > 1 && cells.every((cell) => DIGIT.test(cell)),
  );
  return areNumbers ? split.map((cells, i) => rowOf(lines[i].number, cells)) : undefined;
}

/** Drops the empty rows and columns that a spreadsheet saves round a table, and trailing commas. */
function withoutMargins(rows: readonly CellRow[]): CellRow[] {
  const isFilled = (cell: string): boolean => cell !== " ";
  const hasSymbol = ({ cells }: CellRow): boolean => cells.some(isFilled);
  const top = Math.max(0, rows.findIndex(hasSymbol));
  const table = rows.slice(top, rows.findLastIndex(hasSymbol) + 1);
  let [from, to] = [Infinity, 0];
  for (const { cells } of table.filter(hasSymbol)) {
    from = Math.min(from, cells.findIndex(isFilled));
    to = Math.max(to, cells.findLastIndex(isFilled) + 1);
  }
  return table.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) }));
}
