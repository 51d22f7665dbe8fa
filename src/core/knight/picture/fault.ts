// A written tour that is not one, laid out on a sheet. It is blue as far as it is legal and grey from
// there on, so that red is left for the fault: a ring on its square, a line for a wrong move, dashes
// for a loop's missing move, and a cross on each square that is never visited.

import { area, type Board, indexOfSquare, isOnBoard, squareOfIndex } from "../board/board.js";
import { holeMask } from "../board/holes.js";
import { columnName, isDark, type Square } from "../board/square.js";
import { squareOf, type Written } from "../notation/read/reading.js";
import type { Verdict } from "../notation/read/walk.js";
import { type Route, routeLength, squaresFrom } from "../route/route.js";
import { DARK_SQUARE, HOLE, INK, LIGHT_SQUARE } from "./board-colours.js";
import type { Point } from "./raster.js";
import { type Box, type Sheet, type Stroke, type Words, wrapped } from "./sheet.js";
import { type Rgb, STEP_RGB } from "./step-colours.js";
import { centreOf } from "./tour-picture.js";

type Faulty = Extract<Verdict, { valid: false }>;
type Step = Square & { readonly step: number };

const LEGAL = STEP_RGB[0];
const AFTER: Rgb = [150, 156, 168];
const FAULT: Rgb = [214, 24, 32];

// All in pixels.
const USUAL_SIDE = 1200;
const LARGEST_CELL = 56;
const SMALLEST_CELL = 4;
const SMALLEST_CELL_WITH_NUMBERS = 28;
const SMALLEST_RING = 12;
const MARGIN = 32;
const CAPTION = { size: 14, leading: 20, width: 440 };

const LINE_LENGTH = 60;
/** In squares. A step that is further off the board is drawn this far off. */
const FURTHEST_OFF = 2;
const DASHES = 9;

export function layOutFault(verdict: Faulty): Sheet {
  const { board, route, problem } = verdict;
  const written = verdict.written?.();
  const steps = stepsOf(route, written);
  const legal = route ? routeLength(route) : 0;
  // Later sentences are hints about options, which mean nothing in a picture.
  const [trouble] = problem.message.split(/(?<=\.) /);
  const caption = ["Not a tour", ...wrapped(trouble, LINE_LENGTH)];
  const { cell, place, width, height } = frameOf(board, steps, caption.length);
  const isNumbered = cell >= SMALLEST_CELL_WITH_NUMBERS;
  const thin = Math.max(1, cell / 24);
  const radius = Math.max(SMALLEST_RING, cell * 0.43);

  const strokes: Stroke[] = [];
  const words = caption.map((text, i): Words => {
    const centre = { x: width / 2, y: (i + 1.2) * CAPTION.leading };
    return { text, centre, size: CAPTION.size, isBold: i === 0, colour: i === 0 ? FAULT : INK };
  });
  const line = (from: Point, to: Point, width: number, colour: Rgb): void =>
    void strokes.push({ from, to, width, colour });
  const write = (text: string | number, centre: Point, size: number, colour: Rgb): void =>
    void words.push({ text: String(text), centre, size, isBold: colour !== INK, colour });

  const corners = [0, 1, 3, 2, 0].map((i) => {
    const { x, y } = place({ x: i & 1 ? board.width : 1, y: i & 2 ? 1 : board.height });
    return { x: x + ((i & 1) - 0.5) * cell, y: y + ((i >> 1) - 0.5) * cell };
  });
  for (let i = 1; i < corners.length; i++) line(corners[i - 1], corners[i], 1, INK);
  for (let x = 1; isNumbered && x <= board.width; x++) {
    write(columnName(x), { x: place({ x, y: 1 }).x, y: corners[2].y + 12 }, 12, INK);
  }
  for (let y = 1; isNumbered && y <= board.height; y++) {
    write(y, { x: corners[0].x - 12, y: place({ x: 1, y }).y }, 12, INK);
  }

  // Nothing says which of two squares with one number a move belongs to, so it is not drawn.
  const isShared = (i: number): boolean =>
    [i - 1, i + 1].some((other) => steps[other]?.step === steps[i].step);
  for (let i = steps.length - 1; i > 0; i--) {
    if (steps[i].step !== steps[i - 1].step + 1 || isShared(i) || isShared(i - 1)) continue;
    const [width, colour] = i < legal ? [thin, LEGAL] : [thin * 0.6, AFTER];
    line(place(steps[i - 1]), place(steps[i]), width, colour);
  }
  for (const { x, y } of missedSquares(board, steps).map(place)) {
    const arm = cell * 0.2;
    for (const dy of [arm, -arm]) {
      line({ x: x - arm, y: y - dy }, { x: x + arm, y: y + dy }, thin * 1.5, FAULT);
    }
  }

  const { square, twin, isMove, isUnclosed } = problem;
  if (square && isMove && legal > 0) line(place(steps[legal - 1]), place(square), 2 * thin, FAULT);
  if (square && isUnclosed) {
    const at = (dashes: number): Point => between(place(square), place(steps[0]), dashes / DASHES);
    for (let i = 0; i < DASHES; i++) line(at(i + 0.25), at(i + 0.75), 2 * thin, FAULT);
  }

  // A square shows the first number that it gets.
  const shown = new Map(steps.toReversed().map((step) => [`${step.x} ${step.y}`, step]));
  const numberOf = (step: number): number => step - 1 + (written?.firstNumber ?? 1);
  for (const step of isNumbered ? shown.values() : []) {
    const [centre, number] = [place(step), String(numberOf(step.step))];
    line(centre, centre, cell * 0.6, step.step <= legal ? LEGAL : AFTER);
    write(number, centre, cell * Math.min(0.27, 0.8 / number.length), INK);
  }
  for (const centre of isNumbered ? [...shown.values()].map(place) : []) {
    line(centre, centre, cell * 0.6 - 1.4 * thin, LIGHT_SQUARE);
  }

  const isUnfinished = !isMove && !twin && !shown.has(`${square?.x} ${square?.y}`);
  const ringed = isUnfinished
    ? [steps[legal - 1]]
    : [square, twin, isUnclosed ? steps[0] : undefined];
  for (const one of ringed) {
    const ring = one ? circle(place(one), radius) : [];
    for (let i = 1; i < ring.length; i++)
      line(ring[i - 1], ring[i], Math.max(2, 1.6 * thin), FAULT);
  }
  const boxes = boxesOf(board, place, cell);
  return { title: `Not a tour. ${trouble}`, width, height, boxes, strokes, words };
}

