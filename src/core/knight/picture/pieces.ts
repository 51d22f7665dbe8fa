// The pieces as pixels, for pictures that are made without a canvas.
import { INK, LIGHT_SQUARE } from "./board-colours.js";
import { drawLine, type Point, type Raster, setPixel } from "./raster.js";

/** The corners of the knight's outline in a box 100 wide, as x and y by turns. */
const CORNERS = [
  27, 88, 79, 88, 79, 81, 73, 77, 75, 60, 73, 43, 66, 29, 54, 20, 50, 11, 45, 19, 39, 13, 38, 23,
  32, 30, 26, 41, 18, 53, 21, 59, 29, 60, 34, 55, 42, 53, 49, 48, 47, 57, 37, 68, 33, 77, 27, 81,
];
const EYE: Point = { x: 40, y: 35 };

/** Draws a white knight with a dark outline, `size` pixels high, over opaque pixels. */
export function drawKnight(raster: Raster, centre: Point, size: number): void {
  const place = ({ x, y }: Point): Point => ({
    x: centre.x + ((x - 50) * size) / 100,
    y: centre.y + ((y - 50) * size) / 100,
  });
  const outline = Array.from({ length: CORNERS.length / 2 }, (_, i) =>
    place({ x: CORNERS[2 * i], y: CORNERS[2 * i + 1] }),
  );
  const edges = outline.map((from, i) => [from, outline[(i + 1) % outline.length]]);
  for (let y = Math.ceil(centre.y - size / 2); y < centre.y + size / 2; y++) {
    const middle = y + 0.5;
    const crossings = edges
      .filter(([from, to]) => from.y < middle !== to.y < middle)
      .map(([from, to]) => from.x + ((middle - from.y) * (to.x - from.x)) / (to.y - from.y))
      .sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2) {
      for (let x = Math.round(crossings[i]); x < Math.round(crossings[i + 1]); x++) {
        setPixel(raster, y * raster.width + x, LIGHT_SQUARE);
      }
    }
  }
  for (const [from, to] of edges) drawLine(raster, from, to, 0.3 + size / 60, INK);
  drawLine(raster, place(EYE), place(EYE), size / 32, INK);
}

/** Draws a round counter, which stands for any other piece. */
export function drawCounter(raster: Raster, centre: Point, size: number): void {
  drawLine(raster, centre, centre, 0.36 * size, INK);
  drawLine(raster, centre, centre, 0.32 * size - 0.5, LIGHT_SQUARE);
  drawLine(raster, centre, centre, 0.1 * size, INK);
}
