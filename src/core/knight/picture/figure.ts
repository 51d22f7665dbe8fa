// A tour as an SVG figure. It uses plain shapes and attributes, with no style sheet, script or
// embedded font, so that it survives conversion to PDF. The board's top left corner is the origin.

import { counted } from "../../common/words.js";
import { area, type Board, describeSize, freeSquareCount } from "../board/board.js";
import { holeSquares } from "../board/holes.js";
import { describePiece, isMove } from "../board/piece.js";
import { columnName, type Square, squareName } from "../board/square.js";
import type { Monitor } from "../monitor.js";
import { type Route, routeEnd, routeLength, squaresFrom } from "../route/route.js";
import { DARK_SQUARE, HOLE, INK, LIGHT_SQUARE } from "./board-colours.js";
import type { Point } from "./raster.js";
import { cssColour, stepColour } from "./step-colours.js";
import { element, FONT, group, label } from "./svg-markup.js";
import { centreOf } from "./tour-picture.js";

// All in pixels.
const USUAL_SIDE = 1200;
const LARGEST_CELL = 56;
const SMALLEST_CELL = 6;
const SMALLEST_CELL_WITH_COORDINATES = 18;
const SMALLEST_NUMBER = 8;
const MARGIN = 32;
const CAPTION_SIZE = 14;

const WORK_PER_SQUARE = 50;
/** A generous guess at the width of a character, as a share of the font's size. */
const CHARACTER_WIDTH = 0.56;
const [INK_CSS, PAPER_CSS] = [cssColour(INK), cssColour(LIGHT_SQUARE)];

export function drawFigure(board: Board, route: Route, monitor?: Monitor): string {
  monitor?.charge(WORK_PER_SQUARE * area(board));
  // An even cell puts every centre on whole numbers, which keeps the file small.
  const fitting = 2 * Math.floor(USUAL_SIDE / Math.max(board.width, board.height) / 2);
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  const place = (square: Square): Point => centreOf(board, square, cell);
  const points = squaresFrom(route, 1, routeLength(route)).map(place);
  const holes = holeSquares(board).map(place);
  const closed = isMove(board.piece, routeEnd(route), route.start);
  const numberSize = cell * Math.min(0.27, 0.88 / String(points.length).length);
  const numbered = numberSize >= SMALLEST_NUMBER;

  const title = `${closed ? "Closed" : "Open"} ${describePiece(board.piece)}’s tour of the ${describeSize(board)} board`;
  const ends = `from ${squareName(route.start)} (circle) to ${squareName(routeEnd(route))} (square)`;
  const summary = `${counted(freeSquareCount(board), "square")}, ${ends}`;
  const captionSize = Math.max(
    CAPTION_SIZE,
    Math.round((Math.min(board.width, board.height) * cell) / 50),
  );
  const captionWidth = Math.max(title.length, summary.length) * captionSize * CHARACTER_WIDTH;
  const width = Math.ceil(Math.max(board.width * cell, captionWidth) / 2) * 2 + 2 * MARGIN;
  const top = MARGIN + 3 * captionSize;
  const height = top + board.height * cell + MARGIN;

  const content = [
    element("title", {}, title),
    element("desc", {}, summary),
    element("rect", { width, height, fill: PAPER_CSS }),
    group({ id: "caption", "font-size": captionSize, fill: INK_CSS }, [
      element("text", { x: width / 2, y: top - 2.7 * captionSize, "font-weight": "bold" }, title),
      element("text", { x: width / 2, y: top - 1.3 * captionSize, opacity: 0.75 }, summary),
    ]),
    group({ transform: `translate(${(width - board.width * cell) / 2} ${top})` }, [
      drawBoard(board, holes, cell),
      cell >= SMALLEST_CELL_WITH_COORDINATES ? drawCoordinates(board, cell) : "",
      closed ? drawClosingMove(points, cell) : "",
      drawPath(points, cell),
      numbered ? drawStops(points, cell) : "",
      drawEnds(points, numbered ? cell * 0.36 : Math.max(7, cell * 0.3)),
      numbered ? drawNumbers(points, numberSize) : "",
    ]),
  ];
  const frame = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const text = { "font-family": FONT, "text-anchor": "middle" };
  return `${group({ xmlns: "http://www.w3.org/2000/svg", ...frame, ...text }, content, "svg")}\n`;
}

