// The library's functions about shortest routes.
import { limitExceeded } from "../common/refusal.js";
import { numeral } from "../common/words.js";
import { area, describeSize } from "../knight/board/board.js";
import { countShortestRoutes } from "../knight/distance/count.js";
import { readJourney } from "../knight/distance/journey.js";
import {
  holesInMap,
  type MapRequest,
  mapOfDistances,
  readMapRequest,
} from "../knight/distance/map.js";
import { PairBatch as Batch, fewestMovesForPairs } from "../knight/distance/pairs.js";
import { fewestMoves, shortestRoute } from "../knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../knight/limits.js";
import { checkInput } from "./inputs.js";
import { pathOf, walkOf } from "./paths.js";
import type {
  BoardInput,
  DistanceChart,
  JourneyInput,
  MapInput,
  PairBatch,
  PairsInput,
  PathInput,
  PathWalk,
  ShortestPath,
} from "./types.js";

const MAX_MAP_SQUARES = 4_000_000;

/**
 * The fewest moves between two squares, or null when no route exists.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function minMoves(input: JourneyInput): number | null {
  checkInput("journey", input);
  return fewestMoves(readJourney(input, DEFAULT_CORE_LIMITS));
}

/**
 * What `minMoves` gives for each of up to 100,000 pairs, in order. The board is set up once.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function minMovesForPairs(input: PairsInput): (number | null)[] {
  checkInput("pairs", input);
  return fewestMovesForPairs(input, DEFAULT_CORE_LIMITS);
}

/**
 * `minMovesForPairs` for any number of pairs that arrive over time.
 * @throws {Refusal} for a board that is wrong or past a limit.
 */
export function pairBatch(board?: BoardInput | null): PairBatch {
  checkInput("board", board, "board");
  const batch = new Batch(board, DEFAULT_CORE_LIMITS);
  return {
    add: (from, to) => batch.add([from, "from"], [to, "to"]),
    takeAnswers: () => batch.takeAnswers(),
  };
}

/**
 * One route with the fewest moves, always the same one, or null when no route exists.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function shortestPath(input: PathInput): ShortestPath | null {
  checkInput("path", input);
  const route = shortestRoute(readJourney(input, DEFAULT_CORE_LIMITS));
  return route && pathOf(route, input);
}

/**
 * The route of `shortestPath`, of any length, with squares that are worked out as they are read.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function walkShortestPath(input: JourneyInput): PathWalk | null {
  checkInput("journey", input);
  const journey = readJourney(input, DEFAULT_CORE_LIMITS);
  const route = shortestRoute(journey);
  return route && walkOf(route, journey.board);
}

/**
 * How many routes have the fewest moves: 0n when no route exists.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function countShortestPaths(input: JourneyInput): bigint {
  checkInput("journey", input);
  return countShortestRoutes(readJourney(input, DEFAULT_CORE_LIMITS));
}

/**
 * The fewest moves to each square of the board or a window, top row first. Null marks no route.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function distanceMap(input: MapInput): (number | null)[][] {
  return mapOfDistances(readMap(input), DEFAULT_CORE_LIMITS);
}

/**
 * `distanceMap` with what it takes to draw it: where it lies, and which of its nulls are holes.
 * @throws {Refusal} for input that is wrong or past a limit.
 */
export function distanceChart(input: MapInput): DistanceChart {
  const request = readMap(input);
  const moves = mapOfDistances(request, DEFAULT_CORE_LIMITS);
  return { window: { ...request.window }, moves, holes: holesInMap(request, moves) };
}

function readMap(input: MapInput): MapRequest {
  checkInput("map", input);
  const request = readMapRequest(input, DEFAULT_CORE_LIMITS);
  const { window } = request;
  if (area(window) <= MAX_MAP_SQUARES) return request;
  throw limitExceeded(
    `${describeSize(window)} is too large for a map: pass a \`window\` of at most ${numeral(MAX_MAP_SQUARES)} squares, such as {x: 1, y: 1, width: 8, height: 8}.`,
  );
}
