// A whole tour as pixels: its path while single moves can be told apart, and colour by step beyond.
import { area, type Board } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { isMove } from "../board/piece.js";
import { isDark, type Square } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { type Route, routeEnd, routeLength, squaresFrom } from "../route/route.js";
import { DARK_SQUARE, HOLE, INK, LIGHT_SQUARE } from "./board-colours.js";
import { paintSteps } from "./paint.js";
import { createRaster, drawLine, fillSquare, type Point, type Raster, setPixel } from "./raster.js";
import { colourIndex, STEP_RGB } from "./step-colours.js";

// All in pixels.
const LONGEST_SIDE = 1600;
const SHORTEST_SIDE = 96;
const LARGEST_CELL = 96;
const SMALLEST_CELL_WITH_PATH = 10;

const DASHES = 7;

export function drawTour(
  board: Board,
  route: Route,
  monitor?: Monitor,
  longestSide = LONGEST_SIDE,
): Raster {
  monitor?.charge(longestSide ** 2);
  const scale = longestSide / Math.max(board.width, board.height);
  const cell = Math.min(LARGEST_CELL, Math.floor(scale));
  if (cell < SMALLEST_CELL_WITH_PATH) return drawColours(board, route, cell || scale, monitor);
  // What is paid above covers moves as long as a knight's.
  monitor?.charge(Math.max(0, board.piece.reach - 2) * cell * area(board));
  return drawPath(board, route, cell);
}

function drawColours(board: Board, route: Route, scale: number, monitor?: Monitor): Raster {
  const [width, height] = [board.width, board.height].map((side) =>
    Math.max(SHORTEST_SIDE, Math.round(side * scale)),
  );
  const raster = createRaster(width, height);
  const scales = { squaresPerPixel: board.width / width, rowsPerPixel: board.height / height };
  paintSteps(route, { left: 0, top: board.height, ...scales }, width, height, raster.data, monitor);
  for (let index = 0; index < width * height; index++) {
    if (raster.data[index * 4 + 3] === 0) setPixel(raster, index, HOLE);
  }
  return raster;
}

export function centreOf(board: Board, { x, y }: Square, cell: number): Point {
  return { x: (x - 0.5) * cell, y: (board.height - y + 0.5) * cell };
}

/** The empty board, with `cell` pixels to a square's side. */
export function drawSquares(board: Board, cell: number): Raster {
  const raster = createRaster(board.width * cell, board.height * cell);
  for (let y = 1; y <= board.height; y++) {
    for (let x = 1; x <= board.width; x++) {
      const square = { x, y };
      const shade = isDark(square) ? DARK_SQUARE : LIGHT_SQUARE;
      const colour = isBlocked(board, square) ? HOLE : shade;
      fillSquare(raster, centreOf(board, square, cell), cell, colour);
    }
  }
  return raster;
}

function drawPath(board: Board, route: Route, cell: number): Raster {
  const raster = drawSquares(board, cell);
  const length = routeLength(route);
  const points = squaresFrom(route, 1, length).map((square) => centreOf(board, square, cell));
  const [first, last] = [points[0], points[length - 1]];
  const radius = 0.6 + cell / 45;
  if (isMove(board.piece, routeEnd(route), route.start))
    drawDashes(raster, last, first, radius * 0.7);
  const colours = points.map((_, index) => STEP_RGB[colourIndex(index + 1, length)]);
  for (let i = 1; i < length; i++) drawLine(raster, points[i - 1], points[i], radius, colours[i]);
  for (let i = 0; i < length; i++) drawLine(raster, points[i], points[i], cell * 0.085, colours[i]);
  markEnds(raster, first, last, Math.min(cell * 0.45, 4 + cell * 0.17));
  return raster;
}

export function drawDashes(raster: Raster, from: Point, to: Point, radius: number): void {
  const pointAt = (dashes: number): Point => ({
    x: from.x + ((to.x - from.x) * dashes) / DASHES,
    y: from.y + ((to.y - from.y) * dashes) / DASHES,
  });
  for (let dash = 0; dash < DASHES; dash++) {
    drawLine(raster, pointAt(dash + 0.25), pointAt(dash + 0.75), radius, INK);
  }
}

/** A disc at the start and a square at the end, so that they differ without colour too. */
function markEnds(raster: Raster, first: Point, last: Point, radius: number): void {
  const outline = Math.ceil(radius / 9);
  const side = 2 * Math.floor(radius * 0.92);
  fillSquare(raster, last, side, INK);
  fillSquare(raster, last, side - 2 * outline, STEP_RGB[STEP_RGB.length - 1]);
  markStart(raster, first, radius);
}

export function markStart(raster: Raster, first: Point, radius: number): void {
  drawLine(raster, first, first, radius, INK);
  drawLine(raster, first, first, radius - Math.ceil(radius / 9), STEP_RGB[0]);
}
