import { isDark, type Square } from "../../core/boards.js";
import { isInWindow } from "../../core/routes.js";
import { centreOf, forEachInSight, visibleBox, visibleWindow } from "./camera.js";
import { drawJourney, drawOrder } from "./draw-journey.js";
import { drawGuides, drawLabels, drawSums } from "./draw-labels.js";
import { drawDistances, drawStarts, shadeDistances } from "./draw-maps.js";
import { drawPiece } from "./draw-piece.js";
import { drawTrail, paintTrail } from "./draw-trail.js";
import {
  type Colours,
  type DrawContext,
  fillSquare,
  setFont,
  strokeLine,
  traceBox,
} from "./pen.js";
import { FEW_HOLES, type MarkKind, type Scene } from "./scene.js";

const SMALLEST_CHEQUER = 6;
/** Below this many pixels to a square, lines would be a blur. */
const SMALLEST_LINED_SQUARE = 10;
const SMALLEST_MARK = 14;
const SMALLEST_DOT = 5;

/** Draws one frame. Nothing here looks at more squares than the canvas can show. */
export function draw(context: DrawContext, scene: Scene): void {
  const { pen, camera, canvas, colours } = context;
  const { trail, heat, position, piece, pieceAt, badMove } = scene;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const asColours = trail && camera.k < SMALLEST_LINED_SQUARE;
  drawBoard(context, asColours && trail.isWhole ? colours.hole : colours.light, !asColours);
  if (heat) shadeDistances(context, heat);
  if (scene.byStart) drawStarts(context, scene.byStart);
  for (const square of position?.barred ?? []) fillSquare(context, square, colours.faint);
  if (asColours) paintTrail(context, trail);
  drawHoles(context, scene.holes);
  if (position) drawChessmen(context, position.pieces);
  if (trail && !asColours) drawTrail(context, trail);
  if (scene.journey) drawJourney(context, scene.journey);
  drawHoles(context, scene.painted ?? []);
  if (badMove) {
    pen.strokeStyle = colours.bad;
    pen.lineWidth = Math.max(2, camera.k / 16);
    strokeLine(context, badMove, [1, 2.5]);
  }
  for (const [kind, squares] of Object.entries(scene.marks)) {
    for (const square of squares) if (square) drawMark(context, kind as MarkKind, square);
  }
  if (heat) drawDistances(context, heat, scene);
  drawLabels(context);
  if (scene.isMagic) drawSums(context);
  if (pieceAt) drawPiece(pen, piece, centreOf(context, pieceAt), Math.max(camera.k * 0.86, 26));
  if (scene.order) drawOrder(context, scene.order);
}

function drawHoles(context: DrawContext, holes: readonly Square[]): void {
  const window = visibleWindow(context, 0);
  const least = holes.length <= FEW_HOLES ? SMALLEST_DOT : 1;
  for (const hole of holes)
    if (isInWindow(window, hole)) fillSquare(context, hole, context.colours.hole, least);
}

function drawBoard(context: DrawContext, ground: string, chequered: boolean): void {
  const { pen, camera, colours } = context;
  const { left, top, right, bottom } = visibleBox(context);
  const isSliver = Math.min(right - left, bottom - top) < 2;
  pen.fillStyle = isSliver ? colours.accent : ground;
  pen.fillRect(left, top, Math.max(right - left, 2), Math.max(bottom - top, 2));
  if (!chequered) return;
  if (camera.k < SMALLEST_CHEQUER) drawGuides(context);
  else forEachInSight(context, (at) => isDark(at) && fillSquare(context, at, colours.dark));
}

const GLYPHS: Readonly<Record<string, string>> = {
  k: "♚",
  q: "♛",
  r: "♜",
  b: "♝",
  n: "♞",
  p: "♟\ufe0e",
};

function drawChessmen(
  context: DrawContext,
  pieces: NonNullable<Scene["position"]>["pieces"],
): void {
  const { pen, camera } = context;
  setFont(context, camera.k * 0.78, 400);
  pen.lineWidth = camera.k / 22;
  pen.lineJoin = "round";
  for (const { square, kind, side } of pieces) {
    const [left, top] = centreOf(context, square);
    const glyph = [GLYPHS[kind], left, top + camera.k * 0.05] as const;
    [pen.fillStyle, pen.strokeStyle] =
      side === "WHITE" ? ["#fff", "#1d1b2e"] : ["#1d1b2e", "#e8e6f5"];
    pen.strokeText(...glyph);
    pen.fillText(...glyph);
  }
}

/** Shapes differ as well as colours. `radius` and `corner` are shares of a square. */
const MARKS: Record<
  MarkKind,
  { colour: keyof Colours; radius: number; corner: number; solid?: boolean }
> = {
  start: { colour: "good", radius: 0.43, corner: 0.43 },
  end: { colour: "bad", radius: 0.43, corner: 0.08 },
  legal: { colour: "accent", radius: 0.13, corner: 0.13, solid: true },
  safe: { colour: "good", radius: 0.16, corner: 0.16, solid: true },
  lost: { colour: "bad", radius: 0.09, corner: 0, solid: true },
  hint: { colour: "good", radius: 0.27, corner: 0.27, solid: true },
  problem: { colour: "bad", radius: 0.43, corner: 0.08 },
  cursor: { colour: "accent", radius: 0.49, corner: 0 },
};

function drawMark(context: DrawContext, kind: MarkKind, square: Square): void {
  const { pen, camera, colours } = context;
  const { colour, radius, corner, solid } = MARKS[kind];
  const size = Math.max(camera.k, SMALLEST_MARK);
  const side = 2 * radius * size;
  traceBox(context, centreOf(context, square), [side, side, corner * size]);
  pen.fillStyle = pen.strokeStyle = colours[colour];
  pen.lineWidth = Math.max(2, size / 22);
  if (solid) pen.fill();
  else pen.stroke();
}
