// The commands `moves` and `path`.

import { describeSquare, readSquare, squareName } from "../core/boards.js";
import {
  countShortestPaths,
  type JourneyInput,
  minMoves,
  type PathWalk,
  type Point,
  type SquareInput,
  type VisitInput,
  type VisitOrder,
  walkShortestPath,
  walkShortestVisit,
} from "../core/index.js";
import { badInput } from "../core/messages.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import type { BoardOptions, SquareStyleOptions } from "./flags.js";
import { print, printJson, printLine } from "./print.js";
import { listSquares, readSquareStyle, styleOptionIn } from "./square-style.js";

interface PathOptions extends BoardOptions, SquareStyleOptions {
  readonly count?: boolean;
  readonly via?: SquareInput[];
  readonly inOrder?: boolean;
}

type Ends = Pick<VisitInput, "board" | "from" | "to">;

export async function moves(input: JourneyInput, { json }: BoardOptions): Promise<ExitCode> {
  const distance = minMoves(input);
  if (json) await printJson({ moves: distance });
  else if (distance === null) sayNoRoute(input);
  else await printLine(String(distance));
  return distance === null ? EXIT.no : EXIT.success;
}

export async function path(input: Ends, options: PathOptions): Promise<ExitCode> {
  const { json, via, inOrder } = options;
  if (inOrder && !via)
    throw badInput("--in-order is for the squares of --via: give both or neither.");
  const styleOption = styleOptionIn(options);
  if (styleOption && (json || options.count)) {
    throw badInput(
      `${styleOption} is for a plain list of squares, which ${options.count ? "--count" : "--json"} does not print: leave one out.`,
    );
  }
  if (options.count) {
    // A string in JSON too: the count soon passes 2^53.
    const count = String(countShortestPaths(journeyOf(input)));
    await (json ? printJson({ count }) : printLine(count));
    return count === "0" ? EXIT.no : EXIT.success;
  }
  const write = readSquareStyle(options, ",");
  const walk: (PathWalk & Partial<VisitOrder>) | null = via
    ? walkShortestVisit({ ...input, targets: via, inOrder })
    : walkShortestPath(journeyOf(input));
  if (!walk) {
    if (json) await printJson({ moves: null, order: via && null, squares: null });
    else sayNoRoute(input, via);
    return EXIT.no;
  }
  if (json) {
    const order = walk.order ? `"order":${JSON.stringify(walk.order)},` : "";
    await print([`{"moves":${walk.moves},${order}"squares":[`]);
    await print(listSquares(walk, squareJson, ",", "]}\n"));
  } else await print(listSquares(walk, write, " "));
  return EXIT.success;
}

function squareJson({ x, y }: Point): string {
  return JSON.stringify({ x, y, name: squareName({ x, y }) });
}

function journeyOf({ to, ...start }: Ends): JourneyInput {
  if (to) return { ...start, to };
  throw badInput(
    "The route has no end: give a second square, or the squares to land on with --via.",
  );
}

function sayNoRoute({ from, to }: Ends, via?: SquareInput[]): void {
  const nameOf = (square: SquareInput): string => describeSquare(readSquare(square, "square"));
  const through = via ? " through every square of --via" : "";
  console.error(`No route leads from ${nameOf(from)}${through}${to ? ` to ${nameOf(to)}` : ""}.`);
}
