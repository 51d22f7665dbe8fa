// The commands `moves` and `path`.

import { describeSquare, readSquare, squareName } from "../core/boards.js";
import {
  countShortestPaths,
  type JourneyInput,
  minMoves,
  type Point,
  walkShortestPath,
} from "../core/index.js";
import { badInput } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import { print, printJson, printLine } from "./print.js";
import { listSquares, readSquareStyle, styleOptionIn } from "./square-style.js";

interface PathOptions extends BoardOptions, SquareStyleOptions {
  readonly count?: boolean;
}

export async function moves(input: JourneyInput, { json }: BoardOptions): Promise<ExitCode> {
  const distance = minMoves(input);
  if (json) await printJson({ moves: distance });
  else if (distance === null) sayNoRoute(input);
  else await printLine(String(distance));
  return distance === null ? EXIT.no : EXIT.success;
}

export async function path(input: JourneyInput, options: PathOptions): Promise<ExitCode> {
  const { json } = options;
  const styleOption = styleOptionIn(options);
  if (styleOption && (json || options.count)) {
    throw badInput(
      `${styleOption} is for a plain list of squares, which ${options.count ? "--count" : "--json"} does not print: leave one out.`,
    );
  }
  if (options.count) {
    // A string in JSON too: the count soon passes 2^53.
    const count = String(countShortestPaths(input));
    await (json ? printJson({ count }) : printLine(count));
    return count === "0" ? EXIT.no : EXIT.success;
  }
  const write = readSquareStyle(options, ",");
  const walk = walkShortestPath(input);
  if (!walk) {
    if (json) await printJson({ moves: null, squares: null });
    else sayNoRoute(input);
    return EXIT.no;
  }
  if (json) {
    await print([`{"moves":${walk.moves},"squares":[`]);
    await print(listSquares(walk, squareJson, ",", "]}\n"));
  } else await print(listSquares(walk, write, " "));
  return EXIT.success;
}

function squareJson({ x, y }: Point): string {
  return JSON.stringify({ x, y, name: squareName({ x, y }) });
}

function sayNoRoute({ from, to }: JourneyInput): void {
  const [first, last] = [readSquare(from, "from"), readSquare(to, "to")];
  console.error(`No route leads from ${describeSquare(first)} to ${describeSquare(last)}.`);
}
