import { columnName, isDark, type Square } from "../../knight/board/square.js";
import type { Grid } from "../../knight/notation/grid.js";
import { stepColour } from "../../knight/picture/step-colours.js";
import { centreX, centreY, MARGIN, visibleWindow } from "./camera.js";
import { drawTrail, paintTrail, SMALLEST_LINED_SQUARE } from "./draw-trail.js";
import { drawKnight } from "./knight.js";
import { type Colours, type Easel, fillSquare, setFont } from "./pen.js";
import type { MarkKind, Scene } from "./scene.js";

const SMALLEST_CHEQUER = 6;
const SMALLEST_LABELLED = 20;
const SMALLEST_MARK = 14;

/** Draws one frame. Nothing here looks at more squares than the canvas can show. */
export function draw(easel: Easel, scene: Scene): void {
  const { pen, camera, canvas, colours } = easel;
  const { trail, heat, position, knight, badMove } = scene;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const asColours = trail?.lastColoured && camera.k < SMALLEST_LINED_SQUARE;
  drawBoard(easel, asColours && trail.isWhole ? colours.hole : colours.light, !asColours);
  if (heat) drawHeat(easel, heat);
  for (const { x, y } of position?.barred ?? []) fillSquare(easel, x, y, colours.faint);
  for (const { x, y } of scene.holes) fillSquare(easel, x, y, colours.hole);
  if (position) drawPieces(easel, position.pieces);
  if (asColours) paintTrail(easel, trail);
  else if (trail) drawTrail(easel, trail);
  if (badMove) drawBadMove(easel, badMove);
  for (const [kind, squares] of Object.entries(scene.marks)) {
    for (const square of squares) if (square) drawMark(easel, kind as MarkKind, square);
  }
  if (knight)
    drawKnight(
      pen,
      centreX(easel, knight.x),
      centreY(easel, knight.y),
      Math.max(camera.k * 0.86, 26),
    );
}

function drawBoard(easel: Easel, ground: string, chequered: boolean): void {
  const { pen, camera, board, canvas, colours } = easel;
  // Clipped by hand: the canvas keeps too few digits for an edge 10^11 pixels away.
  const [left, top] = [Math.max(camera.x, 0), Math.max(camera.y, 0)];
  const right = Math.min(camera.x + camera.k * board.width, canvas.width);
  const bottom = Math.min(camera.y + camera.k * board.height, canvas.height);
  const isSliver = Math.min(right - left, bottom - top) < 2;
  pen.fillStyle = isSliver ? colours.accent : ground;
  pen.fillRect(left, top, Math.max(right - left, 2), Math.max(bottom - top, 2));
  if (!chequered || camera.k < SMALLEST_CHEQUER) return;

  const window = visibleWindow(easel, 0);
  const columns = Array.from({ length: window.width }, (_, i) => window.x + i);
  const rows = Array.from({ length: window.height }, (_, i) => window.y + i);
  for (const y of rows)
    for (const x of columns) if (isDark({ x, y })) fillSquare(easel, x, y, colours.dark);
  if (camera.k >= SMALLEST_LABELLED) drawLabels(easel, columns, rows);
}

/** Names the columns and the rows, where their edge is in sight and all their names fit. */
function drawLabels(easel: Easel, columns: number[], rows: number[]): void {
  const { pen, camera, board, canvas, colours } = easel;
  const widest = (names: string[]): number =>
    Math.max(...names.map((name) => pen.measureText(name).width));
  setFont(easel, 11, 500);
  pen.fillStyle = colours.ink;
  pen.globalAlpha = 0.65;
  const below = camera.y + camera.k * board.height + MARGIN / 2;
  if (below + 6 <= canvas.height && widest(columns.map(columnName)) + 4 <= camera.k)
    for (const x of columns) pen.fillText(columnName(x), centreX(easel, x), below);
  pen.textAlign = "right";
  const beside = camera.x - 6;
  if (widest(rows.map(String)) <= beside)
    for (const y of rows) pen.fillText(String(y), beside, centreY(easel, y));
  pen.globalAlpha = 1;
}

