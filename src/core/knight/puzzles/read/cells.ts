// The tables of cells that a puzzle's text may be. Which of them is meant is for `grid.ts` to decide.
import { badInput } from "../../../common/refusal.js";
import { numeral, quote } from "../../../common/words.js";
import { aligned, EMPTY, forEachRow, type Row } from "../../notation/read/table.js";
import {
  BAR,
  CLOSE,
  COMMA,
  LINE_END,
  MARK,
  NUMBER,
  OPEN,
  RULE,
  TAB,
  type Tokens,
  tokenize,
} from "../../notation/read/tokens.js";
import { checkLength, MAX_GRID_LINES } from "./length.js";

/** A number from 1, `HOLE`, `UNWRITTEN`, a mark in its shortest spelling, or any other text as it stands. */
export type Cell = number | string;
export const [HOLE, UNWRITTEN] = ["#", ""];
/** To the tokens a question mark is a word, so they get this mark in its place. */
export const QUERY = "▢";

/** Whether a mark is a square to fill in, where it is a grid's only one. */
export const isBlank = (cell: Cell): boolean =>
  typeof cell === "string" && /^[._?0·•□]$/.test(cell);
export const isWritten = (cell: Cell): boolean => cell !== UNWRITTEN;

export interface TableRow {
  readonly cells: readonly Cell[];
  readonly line: number;
  /** The blank lines just above it. */
  readonly blanks: number;
}

export interface Table {
  readonly rows: readonly TableRow[];
  /** Only a sheet loses its last rows and columns, and only a frame shows where empty cells end. */
  readonly form: "sheet" | "framed" | "spaced" | "aligned";
  /** Text with tabs between its cells may have been trimmed of the empty ones that it began with. */
  readonly mayBeTrimmed?: boolean;
  /** Why it may not be the table that is meant. */
  readonly doubt?: string;
}

export const CELL_REMEDY = 'write a whole number, "." for a square to fill in, or "#" for a hole';

