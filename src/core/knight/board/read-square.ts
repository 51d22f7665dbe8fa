import { badInput, limitExceeded } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";
import {
  type AnyBoard,
  describeSize,
  type InfiniteBoard,
  isInfinite,
  isOnBoard,
  MAX_SIDE,
  type Size,
} from "./board.js";
import { isBlocked } from "./holes.js";
import { columnName, readSquare, type Square } from "./square.js";

/** Reads a square that has to lie on the board. */
export function readSquareOn(board: Size | InfiniteBoard, value: unknown, label: string): Square {
  const square = readSquare(value, label);
  if (isInfinite(board)) {
    if (Math.abs(square.x) <= MAX_SIDE && Math.abs(square.y) <= MAX_SIDE) return square;
    throw limitExceeded(
      `Square ${quote(value)} in \`${label}\` is too far out: coordinates run from -${numeral(MAX_SIDE)} to ${numeral(MAX_SIDE)}.`,
    );
  }
  if (isOnBoard(board, square)) return square;
  const columns =
    typeof value === "string" ? `a to ${columnName(board.width)}` : `1 to ${board.width}`;
  throw badInput(
    `Square ${quote(value)} in \`${label}\` is off the ${describeSize(board)} board: columns run from ${columns} and rows from 1 to ${board.height}.`,
  );
}

/** Reads a square that the piece has to be able to stand on. */
export function readFreeSquare(board: AnyBoard, value: unknown, label: string): Square {
  const square = readSquareOn(board, value, label);
  if (!isBlocked(board, square)) return square;
  throw badInput(`Square ${quote(value)} in \`${label}\` is blocked: choose a free square.`);
}

/** Catches the usual slip in a list of squares: one pair of brackets too few. */
export function checkSquareList(values: readonly unknown[], label: string): void {
  if (!Array.isArray(values)) {
    throw badInput(`\`${label}\` is ${quote(values)}: write a list of squares, such as ["e4"].`);
  }
  if (values.length === 1 && typeof values[0] === "string" && /\d[\s,;-]+[a-z]/i.test(values[0])) {
    throw badInput(
      `\`${label}\` is ${quote(values[0])}: write a list of squares, such as ["e4", "d6"].`,
    );
  }
  if (typeof values[0] !== "number") return;
  throw badInput(
    `\`${label}\` is ${quote(values)}, a list of numbers: it takes a list of squares, so write ${quote([values.slice(0, 2)])}.`,
  );
}
