import { isInWindow, routeEnd, routeLength, stepsInWindow } from "../../core/routes.js";
import { paintSteps, stepColour } from "../../core/showing.js";
import { centreOf, visibleWindow } from "./camera.js";
import { type DrawContext, fillSquare, setFont, strokeLine, traceBox } from "./pen.js";
import type { Trail } from "./scene.js";

const SMALLEST_FONT = 8;
/** A longer number loses its first digits rather than shrink below this. */
const READABLE_FONT = 11;
const FEWEST_CHARACTERS = 4;

type Visit = readonly [left: number, top: number, step: number];

let pixels: { readonly canvas: OffscreenCanvas; readonly image: ImageData } | undefined;

/** Colours each pixel by its step, so the work depends on the canvas and not on the board. */
export function paintTrail({ pen, camera, board, canvas }: DrawContext, { route }: Trail): void {
  const [width, height] = [Math.ceil(canvas.width), Math.ceil(canvas.height)];
  if (pixels?.image.width !== width || pixels.image.height !== height) {
    pixels = { canvas: new OffscreenCanvas(width, height), image: new ImageData(width, height) };
  }
  const view = {
    left: -camera.x / camera.k,
    top: board.height + camera.y / camera.k,
    squaresPerPixel: 1 / camera.k,
  };
  paintSteps(route, view, width, height, pixels.image.data);
  pixels.canvas.getContext("2d")?.putImageData(pixels.image, 0, 0);
  pen.drawImage(pixels.canvas, 0, 0);
}

/** Draws the moves in sight. The formula gives their steps without visiting any other square. */
export function drawTrail(context: DrawContext, trail: Trail): void {
  const { pen, camera, colours } = context;
  const { moves, dx, dy, reach } = trail.route.rule.piece;
  const seen = visibleWindow(context, 1);
  // Both ends of a move that crosses the view lie within one leap of it.
  const window = visibleWindow(context, reach);
  const { width, height } = window;
  const steps = stepsInWindow(trail.route, window);
  const ahead = new Path2D();
  const behind = new Map<string, Path2D>();
  const visited: Visit[] = [];

  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const step = steps[row * width + column];
      const square = { x: window.x + column, y: window.y + row };
      const isSeen = isInWindow(seen, square);
      if (step === 0) {
        if (trail.isWhole && isSeen) fillSquare(context, square, colours.hole);
        continue;
      }
      const [left, top] = centreOf(context, square);
      if (step <= trail.reached && isSeen) visited.push([left, top, step]);
      const move = moves.find((each) => {
        const to = column + dx[each];
        return to >= 0 && to < width && steps[(row + dy[each]) * width + to] === step + 1;
      });
      if (move === undefined) continue;
      const passesBy =
        !meets(square.x - seen.x, dx[move], seen.width) ||
        !meets(square.y - seen.y, dy[move], seen.height);
      if (passesBy) continue;
      let line = ahead;
      if (step < trail.reached) {
        const colour = colourOf(trail, step);
        line = behind.get(colour) ?? new Path2D();
        behind.set(colour, line);
      }
      line.moveTo(left, top);
      line.lineTo(left + camera.k * dx[move], top - camera.k * dy[move]);
    }
  }

  pen.lineCap = "round";
  pen.lineWidth = Math.max(1, camera.k / 45);
  pen.strokeStyle = colours.faint;
  pen.stroke(ahead);
  pen.lineWidth = Math.max(1.5, camera.k / 16);
  for (const [colour, line] of behind) {
    pen.strokeStyle = colour;
    pen.stroke(line);
  }
  const lastColour = colourOf(trail, trail.reached);
  const closing = [routeEnd(trail.route), trail.route.start];
  if (trail.isLoop && closing.some((square) => isInWindow(window, square))) {
    // Dashed, since it is no step of its own.
    pen.strokeStyle = trail.reached === routeLength(trail.route) ? lastColour : colours.faint;
    strokeLine(context, closing, [3, 2]);
  }
  pen.strokeStyle = lastColour;
  if (trail.leap) strokeLine(context, trail.leap);
  if (trail.numbers) drawNumbers(context, trail, visited);
}

/** Whether a move along one axis meets the lines from 0 up to `count`. */
function meets(from: number, by: number, count: number): boolean {
  return Math.max(from, from + by) >= 0 && Math.min(from, from + by) < count;
}

function colourOf({ lastColoured }: Trail, step: number): string {
  return stepColour(Math.min(step, lastColoured), lastColoured);
}

/** How step numbers fit squares of this many pixels, or null if they do not. */
export function numberStyle(
  pixels: number,
  lastStep: number,
): { size: number; characters: number } | null {
  const room = pixels * 0.96;
  const longest = String(lastStep).length;
  const characters = Math.min(
    longest,
    Math.max(FEWEST_CHARACTERS, Math.floor(room / READABLE_FONT)),
  );
  const largest = characters < longest ? READABLE_FONT : 22;
  const size = Math.min(
    Math.max(pixels * 0.24, SMALLEST_FONT),
    room / Math.max(characters, 2),
    largest,
  );
  return size < SMALLEST_FONT ? null : { size, characters };
}

function drawNumbers(context: DrawContext, trail: Trail, visited: Visit[]): void {
  const { pen, camera, colours } = context;
  const style = numberStyle(camera.k, routeLength(trail.route));
  if (!style) return;
  const { size, characters } = style;
  setFont(context, size);
  pen.lineWidth = Math.max(1.5, camera.k / 32);
  for (const [left, top, step] of visited) {
    const digits = String(step);
    const text = digits.length > characters ? `…${digits.slice(1 - characters)}` : digits;
    const tall = size * 1.8;
    const wide = Math.max(tall, pen.measureText(text).width + size * 0.6);
    traceBox(context, [left, top], [wide, tall, tall / 2]);
    pen.fillStyle = colours.paper;
    pen.fill();
    pen.strokeStyle = colourOf(trail, step);
    pen.stroke();
    pen.fillStyle = colours.ink;
    pen.fillText(text, left, top + size * 0.06);
  }
}
