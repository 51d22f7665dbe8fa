import type { Size, Square } from "../../core/boards.js";
import type { Window } from "../../core/routes.js";

/** Pixels to a square, and where on the canvas the board's top left corner lies. */
export interface Camera {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** A camera, the board that it looks at and the canvas, in CSS pixels, that it draws on. */
export interface Frame {
  readonly camera: Camera;
  readonly board: Size;
  readonly canvas: Size;
}

export type Point = [left: number, top: number];
type Box = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

/** Room around a whole board for its coordinates. */
export const MARGIN = 22;
export const LARGEST_SQUARE = 180;
export const CLOSE_UP_SQUARE = 56;

export function wholeBoard(board: Size, canvas: Size): Camera {
  const across = (canvas.width - 2 * MARGIN) / board.width;
  const k = Math.min(across, (canvas.height - 2 * MARGIN) / board.height, LARGEST_SQUARE);
  return { k, x: (canvas.width - k * board.width) / 2, y: (canvas.height - k * board.height) / 2 };
}

export function closeUp({ camera, board, canvas }: Frame, { x, y }: Square): Camera {
  const k = Math.max(camera.k, CLOSE_UP_SQUARE);
  return {
    k,
    x: canvas.width / 2 - k * (x - 0.5),
    y: canvas.height / 2 - k * (board.height - y + 0.5),
  };
}

/** The share of the canvas, at each edge, that a followed piece is kept out of. */
const FOLLOWING_MARGIN = 0.2;

/** By how many squares, right and down, to move the board so that a square is well in sight. */
export function shiftToSee(frame: Frame, square: Square): [number, number] {
  const shift = (at: number, length: number): number =>
    (Math.min(Math.max(at, length * FOLLOWING_MARGIN), length * (1 - FOLLOWING_MARGIN)) - at) /
    frame.camera.k;
  const [left, top] = centreOf(frame, square);
  return [shift(left, frame.canvas.width), shift(top, frame.canvas.height)];
}

/**
 * The nearest camera that does not lose the board. Along a side that fits the canvas it is centred.
 * Along a longer one its edge can come in by a margin, which grows with the zoom up to a limit.
 */
export function confined({ camera: { k, x, y }, board, canvas }: Frame): Camera {
  const grown = (MARGIN * k) / wholeBoard(board, canvas).k;
  function confine(origin: number, squares: number, length: number): number {
    const margin = Math.min(grown, Math.max(MARGIN, length * FOLLOWING_MARGIN));
    const room = length - k * squares;
    return room >= 2 * margin ? room / 2 : Math.min(Math.max(origin, room - margin), margin);
  }
  return {
    k,
    x: confine(x, board.width, canvas.width),
    y: confine(y, board.height, canvas.height),
  };
}

/** The camera that keeps a frame's centre and scale on a canvas of another size. */
export function recentred({ camera: { k, x, y }, canvas }: Frame, next: Size): Camera {
  return { k, x: x + (next.width - canvas.width) / 2, y: y + (next.height - canvas.height) / 2 };
}

/** The centre of a column and of a row, on the canvas. */
export function centreX({ camera }: Frame, x: number): number {
  return camera.x + camera.k * (x - 0.5);
}

export function centreY({ camera, board }: Frame, y: number): number {
  return camera.y + camera.k * (board.height - y + 0.5);
}

export function centreOf(frame: Frame, { x, y }: Square): Point {
  return [centreX(frame, x), centreY(frame, y)];
}

/** The square under a point, which may be off the board. */
export function squareUnder({ camera, board }: Frame, left: number, top: number): Square {
  return {
    x: Math.floor((left - camera.x) / camera.k) + 1,
    y: board.height - Math.floor((top - camera.y) / camera.k),
  };
}

/** The board's squares that are in sight, and `spare` more all round. */
export function visibleWindow(frame: Frame, spare: number): Window {
  const { board, canvas } = frame;
  const low = squareUnder(frame, 0, canvas.height);
  const high = squareUnder(frame, canvas.width, 0);
  const x = Math.max(1, low.x - spare);
  const y = Math.max(1, low.y - spare);
  const width = Math.max(0, Math.min(board.width, high.x + spare) - x + 1);
  return { x, y, width, height: Math.max(0, Math.min(board.height, high.y + spare) - y + 1) };
}

/** Visits the squares in sight, top row first. */
export function forEachInSight(frame: Frame, visit: (square: Square) => void): void {
  const window = visibleWindow(frame, 0);
  for (let y = window.y + window.height - 1; y >= window.y; y--)
    for (let x = window.x; x < window.x + window.width; x++) visit({ x, y });
}

/** The board's pixels that are in sight. A canvas cannot clip an edge 10^11 pixels away by itself. */
export function visibleBox({ camera, board, canvas }: Frame): Box {
  return {
    left: Math.max(camera.x, 0),
    top: Math.max(camera.y, 0),
    right: Math.min(camera.x + camera.k * board.width, canvas.width),
    bottom: Math.min(camera.y + camera.k * board.height, canvas.height),
  };
}