function drawHeat(easel: Easel, heat: Grid): void {
  const { pen, camera, colours } = easel;
  const farthest = heat.flat().reduce<number>((most, moves) => Math.max(most, moves ?? 0), 1);
  setFont(easel, Math.min(camera.k * 0.3, 20));
  heat.forEach((line, row) => {
    line.forEach((moves, column) => {
      if (moves === null) return;
      const [x, y] = [column + 1, heat.length - row];
      pen.globalAlpha = 0.62;
      fillSquare(easel, x, y, stepColour(farthest - moves + 1, farthest + 1));
      pen.globalAlpha = 1;
      if (camera.k < SMALLEST_LABELLED || moves === 0) return;
      pen.fillStyle = colours.ink;
      // In a corner of a large square, clear of a route through its centre.
      const inset = camera.k >= 40 ? camera.k * 0.29 : 0;
      pen.fillText(String(moves), centreX(easel, x) - inset, centreY(easel, y) - inset);
    });
  });
}

const GLYPHS: Readonly<Record<string, string>> = {
  k: "♚",
  q: "♛",
  r: "♜",
  b: "♝",
  n: "♞",
  p: "♟\ufe0e",
};

function drawPieces(easel: Easel, pieces: NonNullable<Scene["position"]>["pieces"]): void {
  const { pen, camera } = easel;
  setFont(easel, camera.k * 0.78, 400);
  pen.lineWidth = camera.k / 22;
  pen.lineJoin = "round";
  for (const { square, kind, side } of pieces) {
    const at = [centreX(easel, square.x), centreY(easel, square.y) + camera.k * 0.05] as const;
    [pen.fillStyle, pen.strokeStyle] =
      side === "WHITE" ? ["#fff", "#1d1b2e"] : ["#1d1b2e", "#e8e6f5"];
    pen.strokeText(GLYPHS[kind], ...at);
    pen.fillText(GLYPHS[kind], ...at);
  }
}

function drawBadMove(easel: Easel, squares: readonly Square[]): void {
  const { pen, camera, colours } = easel;
  pen.beginPath();
  for (const { x, y } of squares) pen.lineTo(centreX(easel, x), centreY(easel, y));
  pen.strokeStyle = colours.bad;
  pen.lineWidth = Math.max(2, camera.k / 16);
  pen.setLineDash([pen.lineWidth, pen.lineWidth * 2.5]);
  pen.stroke();
  pen.setLineDash([]);
}

/** Shapes differ as well as colours. `radius` and `corner` are shares of a square. */
const MARKS: Record<
  MarkKind,
  { colour: keyof Colours; radius: number; corner: number; solid?: boolean }
> = {
  start: { colour: "good", radius: 0.43, corner: 0.43 },
  end: { colour: "bad", radius: 0.43, corner: 0.08 },
  legal: { colour: "accent", radius: 0.13, corner: 0.13, solid: true },
  hint: { colour: "good", radius: 0.27, corner: 0.27, solid: true },
  problem: { colour: "bad", radius: 0.43, corner: 0.08 },
  cursor: { colour: "accent", radius: 0.49, corner: 0 },
};

function drawMark(easel: Easel, kind: MarkKind, { x, y }: Square): void {
  const { pen, camera, colours } = easel;
  const { colour, radius, corner, solid } = MARKS[kind];
  const size = Math.max(camera.k, SMALLEST_MARK);
  const reach = radius * size;
  pen.beginPath();
  pen.roundRect(
    centreX(easel, x) - reach,
    centreY(easel, y) - reach,
    2 * reach,
    2 * reach,
    corner * size,
  );
  pen.fillStyle = pen.strokeStyle = colours[colour];
  pen.lineWidth = Math.max(2, size / 22);
  if (solid) pen.fill();
  else pen.stroke();
}
