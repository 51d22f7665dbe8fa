// Colour by step, at a cost that follows the pixels. The formula is descended from the top, and a
// rule is left unopened in two cases: its box holds no pixel's centre, so there is nothing to paint;
// or its steps share a colour and cover its box, which is then filled. Gaps that add up to a small
// part of a pixel are overlooked, since pieces of a large tour are crossed by strands a few squares
// wide. A pixel centred on such a gap takes the colour of a square less than a pixel away.
import { MOVE_DX, MOVE_DY } from "../board/moves.js";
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
  const painter = new Painter(view, width, height, pixels, routeLength(route), monitor);
  const { x, y } = route.start;
  painter.paintRule(route.rule, x, y, 1);
  painter.paintSquare(x, y, 1);
}

class Painter {
  private readonly left: number;
  private readonly top: number;
  private readonly pixelsPerColumn: number;
  private readonly pixelsPerRow: number;
  /** In squares. Even a stretched picture overlooks no gap while it shows every row or column. */
  private readonly smallestGap: number;
  private readonly width: number;
  private readonly height: number;
  private readonly pixels: Uint32Array;
  private readonly length: number;
  private readonly monitor: Monitor | undefined;

  constructor(
    view: View,
    width: number,
    height: number,
    pixels: Uint32Array,
    length: number,
    monitor?: Monitor,
  ) {
    this.monitor = monitor;
    this.left = view.left;
    this.top = view.top;
    this.pixelsPerColumn = 1 / view.squaresPerPixel;
    this.pixelsPerRow = 1 / (view.rowsPerPixel ?? view.squaresPerPixel);
    this.smallestGap = VISIBLE_GAP / Math.max(this.pixelsPerColumn, this.pixelsPerRow) ** 2;
    this.width = width;
    this.height = height;
    this.pixels = pixels;
    this.length = length;
  }

  /** Paints the squares that a rule lands on when it sets out from (x, y) at `step`. */
  paintRule(rule: Rule, x: number, y: number, step: number): void {
    const fromColumn = this.columnAfter(x + rule.minX - 1);
    const toColumn = this.columnAfter(x + rule.maxX);
    if (fromColumn === toColumn) return;
    const fromRow = this.rowBelow(y + rule.maxY);
    const toRow = this.rowBelow(y + rule.minY - 1);
    if (fromRow === toRow) return;

    const gaps = (rule.maxX - rule.minX + 1) * (rule.maxY - rule.minY + 1) - rule.moves - 1;
    const colour = colourIndex(step, this.length);
    if (gaps < this.smallestGap && colour === colourIndex(step + rule.moves, this.length)) {
      this.fill(fromColumn, toColumn, fromRow, toRow, colour);
      return;
    }
    this.monitor?.charge(workToOpen(rule));
    for (const part of rule.parts) {
      this.paintRule(part, x, y, step);
      x += part.dx;
      y += part.dy;
      step += part.moves;
    }
    for (let i = 0; i < rule.digits.length; i++) {
      const move = moveAt(rule.digits, i);
      x += MOVE_DX[move];
      y += MOVE_DY[move];
      this.paintSquare(x, y, ++step);
    }
  }

  paintSquare(x: number, y: number, step: number): void {
    const fromColumn = this.columnAfter(x - 1);
    const toColumn = this.columnAfter(x);
    if (fromColumn === toColumn) return;
    const colour = colourIndex(step, this.length);
    this.fill(fromColumn, toColumn, this.rowBelow(y), this.rowBelow(y - 1), colour);
  }

  /** The first column of pixels whose centres are at or right of a board coordinate. */
  private columnAfter(x: number): number {
    return firstCentreFrom((x - this.left) * this.pixelsPerColumn, this.width);
  }

  private rowBelow(y: number): number {
    return firstCentreFrom((this.top - y) * this.pixelsPerRow, this.height);
  }

  private fill(from: number, to: number, fromRow: number, toRow: number, colour: number): void {
    const { pixels, width } = this;
    const pixel = STEP_PIXELS[colour];
    for (let first = fromRow * width; first < toRow * width; first += width) {
      if (to - from >= SHORT_SPAN) pixels.fill(pixel, first + from, first + to);
      else for (let at = first + from; at < first + to; at++) pixels[at] = pixel;
    }
  }
}

function firstCentreFrom(position: number, count: number): number {
  if (position <= 0) return 0;
  return position >= count ? count : Math.ceil(position - 0.5) | 0;
}
