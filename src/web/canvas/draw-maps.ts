// Heat maps: of the fewest moves to each square, and of the tours from each square.
import { indexOfSquare, type Square, sameSquare } from "../../core/boards.js";
import type { Grid } from "../../core/routes.js";
import { stepColour } from "../../core/showing.js";
import { centreOf, forEachInSight } from "./camera.js";
import { type DrawContext, fillSquare, setFont, traceBox } from "./pen.js";
import type { Scene } from "./scene.js";

// All in pixels to a square.
const SMALLEST_WITH_DISTANCE = 16;
export const SMALLEST_WITH_COUNT = 28;
/** From here on a square has room for a number in its corner, clear of a route. */
const SMALLEST_WITH_CORNER = 40;

/** A longer count is rounded to fit its square. The line under the board gives it whole. */
const LONGEST_COUNT = 7;

/** `warmth` runs from 0 to 1. */
export function shade(context: DrawContext, square: Square, warmth: number): void {
  context.pen.globalAlpha = 0.62;
  fillSquare(context, square, stepColour(1 + warmth, 2));
  context.pen.globalAlpha = 1;
}

export function shadeDistances(context: DrawContext, heat: Grid): void {
  const farthest = heat.flat().reduce<number>((most, moves) => Math.max(most, moves ?? 0), 1);
  heat.forEach((line, row) => {
    line.forEach((moves, column) => {
      const square = { x: column + 1, y: heat.length - row };
      if (moves !== null) shade(context, square, (farthest - moves) / farthest);
    });
  });
}

/** These go over everything else. One that shares its place with a piece or a stop stands on a disc. */
export function drawDistances(
  context: DrawContext,
  heat: Grid,
  { journey, position }: Scene,
): void {
  const { pen, camera, board, colours } = context;
  if (camera.k < SMALLEST_WITH_DISTANCE) return;
  const pieces = position?.pieces ?? [];
  const inset = camera.k >= SMALLEST_WITH_CORNER || pieces.length > 0 ? camera.k * 0.29 : 0;
  const size = Math.min(Math.max(camera.k * 0.3, 10), 20);
  const stops = new Set(inset === 0 ? journey?.map((stop) => indexOfSquare(board, stop)) : []);
  setFont(context, size);
  // A route may cross the corner of a square that it does not stop on, so a number there has a rim.
  Object.assign(pen, { strokeStyle: colours.paper, lineWidth: size / 6, lineJoin: "round" });
  forEachInSight(context, (square) => {
    const moves = heat[heat.length - square.y]?.[square.x - 1];
    if (!moves) return;
    const [left, top] = centreOf(context, square).map((centre) => centre - inset);
    const hasDisc =
      stops.has(indexOfSquare(board, square)) ||
      pieces.some((piece) => sameSquare(piece.square, square));
    const label = [String(moves), left, top + size * 0.06, camera.k - 2] as const;
    pen.fillStyle = colours.ink;
    if (hasDisc) {
      const tall = size * 1.35;
      const wide = Math.max(tall, pen.measureText(String(moves)).width + size * 0.4);
      traceBox(context, [left, top], [wide, tall, tall / 2]);
      pen.fill();
      pen.fillStyle = colours.paper;
    } else if (journey && inset > 0) pen.strokeText(...label);
    pen.fillText(...label);
  });
}

/** A count may be too large for a double. */
function logOf(digits: string): number {
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}

function labelOf(digits: string): string {
  if (digits.length <= LONGEST_COUNT) return digits;
  const [mantissa, carry] = Number(`0.${digits.slice(0, 15)}`)
    .toExponential(1)
    .split("e");
  return `≈${mantissa}e${digits.length + Number(carry)}`;
}

/** Colours follow the logarithm, as a corner may have many times the tours of a central square. */
export function drawStarts(context: DrawContext, rows: NonNullable<Scene["byStart"]>): void {
  const { pen, camera, colours } = context;
  const logs = rows.flat().flatMap((tours) => (tours && tours !== "0" ? logOf(tours) : []));
  const [least, most] = [Math.min(...logs), Math.max(...logs)];
  setFont(context, Math.min(camera.k * 0.2, 20));
  forEachInSight(context, (square) => {
    const tours = rows[rows.length - square.y]?.[square.x - 1];
    if (!tours) return;
    if (tours !== "0") {
      // The chequer would make equal counts look different.
      fillSquare(context, square, colours.light);
      shade(context, square, most > least ? (logOf(tours) - least) / (most - least) : 1);
    }
    pen.fillStyle = colours.ink;
    if (camera.k >= SMALLEST_WITH_COUNT) pen.fillText(labelOf(tours), ...centreOf(context, square));
  });
}
