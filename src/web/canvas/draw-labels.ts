// Names the columns and rows in sight: all of them if there is room, or else those at round numbers.
import { columnName } from "../../core/boards.js";
import { numeral } from "../../core/messages.js";
import { magicSums } from "../../core/routes.js";
import { centreX, centreY, MARGIN, visibleBox, visibleWindow } from "./camera.js";
import { type DrawContext, setFont, traceBox } from "./pen.js";

const FONT_PIXELS = 11;
const LABEL_HEIGHT = 16;
const PADDING = 3;
/** Where not every line has a label, this many pixels lie between two that do. */
const SPARSE_SPACING = 44;

/** The lines to label, of `count` from `first`, when a label needs `room` pixels. */
function labelledLines(first: number, count: number, pixels: number, room: number): number[] {
  const least = room <= pixels ? 1 : Math.max(room * 1.5, SPARSE_SPACING) / pixels;
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
  const lines = [];
  for (let line = Math.ceil(first / stride) * stride; line < first + count; line += stride)
    lines.push(line);
  return lines;
}

/** Also sets the labels' font. */
function linesInSight(context: DrawContext): { columns: number[]; rows: number[] } {
  const { pen, camera } = context;
  const { x, y, width, height } = visibleWindow(context, 0);
  setFont(context, FONT_PIXELS, 500);
  const widest = pen.measureText("m").width * columnName(x + width - 1).length;
  return {
    columns: labelledLines(x, width, camera.k, widest + PADDING),
    rows: labelledLines(y, height, camera.k, LABEL_HEIGHT),
  };
}

/** Lines that give a board its scale when its squares are too small to draw. */
export function drawGuides(context: DrawContext): void {
  const { pen, colours } = context;
  const { columns, rows } = linesInSight(context);
  const { left, top, right, bottom } = visibleBox(context);
  pen.fillStyle = colours.faint;
  for (const x of columns) pen.fillRect(Math.floor(centreX(context, x)), top, 1, bottom - top);
  for (const y of rows) pen.fillRect(left, Math.floor(centreY(context, y)), right - left, 1);
}

/** Labels lie beside the board, or on it along the canvas's edge when its own edge is out of sight. */
export function drawLabels(context: DrawContext): void {
  const { pen, canvas } = context;
  const { columns, rows } = linesInSight(context);
  const { left, bottom } = visibleBox(context);
  const below = Math.min(bottom + MARGIN / 2, canvas.height - LABEL_HEIGHT / 2 - PADDING);
  const widthOf = (text: string): number => pen.measureText(text).width + 2 * PADDING;
  for (const x of columns) {
    const name = columnName(x);
    drawLabel(context, name, centreX(context, x), below, widthOf(name));
  }
  for (const y of rows) {
    const [top, width] = [centreY(context, y), widthOf(String(y))];
    if (top < below - MARGIN / 2)
      drawLabel(context, String(y), Math.max(left - PADDING - width / 2, width / 2), top, width);
  }
}

/** The sums of a magic tour lie opposite the lines' names. */
export function drawSums(context: DrawContext): void {
  const { pen, camera, canvas, board, colours } = context;
  const { x, y, width, height } = visibleWindow(context, 0);
  const { top, right } = visibleBox(context);
  const sums = magicSums(board);
  const [ofRow, ofColumn] = [numeral(sums.row), numeral(sums.column)];
  setFont(context, FONT_PIXELS, 700);
  const [rowWidth, columnWidth] = [ofRow, ofColumn].map((text) => pen.measureText(text).width + 2);
  const above = Math.max(top - MARGIN / 2, LABEL_HEIGHT / 2);
  const beside = Math.min(right + PADDING + rowWidth / 2, canvas.width - rowWidth / 2);
  for (const column of labelledLines(x, width, camera.k, columnWidth + PADDING))
    drawLabel(context, ofColumn, centreX(context, column), above, columnWidth, colours.accent);
  if (beside - rowWidth / 2 > right - 2 * PADDING) {
    for (const row of labelledLines(y, height, camera.k, LABEL_HEIGHT))
      drawLabel(context, ofRow, beside, centreY(context, row), rowWidth, colours.accent);
    return;
  }
  // Upright, they would hide the last column, so they run down the canvas's right edge.
  const turned = { ...context, canvas: { width: canvas.height, height: canvas.width } };
  pen.save();
  pen.transform(0, 1, -1, 0, canvas.width, 0);
  for (const row of labelledLines(y, height, camera.k, rowWidth + PADDING))
    drawLabel(turned, ofRow, centreY(context, row), MARGIN / 2, rowWidth, colours.accent);
  pen.restore();
}

/** One that the canvas would cut short is left out, as it would read as another. */
function drawLabel(
  context: DrawContext,
  text: string,
  x: number,
  y: number,
  width: number,
  ink = context.colours.muted,
): void {
  const { pen, canvas, colours } = context;
  if (x < width / 2 || x > canvas.width - width / 2) return;
  traceBox(context, [x, y], [width, LABEL_HEIGHT, PADDING]);
  pen.fillStyle = colours.paper;
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(text, x, y);
}
