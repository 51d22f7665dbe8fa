// A shortest route and its targets. Unlike a tour, it may land on a square more than once.
import type { Square } from "../../core/boards.js";
import { centreOf } from "./camera.js";
import { type DrawContext, setFont, strokeLine, traceBox } from "./pen.js";

export function drawJourney(context: DrawContext, squares: readonly Square[]): void {
  const { pen, camera, colours } = context;
  pen.strokeStyle = pen.fillStyle = colours.ink;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = Math.max(1.5, camera.k / 16);
  strokeLine(context, squares);
  for (const square of squares) {
    pen.beginPath();
    pen.arc(...centreOf(context, square), Math.max(2.5, camera.k / 9), 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Numbers each target at its top right corner, clear of its distance. */
export function drawOrder(context: DrawContext, order: readonly Square[]): void {
  const { pen, camera, colours } = context;
  const size = Math.min(Math.max(camera.k * 0.24, 11), 18);
  const tall = size * 1.5;
  const offset = Math.max(camera.k * 0.33, tall * 0.7);
  setFont(context, size, 700);
  order.forEach((target, index) => {
    const text = String(index + 1);
    const [left, top] = centreOf(context, target);
    const wide = Math.max(tall, pen.measureText(text).width + size * 0.5);
    traceBox(context, [left + offset, top - offset], [wide, tall, size * 0.3]);
    pen.fillStyle = colours.bad;
    pen.fill();
    pen.fillStyle = colours.paper;
    pen.fillText(text, left + offset, top - offset + size * 0.06);
  });
}
