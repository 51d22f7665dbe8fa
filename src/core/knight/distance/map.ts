import { type AnyBoard, area } from "../board/board.js";
import { holeSquares } from "../board/holes.js";
import { readTerrains } from "../board/read-board.js";
import { readFreeSquare } from "../board/read-square.js";
import { readWindow } from "../board/read-window.js";
import type { Square } from "../board/square.js";
import type { Terrain } from "../board/terrain.js";
import type { MapInput } from "../input.js";
import { type CoreLimits, DEFAULT_CORE_LIMITS } from "../limits.js";
import type { Grid } from "../notation/grid.js";
import { isInWindow, type Window } from "../route/window.js";
import { searchOutwards } from "./breadth-first.js";
import { hugeSearch } from "./huge.js";
import { boardToSearch, hasFormula, type Measure, type Targets } from "./journey.js";
import { plainDistance } from "./plain.js";
import { quickDistances } from "./shortcut.js";
import { fewestMoves } from "./shortest.js";

export interface MapRequest extends Terrain {
  readonly from: Square;
  readonly window: Window;
}

export function readMapRequest(input: MapInput, limits: CoreLimits): MapRequest {
  const terrain = readTerrains(input.board, limits)([input.from, "from"]);
  const from = readFreeSquare(terrain.board, input.from, "from");
  return { ...terrain, from, window: readWindow(terrain.board, input.window) };
}

/** What `fewestMoves` gives for each square of the window, a piece that can be taken included. */
export function mapOfDistances(
  { board, captures, from, window }: MapRequest,
  limits: CoreLimits,
): Grid {
  const grid = distanceGrid(board, from, window, limits);
  for (const capture of captures) {
    if (!isInWindow(window, capture.to)) continue;
    const row = grid[window.y + window.height - 1 - capture.to.y];
    row[capture.to.x - window.x] = fewestMoves({ ...capture, from }, limits);
  }
  return grid;
}

/** The blocked squares that have no number in a request's map, row by row from a1. */
export function holesInMap({ board, window }: MapRequest, map: Grid): Square[] {
  const top = window.y + window.height - 1;
  return holeSquares(board).filter(
    (hole) => isInWindow(window, hole) && map[top - hole.y][hole.x - window.x] === null,
  );
}

/** The fewest moves to each square of a window, top row first. Null where there is no route. */
export function distanceGrid(
  board: AnyBoard,
  from: Square,
  window: Window,
  limits: CoreLimits = DEFAULT_CORE_LIMITS,
): Grid {
  limits.monitor?.charge(area(window));
  const distanceTo = distancesFrom(board, from, window, limits);
  const grid: Grid = [];
  for (let y = window.y + window.height - 1; y >= window.y; y--) {
    const row: Grid[number] = [];
    for (let x = window.x; x < window.x + window.width; x++) row.push(distanceTo({ x, y }));
    grid.push(row);
  }
  return grid;
}

function distancesFrom(board: AnyBoard, from: Square, window: Window, limits: CoreLimits): Measure {
  if (hasFormula(board)) return (to) => plainDistance(board, from, to);
  const { x, y, width } = window;
  const targets: Targets = {
    length: area(window),
    at: (index) => ({ x: x + (index % width), y: y + Math.floor(index / width) }),
  };
  const lookUp =
    (distances: (number | null)[]): Measure =>
    (to) =>
      distances[(to.y - y) * width + to.x - x];
  const searched = boardToSearch(board, limits);
  if (!searched) return lookUp(hugeSearch(board, limits).distances(from, targets));
  const distances = quickDistances(searched, from, targets, limits);
  if (distances) return lookUp(distances);
  limits.monitor?.charge(area(searched));
  return searchOutwards(searched, from, window);
}