function drawBoard(board: Board, holes: readonly Point[], cell: number): string {
  const size = { width: board.width * cell, height: board.height * cell };
  const box = ({ x, y }: Point): string => `M${x} ${y}h${cell}v${cell}h${-cell}z`;
  const darkPair = box({ x: 0, y: cell }) + box({ x: cell, y: 0 });
  // A tile starts at the board's bottom edge, so that a1 is dark.
  const tile = { y: size.height, width: 2 * cell, height: 2 * cell };
  const holeBoxes = holes.map(({ x, y }) => box({ x: x - cell / 2, y: y - cell / 2 }));
  return group({ id: "board" }, [
    element(
      "pattern",
      { id: "squares", ...tile, patternUnits: "userSpaceOnUse" },
      element("path", { d: darkPair, fill: cssColour(DARK_SQUARE) }),
    ),
    element("rect", { ...size, fill: "url(#squares)", stroke: INK_CSS }),
    holes.length > 0
      ? element("path", { id: "holes", d: holeBoxes.join(""), fill: cssColour(HOLE) })
      : "",
  ]);
}

function drawCoordinates({ width, height }: Board, cell: number): string {
  const size = Math.min(13, cell / 2);
  const columns = Array.from({ length: width }, (_, i) =>
    label({ x: (i + 0.5) * cell, y: height * cell + size }, size, columnName(i + 1)),
  );
  const rows = Array.from({ length: height }, (_, i) =>
    label({ x: -size, y: (i + 0.5) * cell }, size, height - i),
  );
  const style = { "font-size": size, fill: INK_CSS, opacity: 0.75 };
  return group({ id: "coordinates", ...style }, [...columns, ...rows]);
}

function lineWidth(cell: number): number {
  return 1.4 + cell / 42;
}

/** One line for each stretch of moves that share a colour: that of the step they arrive at. */
function drawPath(points: readonly Point[], cell: number): string {
  const lines: string[] = [];
  for (let next = 1; next < points.length; ) {
    const stroke = stepColour(next + 1, points.length);
    let d = `M${points[next - 1].x} ${points[next - 1].y}`;
    for (; next < points.length && stepColour(next + 1, points.length) === stroke; next++) {
      d += `l${points[next].x - points[next - 1].x} ${points[next].y - points[next - 1].y}`;
    }
    lines.push(element("path", { d, stroke }));
  }
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return group({ id: "path", fill: "none", "stroke-width": lineWidth(cell), ...round }, lines);
}

function drawClosingMove(points: readonly Point[], cell: number): string {
  const [first, last] = [points[0], points[points.length - 1]];
  return element("path", {
    id: "closing-move",
    d: `M${last.x} ${last.y}L${first.x} ${first.y}`,
    stroke: INK_CSS,
    "stroke-width": lineWidth(cell) * 0.7,
    "stroke-dasharray": 1 + cell / 14,
  });
}

/** Blank discs for the numbers to stand on. */
function drawStops(points: readonly Point[], cell: number): string {
  const discs = points.map(({ x: cx, y: cy }, i) =>
    element("circle", { cx, cy, r: cell * 0.28, stroke: stepColour(i + 1, points.length) }),
  );
  return group({ fill: PAPER_CSS, "stroke-width": lineWidth(cell) * 0.6 }, discs);
}

function drawEnds(points: readonly Point[], radius: number): string {
  const { length } = points;
  const [first, last] = [points[0], points[length - 1]];
  const half = radius * 0.92;
  const box = { x: last.x - half, y: last.y - half, width: 2 * half, height: 2 * half };
  const disc = { cx: first.x, cy: first.y, r: radius };
  return group({ stroke: INK_CSS, "stroke-width": 1.5 }, [
    element("rect", { id: "end", ...box, rx: radius / 6, fill: stepColour(length, length) }),
    element("circle", { id: "start", ...disc, fill: stepColour(1, length) }),
  ]);
}

function drawNumbers(points: readonly Point[], size: number): string {
  const numbers = points.map((point, index) =>
    label(point, size, index + 1, index === 0 ? { fill: PAPER_CSS } : {}),
  );
  return group({ id: "numbers", "font-size": size, fill: INK_CSS }, numbers);
}
