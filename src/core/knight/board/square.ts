import { badInput } from "../../common/refusal.js";
import { quote } from "../../common/words.js";

/** Columns count from the left and rows from the bottom, both from 1: a1 is {x: 1, y: 1}. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

const LETTERS = 26;
const CODE_BEFORE_A = 96;
const LOWER_CASE_BIT = 32;

/** Columns run a to z, then aa, ab and so on, as in a spreadsheet. */
export function columnName(x: number): string {
  let name = "";
  for (let rest = x; rest > 0; rest = Math.floor((rest - 1) / LETTERS)) {
    name = String.fromCharCode(CODE_BEFORE_A + 1 + ((rest - 1) % LETTERS)) + name;
  }
  return name;
}

export function columnNumber(name: string): number {
  let x = 0;
  for (let i = 0; i < name.length; i++) {
    x = x * LETTERS + ((name.charCodeAt(i) | LOWER_CASE_BIT) - CODE_BEFORE_A);
  }
  return x;
}

/** The chess name, or null for a square left of column a or below row 1. */
export function squareName({ x, y }: Square): string | null {
  return x >= 1 && y >= 1 ? columnName(x) + y : null;
}

/** A square as messages show it: its name while that is easy to read, and otherwise [x, y]. */
export function describeSquare(square: Square): string {
  return (square.x <= LETTERS ? squareName(square) : null) ?? `[${square.x}, ${square.y}]`;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

/** a1 is dark, as on a chessboard. Every move changes colour. */
export function isDark({ x, y }: Square): boolean {
  return (x + y) % 2 === 0;
}

const NAME = /^([a-z]{1,11})(\d{1,15})$/i;

/** Reads any `SquareInput`. `label` says where the value came from, such as "start". */
export function readSquare(value: unknown, label: string): Square {
  if (typeof value === "string") {
    const match = NAME.exec(value.trim());
    if (match) return { x: columnNumber(match[1]), y: Number(match[2]) };
  } else if (Array.isArray(value)) {
    const [x, y] = value;
    if (value.length === 2 && Number.isInteger(x) && Number.isInteger(y)) return { x, y };
  } else if (typeof value === "object" && value !== null) {
    // Other keys are ignored, so that a square from a reply can be passed back with its name.
    const { x, y } = value as Square;
    if (Number.isInteger(x) && Number.isInteger(y)) return { x, y };
  }
  throw badInput(
    `${quote(value)} in \`${label}\` is not a square: write "e4", [5, 4] or {x: 5, y: 4}, with whole numbers.`,
  );
}

/** How many steps a king needs between two squares. */
export function gapBetween(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The square with its column and its row exchanged. */
export function transposed({ x, y }: Square): Square {
  return { x: y, y: x };
}
