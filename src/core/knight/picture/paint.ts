// Colour by step, at a cost that follows the pixels. The formula is descended from the top, and a
// rule is left unopened in two cases: its box holds no pixel's centre, so there is nothing to paint;
// or its steps share a colour and cover its box, which is then filled. Gaps that add up to a small
// part of a pixel are overlooked, since parts of a large tour are crossed by strands a few squares
// wide. A pixel centred on such a gap takes the colour of a square less than a pixel away.

import type { Monitor } from "../monitor.js";
import { type Route, routeLength } from "../route/route.js";
import { moveAt, type Rule, workToOpen } from "../route/rule.js";
import { colourIndex, STEP_RGBA } from "./step-colours.js";

/** Square (x, y) covers x − 1 to x and y − 1 to y, with y upwards. */
export interface View {
  /** The board coordinates of the picture's top left corner. */
  readonly left: number;
  readonly top: number;
  /** Below 1, a square covers several pixels. */
  readonly squaresPerPixel: number;
  /** The vertical scale, where it differs. */
  readonly rowsPerPixel?: number;
}

const STEP_PIXELS = new Uint32Array(STEP_RGBA.buffer);
/** As a share of a pixel. */
const VISIBLE_GAP = 1 / 64;
/** Below this many pixels a loop is quicker than a call of `fill`. */
const SHORT_SPAN = 24;

/** Colours each pixel by the step at its centre, and clears those where the route does not land. */
export function paintSteps(
  route: Route,
  view: View,
  width: number,
  height: number,
  rgba: Uint8ClampedArray,
  monitor?: Monitor,
): void {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height).fill(0);
  const length = routeLength(route);
  const pixelsPerColumn = 1 / view.squaresPerPixel;
  const pixelsPerRow = 1 / (view.rowsPerPixel ?? view.squaresPerPixel);
  // In squares. Even a stretched picture overlooks no gap while it shows every row or column.
  const smallestGap = VISIBLE_GAP / Math.max(pixelsPerColumn, pixelsPerRow) ** 2;
  const { left, top } = view;
  const columnAfter = (x: number): number => firstCentreFrom((x - left) * pixelsPerColumn, width);
  const rowBelow = (y: number): number => firstCentreFrom((top - y) * pixelsPerRow, height);

  function fill(from: number, to: number, fromRow: number, toRow: number, colour: number): void {
    const pixel = STEP_PIXELS[colour];
    for (let first = fromRow * width; first < toRow * width; first += width) {
      if (to - from >= SHORT_SPAN) pixels.fill(pixel, first + from, first + to);
      else for (let at = first + from; at < first + to; at++) pixels[at] = pixel;
    }
  }

  function paintSquare(x: number, y: number, step: number): void {
    const fromColumn = columnAfter(x - 1);
    const toColumn = columnAfter(x);
    if (fromColumn === toColumn) return;
    fill(fromColumn, toColumn, rowBelow(y), rowBelow(y - 1), colourIndex(step, length));
  }

  /** Paints the squares that a rule lands on when it sets out from (x, y) at `step`. */
  function paintRule(rule: Rule, x: number, y: number, step: number): void {
    const fromColumn = columnAfter(x + rule.minX - 1);
    const toColumn = columnAfter(x + rule.maxX);
    if (fromColumn === toColumn) return;
    const fromRow = rowBelow(y + rule.maxY);
    const toRow = rowBelow(y + rule.minY - 1);
    if (fromRow === toRow) return;

    const gaps = (rule.maxX - rule.minX + 1) * (rule.maxY - rule.minY + 1) - rule.moves - 1;
    const colour = colourIndex(step, length);
    if (gaps < smallestGap && colour === colourIndex(step + rule.moves, length)) {
      fill(fromColumn, toColumn, fromRow, toRow, colour);
      return;
    }
    monitor?.charge(workToOpen(rule));
    for (const part of rule.parts) {
      paintRule(part, x, y, step);
      x += part.dx;
      y += part.dy;
      step += part.moves;
    }
    for (let i = 0; i < rule.digits.length; i++) {
      const move = moveAt(rule.digits, i);
      x += rule.piece.dx[move];
      y += rule.piece.dy[move];
      paintSquare(x, y, ++step);
    }
  }

  paintRule(route.rule, route.start.x, route.start.y, 1);
  paintSquare(route.start.x, route.start.y, 1);
}

/** The first of `count` pixels whose centre is at a position or past it. */
function firstCentreFrom(position: number, count: number): number {
  if (position <= 0) return 0;
  return position >= count ? count : Math.ceil(position - 0.5) | 0;
}
