// The map of the fewest moves to each square.
import { sameSquare } from "../../core/boards.js";
import { stepColour } from "../../core/notation.js";
import type { Grid } from "../../core/routes.js";
import { stepsInWindow } from "../../core/routes.js";
import { centreX, centreY, visibleWindow } from "./camera.js";
import { type DrawContext, fillSquare, setFont } from "./pen.js";
import type { Scene } from "./scene.js";

const SMALLEST_LABELLED = 16;
/** From this many pixels, a square has room for a number in its corner, clear of a route. */
const SMALLEST_WITH_CORNER = 40;

export function shadeDistances(context: DrawContext, heat: Grid): void {
  const farthest = heat.flat().reduce<number>((most, moves) => Math.max(most, moves ?? 0), 1);
  context.pen.globalAlpha = 0.62;
  heat.forEach((line, row) => {
    line.forEach((moves, column) => {
      if (moves === null) return;
      const colour = stepColour(farthest - moves + 1, farthest + 1);
      fillSquare(context, column + 1, heat.length - row, colour);
    });
  });
  context.pen.globalAlpha = 1;
}

/** These go over everything else. One that shares its place with a piece or a stop stands on a disc. */
export function drawDistances(context: DrawContext, heat: Grid, { trail, position }: Scene): void {
  const { pen, camera, colours } = context;
  if (camera.k < SMALLEST_LABELLED) return;
  const pieces = position?.pieces ?? [];
  const inset = camera.k >= SMALLEST_WITH_CORNER || pieces.length > 0 ? camera.k * 0.29 : 0;
  const size = Math.min(Math.max(camera.k * 0.3, 10), 20);
  const window = visibleWindow(context, 0);
  const stops = trail && inset === 0 ? stepsInWindow(trail.route, window) : undefined;
  setFont(context, size);
  // A route may cross the corner of a square that it does not stop on, so a number there has a rim.
  Object.assign(pen, { strokeStyle: colours.paper, lineWidth: size / 6, lineJoin: "round" });
  for (let row = window.height - 1; row >= 0; row--) {
    for (let column = 0; column < window.width; column++) {
      const square = { x: window.x + column, y: window.y + row };
      const moves = heat[heat.length - square.y]?.[square.x - 1];
      if (!moves) continue;
      const [left, top] = [centreX(context, square.x) - inset, centreY(context, square.y) - inset];
      const hasDisc =
        stops?.[row * window.width + column] ||
        pieces.some((piece) => sameSquare(piece.square, square));
      const label = [String(moves), left, top + size * 0.06, camera.k - 2] as const;
      pen.fillStyle = colours.ink;
      if (hasDisc) {
        const tall = size * 1.35;
        const wide = Math.max(tall, pen.measureText(String(moves)).width + size * 0.4);
        pen.beginPath();
        pen.roundRect(left - wide / 2, top - tall / 2, wide, tall, tall / 2);
        pen.fill();
        pen.fillStyle = colours.paper;
      } else if (trail && inset > 0) pen.strokeText(...label);
      pen.fillText(...label);
    }
  }
}
