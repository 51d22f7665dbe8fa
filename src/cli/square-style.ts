// How `path` and `tour` print squares: as names, or in the numbers that another program expects.

import {
  type AnyBoard,
  batchesOfSquares,
  isInfinite,
  type Square,
  squareName,
} from "../core/boards.js";
import { badInput } from "../core/messages.js";
import type { Route } from "../core/routes.js";
import type { SquareStyleOptions } from "./options.js";

export type WriteSquare = (square: Square) => string | null;

/** The first of these options that was given, for messages. */
export function styleOptionIn(options: SquareStyleOptions): string | undefined {
  return options.squares ? "--squares" : numberOptionIn(options);
}

function numberOptionIn({ base, rowFirst, fromTop }: SquareStyleOptions): string | undefined {
  if (base !== undefined) return "--base";
  if (rowFirst) return "--row-first";
  return fromTop ? "--from-top" : undefined;
}

/** `between` parts the two numbers of a pair. */
export function readSquareStyle(
  options: SquareStyleOptions,
  board: AnyBoard,
  between: string,
): WriteSquare {
  const numberOption = numberOptionIn(options);
  const { squares = numberOption || isInfinite(board) ? "PAIRS" : "NAMES" } = options;
  const pair = (x: number, y: number): string =>
    options.rowFirst ? `${y}${between}${x}` : `${x}${between}${y}`;
  if (isInfinite(board)) {
    if (squares === "PAIRS" && options.base === undefined && !options.fromTop) {
      return ({ x, y }) => pair(x, y);
    }
    throw badInput(
      "An infinite board has no corner to count from, so its squares are printed as the pairs that they are: use only --squares pairs and --row-first.",
    );
  }
  if (squares === "NAMES") {
    if (!numberOption) return squareName;
    throw badInput(`${numberOption} is for numbers: leave it out, or use --squares pairs.`);
  }
  const base = Number(options.base ?? 1);
  const rowsBefore = (y: number): number => (options.fromTop ? board.height - y : y - 1);
  if (squares === "PAIRS") return ({ x, y }) => pair(x - 1 + base, rowsBefore(y) + base);
  // A board may have more than 2^53 squares.
  return ({ x, y }) => String(BigInt(rowsBefore(y)) * BigInt(board.width) + BigInt(x - 1 + base));
}

/** A route's squares with `separator` between them, a batch at a time. */
export function* joinedSquares(
  route: Route,
  separator: string,
  write: WriteSquare,
): Generator<string> {
  let lead = "";
  for (const batch of batchesOfSquares(route)) {
    yield lead + batch.map(write).join(separator);
    lead = separator;
  }
}