const REPEATED = /^(?:\.{2,3}|_+|▢+)$/;
const BLOCKED = /^[#█■]+$/;
/** What the tokens pass over, and a grid may have: spaces, quotes, and the lines of a box. */
const DECORATION = /[\s"'`\u200b-\u200f\u2060\u2500-\u257f]/g;

/** One table or more, the plainest first. */
export function tablesOf(written: string): Table[] {
  const { text, doubt } = withDashedRows(written);
  const tokens = tokenize(text);
  const plain = { ...tableOf(tokens), doubt };
  if (plain.form === "sheet" && [";", ","].every((symbol) => tokens.text.includes(symbol))) {
    const [cell] = tokens.text.match(/[^\s;]{0,20},[^\s;]{0,20}/) ?? [];
    throw badInput(
      `The grid is ambiguous, as it has both semicolons and commas, as in ${quote(cell)}: part its cells with one of them, and write whole numbers.`,
    );
  }
  const stray = strayIn(tokens);
  const tables = stray ? [] : withoutEmptyHeading(plain);
  if (plain.form === "spaced") {
    // Gaps are squares to fill in only where none of those has a mark.
    const columns = !stray && !cellsOf(plain).some(isBlank) && alignedTable(tokens);
    if (columns && !cellsOf(columns).every(isWritten)) tables.unshift(columns);
    // In "1..#" each mark is a cell. In "1.5" the stop is not.
    if (/[.#_▢][.#_▢\d]|\d[.#_▢]/.test(text) && !(/\d\.\d/.test(text) && /\S +\S/.test(text))) {
      const apart = tokenize(text.replace(/[.#_▢]/g, " $& "));
      if (!strayIn(apart)) tables.push(tableOf(apart));
    }
  }
  if (tables.length === 0) throw badInput(`${stray}, which is not a cell: ${CELL_REMEDY}.`);
  return tables;
}

/** To the tokens "| - | - |" is a rule. It is a row if other rows have such cells, so it gets hyphens that they keep. */
function withDashedRows(text: string): { text: string; doubt?: string } {
  const lines = text.split("\n");
  const cellsIn = (line: string): string[] => line.split(/[\s|]+/).filter(Boolean);
  const numbered = new Set(lines.filter((line) => /\d/.test(line)).flatMap(cellsIn));
  const second = lines.findIndex((line) => line.includes("|")) + 1;
  const isDashed = (line: string, i: number): boolean =>
    line.includes("|") &&
    /^[\s|#-]+$/.test(line) &&
    cellsIn(line).some((cell) => cell[0] === "-" && numbered.has(cell)) &&
    (i !== second || /[\d#-]/.test(lines[i - 1]));
  const mayBeRule =
    second < lines.length && isDashed(lines[second], second) && !lines[second].includes(HOLE);
  return {
    text: lines.map((line, i) => (isDashed(line, i) ? line.replaceAll("-", "‐") : line)).join("\n"),
    doubt: mayBeRule
      ? `the dashes in line ${numeral(second + 1)} may be a row, or the rule of a Markdown table`
      : undefined,
  };
}

/** The table, and then also without its first row if that may be an empty Markdown heading. */
function withoutEmptyHeading(table: Table): Table[] {
  const [first, second, third] = table.rows;
  const isRuledOff = second?.line - first?.line === 2 && third?.line - second.line !== 2;
  if (table.form !== "framed" || !isRuledOff || first.cells.some(isWritten)) return [table];
  const rest = { ...table, rows: table.rows.slice(1) };
  if (cellsOf(rest).every(isWritten)) return [rest];
  const doubt = `line ${numeral(first.line)} may be a row, or the empty heading of a Markdown table`;
  return [table, rest].map((one) => ({ ...one, doubt }));
}

export const widthOf = (rows: readonly (readonly Cell[])[]): number =>
  rows.reduce((most, cells) => Math.max(most, cells.length), 0);

export const cellsOf = ({ rows }: Table): Cell[] => rows.flatMap(({ cells }) => cells);

interface TokenRows {
  readonly rows: Row[];
  readonly lines: number[];
  readonly form: Table["form"];
}

function tokenRows(tokens: Tokens): TokenRows {
  const { kinds } = tokens;
  const inked = kinds.filter((kind) => kind < RULE);
  const hasLists = inked[0] === OPEN && inked.findLast((kind) => kind !== COMMA) === CLOSE;
  const rowsIn = (layout: "brackets" | "lines"): Omit<TokenRows, "form"> => {
    const [rows, lines]: [Row[], number[]] = [[], []];
    forEachRow(tokens, { first: 0, last: kinds.length - 1 }, layout, (row, end) => {
      // A rule, or the bracket that closes the whole table, leaves a row of nothing.
      if (row.length <= 1 && (row[0] ?? EMPTY) === EMPTY) return;
      rows.push(row);
      lines.push(tokens.lines[end]);
    });
    return { rows, lines };
  };
  const lists = hasLists ? rowsIn("brackets") : undefined;
  checkLength(lists?.rows.length ?? 0, MAX_GRID_LINES, "rows");
  if (lists?.rows.some((row) => row.length > 1)) return { ...lists, form: "framed" };
  const { rows, lines } = rowsIn("lines");
  if (kinds.includes(COMMA) || (kinds.includes(TAB) && !kinds.includes(BAR)))
    return { rows, lines, form: "sheet" };
  if (!kinds.includes(BAR)) return { rows, lines, form: "spaced" };
  const isClosed = (kind: number, token: number): boolean =>
    kind !== LINE_END || kinds[token - 1] === BAR || kinds[token - 1] === RULE;
  return { rows, lines, form: kinds.every(isClosed) ? "framed" : "sheet" };
}

function tableOf(tokens: Tokens, { rows, lines, form } = tokenRows(tokens)): Table {
  const written = tokens.text.split("\n");
  const blanksAbove = (i: number): number =>
    written.slice(lines[i - 1] ?? 0, lines[i] - 1).filter((line) => line.trim() === "").length;
  const cellsIn = (row: Row): Cell[] => row.map((token) => cellOf(tokens, token));
  return {
    form,
    mayBeTrimmed: form === "sheet" && !tokens.kinds.includes(COMMA) && rows[0]?.[0] !== EMPTY,
    rows: rows.map((row, i) => ({ cells: cellsIn(row), line: lines[i], blanks: blanksAbove(i) })),
  };
}

function alignedTable(tokens: Tokens): Table | undefined {
  const { rows, lines } = tokenRows(tokens);
  const columns = aligned(tokens, rows);
  return columns && tableOf(tokens, { rows: columns, lines, form: "aligned" });
}

function cellOf({ text, kinds, offsets, ends, values }: Tokens, token: number): Cell {
  if (token === EMPTY) return UNWRITTEN;
  const written = text.slice(offsets[token], ends[token]);
  if (kinds[token] === NUMBER && /^\d+(?:\.0+|(?:\.\d+)?e\+\d+)?$/i.test(written))
    return values[token] || "0";
  if (kinds[token] !== MARK) return written;
  if (REPEATED.test(written)) return written[0].replace(QUERY, "?");
  return BLOCKED.test(written) ? HOLE : written.toLowerCase().replaceAll("‐", "-");
}

/** A tour's moves show whether what the tokens passed over mattered. Nothing would in a puzzle. */
function strayIn({ text, kinds, offsets, ends, lines }: Tokens): string | undefined {
  for (let token = 0, from = 0; token < kinds.length; from = ends[token++]) {
    if (kinds[token] === RULE) {
      token++;
      continue;
    }
    const between = text.slice(from, offsets[token]).replace(DECORATION, "");
    if (between === "") continue;
    const at = text.indexOf(between[0], from);
    const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at, at + 20)];
    const word = `${before.split(/[\s,;|]/).at(-1)}${after.split(/[\s,;|]/)[0]}`;
    return `Line ${numeral(lines[token])} has ${quote(word)}`;
  }
  return undefined;
}
