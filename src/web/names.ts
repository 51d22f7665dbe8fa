// How the page writes squares, sizes and pieces, and reads back what it wrote.

import {
  describePiece,
  isKnight,
  type Piece,
  readPiece,
  readSquare,
  type Size,
  type Square,
  squareName,
} from "../core/boards.js";
import { counted, numeral, quote, Refusal } from "../core/messages.js";

/** Up to column zzz, a name is easy to find among the board's labels. */
const LAST_SHORT_COLUMN = 18_278;

/** The name that the board's labels give. A long one has its coordinates too. */
export function nameSquare(square: Square): string {
  const name = squareName(square);
  const pair = `[${square.x}, ${square.y}]`;
  return name && square.x > LAST_SHORT_COLUMN ? `${name} ${pair}` : (name ?? pair);
}

export function nameSize({ width, height }: Size): string {
  return `${numeral(width)}×${numeral(height)}`;
}

/** "8×8", or "8×8 with 2 holes". */
export function nameBoard(board: Size & { readonly blockedCount: number }): string {
  const holes = board.blockedCount > 0 ? ` with ${counted(board.blockedCount, "hole")}` : "";
  return nameSize(board) + holes;
}

/** Reads "e4", "5,4", "[5, 4]", "(5, 4)", and whatever `nameSquare` writes. */
export function squareOfText(text: string): Square | undefined {
  const numbers = /^\s*(?:[a-z]+\d+ )?[[(]?(\d+)[\s,]+(\d+)[\])]?\s*$/i.exec(text);
  try {
    return readSquare(numbers ? [Number(numbers[1]), Number(numbers[2])] : text, "square");
  } catch {
    return undefined;
  }
}

/** "tour" for the knight, which goes without saying, and otherwise "zebra tour". */
export function nameTour(piece: Piece): string {
  return isKnight(piece) ? "tour" : `${describePiece(piece)} tour`;
}

/** Reads a name, a leap or two leaps, or else says what is wrong with them. */
export function pieceOfText(text: string): { readonly piece?: Piece; readonly fault?: string } {
  try {
    return { piece: readPiece(text) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const given = `\`piece\` is ${quote(text)}`;
    return { fault: error.message.replace(given, `The piece cannot be ${quote(text)}`) };
  }
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** "Half turn" for HALF_TURN. */
export function nameConstant(constant: string): string {
  return capitalised(constant.toLowerCase().replaceAll("_", " "));
}
