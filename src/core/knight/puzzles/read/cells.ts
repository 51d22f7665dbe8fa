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

/** A number from 1, `HOLE`, `BLANK`, `UNWRITTEN`, or any other text as it stands. */
export type Cell = number | string;
export const [HOLE, BLANK, UNWRITTEN] = ["#", ".", ""];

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
}

export const CELL_REMEDY = 'write a whole number, "." for a square to fill in, or "#" for a hole';

const FILLED_IN = /^(?:[._·•□]|\.{2,3}|_+)$/;
const BLOCKED = /^[#█■]+$/;
/** What the tokens pass over, and a grid may have: spaces, quotes, and the lines of a box. */
const DECORATION = /[\s"'`\u200b-\u200f\u2060\u2500-\u257f]/g;

/** One table or more, the plainest first. */
export function tablesOf(text: string): Table[] {
  const tokens = tokenize(text);
  const plain = tableOf(tokens);
  if (plain.form === "sheet" && [";", ","].every((symbol) => tokens.text.includes(symbol))) {
    const [cell] = tokens.text.match(/[^\s;]{0,20},[^\s;]{0,20}/) ?? [];
    throw badInput(
      `The grid is ambiguous, as it has both semicolons and commas, as in ${quote(cell)}: part its cells with one of them, and write whole numbers.`,
    );
  }
  const stray = strayIn(tokens);
  const tables = stray ? [] : [plain];
  if (plain.form === "spaced") {
    // Gaps are squares to fill in only where none of those has a mark.
    const columns = !stray && !cellsOf(plain).includes(BLANK) && alignedTable(tokens);
    if (columns && !cellsOf(columns).every(isWritten)) tables.unshift(columns);
    // In "1..#" each mark is a cell. In "1.5" the stop is not.
    if (/[.#_][.#_\d]|\d[.#_]/.test(text) && !(/\d\.\d/.test(text) && /\S +\S/.test(text))) {
      const apart = tokenize(text.replace(/[.#_]/g, " $& "));
      if (!strayIn(apart)) tables.push(tableOf(apart));
    }
  }
  if (tables.length === 0) throw badInput(`${stray}, which is not a cell: ${CELL_REMEDY}.`);
  return tables;
}

export const cellsOf = ({ rows }: Table): Cell[] => rows.flatMap(({ cells }) => cells);

export function isRagged({ rows }: Table): boolean {
  return rows.some(({ cells }) => cells.length !== rows[0].cells.length);
}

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
    return values[token] || BLANK;
  if (kinds[token] !== MARK) return written;
  if (FILLED_IN.test(written)) return BLANK;
  return BLOCKED.test(written) ? HOLE : written.toLowerCase();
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
