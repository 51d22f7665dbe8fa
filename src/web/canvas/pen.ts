import type { Square } from "../../core/boards.js";
import { centreOf, type Frame, type Point } from "./camera.js";

const COLOUR_NAMES = [
  "light",
  "dark",
  "hole",
  "ink",
  "muted",
  "faint",
  "paper",
  "accent",
  "good",
  "bad",
] as const;

export type Colours = Record<(typeof COLOUR_NAMES)[number], string>;

/** Everything that a frame is drawn with. */
export interface DrawContext extends Frame {
  readonly pen: CanvasRenderingContext2D;
  readonly colours: Colours;
}

/** The theme's colours live in the style sheet alone. */
export function coloursOf(element: Element): Colours {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Colours;
}

/** From far away it is drawn `least` pixels wide. */
export function fillSquare(context: DrawContext, square: Square, colour: string, least = 1): void {
  const { x, y } = square;
  const { pen, camera, board } = context;
  // Neighbours work out their shared edge by the same sum, so that they meet without a seam.
  const edge = (origin: number, squares: number): number => Math.round(origin + camera.k * squares);
  const [left, top] = [edge(camera.x, x - 1), edge(camera.y, board.height - y)];
  const [right, bottom] = [edge(camera.x, x), edge(camera.y, board.height - y + 1)];
  pen.fillStyle = colour;
  const spill = Math.max(0, Math.floor((least - camera.k) / 2));
  pen.fillRect(
    left - spill,
    top - spill,
    (right - left || 1) + 2 * spill,
    (bottom - top || 1) + 2 * spill,
  );
}

/** The lengths of its dashes and gaps are in widths of the line. */
export function strokeLine(
  context: DrawContext,
  squares: readonly Square[],
  dashes: number[] = [],
): void {
  const { pen } = context;
  pen.beginPath();
  for (const square of squares) pen.lineTo(...centreOf(context, square));
  pen.setLineDash(dashes.map((length) => length * pen.lineWidth));
  pen.stroke();
  pen.setLineDash([]);
}

type Shape = readonly [width: number, height: number, cornerRadius: number];

/** Begins a path with a rounded box that is centred on a point. */
export function traceBox({ pen }: DrawContext, [x, y]: Point, shape: Shape): void {
  const [width, height, radius] = shape;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function setFont({ pen }: DrawContext, pixels: number, weight = 600): void {
  pen.font = `${weight} ${pixels}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}
