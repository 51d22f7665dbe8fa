// The heat map of the tours from each square.
import { stepColour } from "../../core/notation.js";
import { centreX, centreY, visibleWindow } from "./camera.js";
import { type DrawContext, fillSquare, setFont } from "./pen.js";
import type { Scene } from "./scene.js";

const SMALLEST_LABELLED = 28;
const SHADES = 256;
/** A longer number is rounded to fit its square. The line under the board gives it whole. */
const LONGEST_LABEL = 7;

/** A count may be too large for a double. */
function logOf(digits: string): number {
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}

function labelOf(digits: string): string {
  if (digits.length <= LONGEST_LABEL) return digits;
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
  const window = visibleWindow(context, 0);
  setFont(context, Math.min(camera.k * 0.2, 20));
  for (let y = window.y; y < window.y + window.height; y++) {
    for (let x = window.x; x < window.x + window.width; x++) {
      const tours = rows[rows.length - y]?.[x - 1];
      if (!tours) continue;
      if (tours !== "0") {
        const warmth = most > least ? (logOf(tours) - least) / (most - least) : 1;
        // The chequer would make equal counts look different.
        fillSquare(context, x, y, colours.light);
        pen.globalAlpha = 0.62;
        fillSquare(context, x, y, stepColour(1 + warmth * (SHADES - 1), SHADES));
        pen.globalAlpha = 1;
      }
      if (camera.k < SMALLEST_LABELLED) continue;
      pen.fillStyle = colours.ink;
      pen.fillText(labelOf(tours), centreX(context, x), centreY(context, y));
    }
  }
}
