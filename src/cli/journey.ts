// The commands `moves` and `path`.

import type { SquareInput } from "../core/boards.js";
import { DEFAULT_CORE_LIMITS, describeSquare, squareName } from "../core/boards.js";
import type { Journey } from "../core/distances.js";
import { countShortestRoutes, fewestMoves, readJourney, shortestRoute } from "../core/distances.js";
import { badInput } from "../core/messages.js";
import type { Route } from "../core/routes.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { boardOf } from "./input.js";
import type { BoardOptions, SquareStyleOptions } from "./options.js";
import { print, printJson, printLine } from "./print.js";
import { joinedSquares, readSquareStyle, styleOptionIn, type WriteSquare } from "./square-style.js";

interface PathOptions extends BoardOptions, SquareStyleOptions {
  readonly count?: boolean;
}

async function journeyOf(
  from: SquareInput,
  to: SquareInput,
  options: BoardOptions,
): Promise<Journey> {
  return readJourney({ board: await boardOf(options), from, to }, DEFAULT_CORE_LIMITS);
}

export async function moves(
  from: SquareInput,
  to: SquareInput,
  options: BoardOptions,
): Promise<ExitCode> {
  const journey = await journeyOf(from, to, options);
  const distance = fewestMoves(journey);
  if (options.json) await printJson({ moves: distance });
  else if (distance === null) sayNoRoute(journey);
  else await printLine(String(distance));
  return distance === null ? EXIT.no : EXIT.success;
}

export async function path(
  from: SquareInput,
  to: SquareInput,
  options: PathOptions,
): Promise<ExitCode> {
  const journey = await journeyOf(from, to, options);
  const styleOption = styleOptionIn(options);
  if (styleOption && (options.json || options.count)) {
    throw badInput(
      `${styleOption} is for a plain list of squares, which ${options.count ? "--count" : "--json"} does not print: leave one out.`,
    );
  }
  const write = readSquareStyle(options, journey.board, ",");
  if (options.count) {
    // A string in JSON too: the count soon passes 2^53.
    const count = String(countShortestRoutes(journey));
    await (options.json ? printJson({ count }) : printLine(count));
    return count === "0" ? EXIT.no : EXIT.success;
  }
  const route = shortestRoute(journey);
  if (route) await print(options.json ? routeJson(route) : routeText(route, write));
  else if (options.json) await printJson({ moves: null, squares: null });
  else sayNoRoute(journey);
  return route ? EXIT.success : EXIT.no;
}

function sayNoRoute({ from, to }: Journey): void {
  console.error(`No route leads from ${describeSquare(from)} to ${describeSquare(to)}.`);
}

function* routeText(route: Route, write: WriteSquare): Generator<string> {
  yield* joinedSquares(route, " ", write);
  yield "\n";
}

function* routeJson(route: Route): Generator<string> {
  yield `{"moves":${route.rule.moves},"squares":[`;
  yield* joinedSquares(route, ",", ({ x, y }) =>
    JSON.stringify({ x, y, name: squareName({ x, y }) }),
  );
  yield "]}\n";
}
