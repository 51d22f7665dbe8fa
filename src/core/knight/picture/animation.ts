// The piece walking a tour, a frame for each step. After the first, a frame holds only the squares
// that its move spans, so the work follows the number of steps and not the size of the picture.
import { area, type Board } from "../board/board.js";
import { isKnight, isMove } from "../board/piece.js";
import type { Monitor } from "../monitor.js";
import { type Route, routeEnd, routeLength, squaresFrom } from "../route/route.js";
import { drawCounter, drawKnight } from "./pieces.js";
import { cropped, drawLine, type Point, type Raster } from "./raster.js";
import { colourIndex, STEP_RGB } from "./step-colours.js";
import { centreOf, drawDashes, drawSquares, markStart } from "./tour-picture.js";

// All in pixels.
const USUAL_SIDE = 800;
const LARGEST_CELL = 80;
const SMALLEST_CELL = 16;

/** A step redraws the squares that its move spans, and each of their pixels is then compressed. */
const WORK_PER_PIXEL = 4 / 3;

/** A patch to lay over the frames before it. The first one covers the whole picture. */
export interface Frame extends Raster {
  readonly left: number;
  readonly top: number;
}

export function* animateTour(board: Board, route: Route, monitor?: Monitor): Generator<Frame> {
  const fitting = 2 * Math.floor(USUAL_SIDE / Math.max(board.width, board.height) / 2);
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  const span = Math.max(...board.piece.leaps.map(([short, long]) => (short + 1) * (long + 1)));
  monitor?.charge(WORK_PER_PIXEL * Math.min(span, area(board)) * area(board) * cell ** 2);
  const trail = drawSquares(board, cell);
  const length = routeLength(route);
  const points = squaresFrom(route, 1, length).map((square) => centreOf(board, square, cell));
  const drawPiece = isKnight(board.piece) ? drawKnight : drawCounter;
  const radius = 0.6 + cell / 45;
  const wholeBoard = [
    centreOf(board, { x: 1, y: 1 }, cell),
    centreOf(board, { x: board.width, y: board.height }, cell),
  ];

  function frameOf(at: Point, changed: readonly Point[]): Frame {
    const [xs, ys] = [changed.map(({ x }) => x), changed.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - cell / 2, Math.min(...ys) - cell / 2];
    const [right, bottom] = [Math.max(...xs) + cell / 2, Math.max(...ys) + cell / 2];
    const patch = cropped(trail, { x: left, y: top }, { x: right, y: bottom });
    drawPiece(patch, { x: at.x - left, y: at.y - top }, cell);
    return { ...patch, left, top };
  }

  yield frameOf(points[0], wholeBoard);
  for (let i = 1; i < length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const colour = STEP_RGB[colourIndex(i + 1, length)];
    drawLine(trail, from, to, radius, colour);
    drawLine(trail, to, to, cell * 0.085 + 0.7, colour);
    if (i === 1) markStart(trail, from, 2 + cell * 0.17);
    const closes = i === length - 1 && isMove(board.piece, routeEnd(route), route.start);
    if (closes) drawDashes(trail, to, points[0], radius * 0.7);
    yield frameOf(to, closes ? [from, to, points[0]] : [from, to]);
  }
}
