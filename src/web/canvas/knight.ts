import type { Point } from "./camera.js";

/** A knight piece, in a box 100 wide. */
export const KNIGHT_OUTLINE =
  "M27 88h52v-5c0-4-3-6-6-6 5-22 4-48-19-57l-4-9-5 8-6-6-1 10c-6 4-8 12-12 18l-8 12c-1 5 6 10 11 7l5-5c5 0 11-2 15-7 1 13-14 17-16 29-3 0-6 2-6 6z";

const INK = "#1d1b2e";
let shape: Path2D | undefined;

export function drawKnight(pen: CanvasRenderingContext2D, [x, y]: Point, size: number): void {
  shape ??= new Path2D(KNIGHT_OUTLINE);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = "#fff";
  pen.strokeStyle = INK;
  pen.lineWidth = 4;
  pen.lineJoin = "round";
  pen.fill(shape);
  pen.stroke(shape);
  pen.fillStyle = INK;
  pen.beginPath();
  pen.arc(40, 35, 2.8, 0, 2 * Math.PI);
  pen.fill();
  pen.fillRect(33, 75.5, 40, 3);
  pen.restore();
}
