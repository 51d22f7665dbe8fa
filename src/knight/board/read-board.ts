import { badInput, limitExceeded } from "../refusal.js";
import { numeral, quote } from "../words.js";
import {
  type AnyBoard,
  describeSize,
  INFINITE,
  isOnBoard,
  MAX_SIDE,
  rectangle,
  type Size,
} from "./board.js";
import { columnName, readSquare, type Square } from "./square.js";

/** A board as users describe it. Null means the same as absent. */
export interface BoardInput {
  readonly width?: number | null;
  /** Defaults to the width. */
  readonly height?: number | null;
  readonly infinite?: boolean | null;
}

const CHESSBOARD = rectangle(8, 8);

export function readBoard(input: BoardInput | null | undefined): AnyBoard {
  const { width, height, infinite } = input ?? {};
  if (infinite) {
    if (width == null && height == null) return INFINITE;
    throw badInput(
      `An infinite board cannot have a side of ${width ?? height}: give either a size or \`infinite: true\`.`,
    );
  }
  if (width != null)
    return rectangle(readSide(width, "width"), readSide(height ?? width, "height"));
  if (height == null) return CHESSBOARD;
  throw badInput(`The board has a height of ${height} but no width: give \`width\` too.`);
}

function readSide(side: number, label: string): number {
  if (Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) return side;
  const refuse = side > MAX_SIDE ? limitExceeded : badInput;
  throw refuse(
    `The board's ${label} is ${quote(side)}: use a whole number from 1 to ${numeral(MAX_SIDE)}.`,
  );
}

/** Reads a square that has to lie on the board. */
export function readSquareOn(board: Size | typeof INFINITE, value: unknown, label: string): Square {
  const square = readSquare(value, label);
  if (board === INFINITE) {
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
