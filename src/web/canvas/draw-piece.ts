// The piece that moves: a knight's head, or else a counter that is marked with its moves.
import { isKnight, type Piece } from "../../core/boards.js";
import type { Point } from "./camera.js";

/** Like a counter, it is drawn in a box 100 wide. */
export const KNIGHT_OUTLINE =
  "M27 88h52v-5c0-4-3-6-6-6 5-22 4-48-19-57l-4-9-5 8-6-6-1 10c-6 4-8 12-12 18l-8 12c-1 5 6 10 11 7l5-5c5 0 11-2 15-7 1 13-14 17-16 29-3 0-6 2-6 6z";

const INK = "#1d1b2e";
const COUNTER_RADIUS = 38;
const LONGEST_SPOKE = 26;

type Pen = CanvasRenderingContext2D;

let head: Path2D | undefined;

export function drawPiece(pen: Pen, piece: Piece, [x, y]: Point, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = "#fff";
  pen.strokeStyle = INK;
  pen.lineWidth = 4;
  pen.lineJoin = "round";
  if (isKnight(piece)) drawKnight(pen);
  else drawCounter(pen, piece);
  pen.restore();
}

function traceDisc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawKnight(pen: Pen): void {
  head ??= new Path2D(KNIGHT_OUTLINE);
  pen.fill(head);
  pen.stroke(head);
  pen.fillStyle = INK;
  traceDisc(pen, 40, 35, 2.8);
  pen.fill();
  pen.fillRect(33, 75.5, 40, 3);
}

function drawCounter(pen: Pen, { moves, dx, dy, leaps }: Piece): void {
  traceDisc(pen, 50, 50, COUNTER_RADIUS);
  pen.fill();
  pen.stroke();
  pen.fillStyle = INK;
  pen.lineWidth = 2.5;
  const scale = LONGEST_SPOKE / Math.max(...leaps.map((leap) => Math.hypot(...leap)));
  for (const move of moves) {
    const [x, y] = [50 + scale * dx[move], 50 - scale * dy[move]];
    traceDisc(pen, x, y, 4);
    pen.fill();
    pen.beginPath();
    pen.moveTo(50, 50);
    pen.lineTo(x, y);
    pen.stroke();
  }
}
