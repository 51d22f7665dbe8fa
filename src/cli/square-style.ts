// How `path` and `tour` print squares: as names, or in the numbers that another program expects.

import { squareName } from "../core/boards.js";
import type { PathWalk, Point, Size } from "../core/index.js";
import { badInput } from "../core/messages.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";

/** The size is the board's, or null for an infinite one. */
export type WriteSquare = (square: Point, size: Size | null) => string | null;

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
  options: SquareStyleOptions & BoardOptions,
  between: string,
): WriteSquare {
  const numberOption = numberOptionIn(options);
  const { squares = numberOption || options.infinite ? "PAIRS" : "NAMES" } = options;
  const pair = (x: number, y: number): string =>
    options.rowFirst ? `${y}${between}${x}` : `${x}${between}${y}`;
  if (options.infinite) {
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
  return ({ x, y }, size) => {
    const { width, height } = size as Size;
    const rowsBefore = options.fromTop ? height - y : y - 1;
    if (squares === "PAIRS") return pair(x - 1 + base, rowsBefore + base);
    // A board may have more than 2^53 squares.
    return String(BigInt(rowsBefore) * BigInt(width) + BigInt(x - 1 + base));
  };
}

/** The squares of a path or a tour, with `separator` between them, a batch at a time. */
export function* listSquares(
  { batches, size }: Pick<PathWalk, "batches" | "size">,
  write: WriteSquare,
  separator: string,
  ending = "\n",
): Generator<string> {
  let lead = "";
  for (const batch of batches()) {
    yield lead + batch.map((square) => write(square, size)).join(separator);
    lead = separator;
  }
  yield ending;
}