function stepsOf(route: Route | null, written?: Written): Step[] {
  const squares = written
    ? Array.from(written.xs, (_, i) => squareOf(written, i))
    : route && squaresFrom(route, 1, routeLength(route));
  return (squares ?? []).map((square, i) => ({ ...square, step: written?.steps?.[i] ?? i + 1 }));
}

/** The size of the sheet, which has room for steps off the board, and where each square is on it. */
function frameOf(
  board: Board,
  steps: readonly Square[],
  captionLines: number,
): Record<"cell" | "width" | "height", number> & { place: (square: Square) => Point } {
  const fitting = 2 * Math.floor(USUAL_SIDE / Math.max(board.width, board.height) / 2);
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  const off = steps.reduce(
    (most, { x, y }) => Math.max(most, 1 - x, 1 - y, x - board.width, y - board.height),
    0,
  );
  const room = Math.min(off, FURTHEST_OFF);
  const width = Math.max(CAPTION.width, (board.width + 2 * room) * cell) + 2 * MARGIN;
  const left = (width - board.width * cell) / 2;
  const top = (captionLines + 1.5) * CAPTION.leading + room * cell;
  const near = (value: number, side: number): number =>
    Math.max(1 - room, Math.min(side + room, value));
  function place(square: Square): Point {
    const drawn = { x: near(square.x, board.width), y: near(square.y, board.height) };
    const { x, y } = centreOf(board, drawn, cell);
    return { x: left + x, y: top + y };
  }
  return { cell, width, height: top + (board.height + room) * cell + MARGIN, place };
}

function boxesOf(board: Board, place: (square: Square) => Point, side: number): Box[] {
  const holes = holeMask(board);
  const boxes: Box[] = [];
  for (let index = 0; index < area(board); index++) {
    const square = squareOfIndex(board, index);
    if (holes[index]) boxes.push({ centre: place(square), side, colour: HOLE });
    else if (isDark(square) && side > SMALLEST_CELL) {
      boxes.push({ centre: place(square), side, colour: DARK_SQUARE });
    }
  }
  return boxes;
}

/** None if nothing could be placed on the board, as for a grid of another size. */
function missedSquares(board: Board, steps: readonly Square[]): Square[] {
  if (steps.length === 0) return [];
  const isTaken = holeMask(board);
  for (const step of steps) if (isOnBoard(board, step)) isTaken[indexOfSquare(board, step)] = 1;
  return [...isTaken.keys()].filter((i) => !isTaken[i]).map((i) => squareOfIndex(board, i));
}

function between(from: Point, to: Point, share: number): Point {
  return rounded(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

function circle({ x, y }: Point, radius: number): Point[] {
  const angles = Array.from({ length: 37 }, (_, i) => (i * Math.PI) / 18);
  return angles.map((angle) => rounded(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
}

function rounded(x: number, y: number): Point {
  return { x: Number(x.toFixed(2)), y: Number(y.toFixed(2)) };
}
