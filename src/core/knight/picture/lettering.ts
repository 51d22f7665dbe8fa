// Letters as strokes of a round pen, for pictures that are made without fonts or a canvas.
import type { Point } from "./raster.js";

/**
 * Each character's width, and then its strokes, apart by semicolons. A stroke runs through points,
 * as x,y, and arcs, as the centre, the two radii, and the first and last angle in degrees. Here y goes
 * up from the baseline: digits and capitals reach 14, and small letters 10. It has what sheets say.
 */
const GLYPHS: Readonly<Record<string, readonly [width: number, strokes: string]>> = {
  "0": [8, "4,9,4,5,0,180 4,5,4,5,180,360 8,9"],
  "1": [8, "1.5,11 5,14 5,0"],
  "2": [8, "4,10.2,3.8,3.8,170,-40 0,0 8,0"],
  "3": [8, "3.8,10.8,3.6,3.2,160,-90 3,7.6;3.8,3.8,4.2,3.8,90,-160"],
  "4": [8, "6,0 6,14 -0.4,4 8.4,4"],
  "5": [8, "7.2,14 1.4,14 3.7,4.5,4.3,4.5,135,-150"],
  "6": [8, "4,4.3,4,4.3,0,360;6,5,6,9,88,180 0,4.3"],
  "7": [8, "0,14 8,14 2.6,0"],
  "8": [8, "4,10.8,3.4,3.2,0,360;4,3.8,4,3.8,0,360"],
  "9": [8, "4,9.7,4,4.3,0,360;2,9,6,9,-92,0 8,9.7"],
  N: [10, "0,0 0,14 10,0 10,14"],
  P: [9, "0,0 0,14 5,10,4,4,90,-90 0,6"],
  S: [9, "4.5,10.6,4.1,3.4,20,255 4.5,3.6,4.5,3.6,75,-165"],
  T: [10, "0,14 10,14;5,14 5,0"],
  a: [8, "4,5,4,5,0,360;8,10 8,0"],
  b: [8, "4,5,4,5,0,360;0,14 0,0"],
  c: [7, "4,5,4,5,45,315"],
  d: [8, "4,5,4,5,0,360;8,14 8,0"],
  e: [8, "0,5.2 4,5,4,5,2,320"],
  f: [4.5, "1.5,0 4,11.5,2.5,2.5,180,75;-0.5,9.6 4.2,9.6"],
  g: [8, "4,5,4,5,0,360;8,10 4,-0.5,4,3.5,0,-150"],
  h: [7, "0,14 0,0;3.5,6.5,3.5,3.5,180,0 7,0"],
  i: [0.5, "0.25,0 0.25,10;0.25,13.6,0.2,0.2,0,360"],
  j: [1.5, "1.5,10 -0.5,-2,2,2,0,-90;1.5,13.6,0.2,0.2,0,360"],
  k: [6.5, "0,14 0,0;6,10 0,4;2.2,6.2 6.5,0"],
  l: [0.5, "0.25,0 0.25,14"],
  m: [12, "0,10 0,0;3,7,3,3,180,0 6,0;9,7,3,3,180,0 12,0"],
  n: [7, "0,10 0,0;3.5,6.5,3.5,3.5,180,0 7,0"],
  o: [8.4, "4.2,5,4.2,5,0,360"],
  p: [8, "4,5,4,5,0,360;0,10 0,-4"],
  q: [8, "4,5,4,5,0,360;8,10 8,-4"],
  r: [4, "0,10 0,0;4,6,4,4,180,85"],
  s: [6.6, "3.3,7.6,3,2.4,20,250 3.3,2.6,3.3,2.6,70,-165"],
  t: [4.2, "1.4,13 3.4,2,2,2,180,290;-0.5,9.6 4.2,9.6"],
  u: [7, "0,10 3.5,3.5,3.5,3.5,180,360;7,10 7,0"],
  v: [7.4, "0,10 3.7,0 7.4,10"],
  w: [12, "0,10 3,0 6,10 9,0 12,10"],
  x: [7, "0,10 7,0;0,0 7,10"],
  y: [7.4, "0,10 3.7,0;7.4,10 2.4,-3.5 0.8,-4"],
  z: [7, "0.3,10 7,10 0,0 7,0"],
  " ": [3, ""],
  ".": [1, "0.5,0.3,0.3,0.3,0,360"],
  ",": [1, "0.8,0.8 0,-2.4"],
  ":": [1, "0.5,0.3,0.3,0.3,0,360;0.5,8.7,0.3,0.3,0,360"],
  "’": [0.6, "0.8,14.2 0,11"],
  "'": [0.6, "0.3,14.2 0.3,11"],
  "-": [5, "0,5.5 5,5.5"],
  "+": [8, "0,6 8,6;4,2 4,10"],
  "×": [7, "0,2.5 7,9.5;0,9.5 7,2.5"],
  "[": [3, "3,15 0,15 0,-3.5 3,-3.5"],
  "]": [3, "0,15 3,15 3,-3.5 0,-3.5"],
  "(": [3, "8,5.5,8,12,130,230"],
  ")": [3, "-5,5.5,8,12,50,-50"],
};

/** In the units above: the lettering's size, and the room between two characters. */
const SIZE = 21;
const SPACING = 3.6;
const DIGIT_HEIGHT = 14;
const DEGREES_PER_STROKE = 15;

function pointsOf(part: string): Point[] {
  const [x, y, across, up, first, last] = part.split(",").map(Number);
  if (across === undefined) return [{ x, y }];
  const count = Math.ceil(Math.abs(last - first) / DEGREES_PER_STROKE);
  return Array.from({ length: count + 1 }, (_, i) => {
    const angle = ((first + ((last - first) * i) / count) * Math.PI) / 180;
    return { x: x + across * Math.cos(angle), y: y + up * Math.sin(angle) };
  });
}

/** The straight strokes that write a line of text about a point, with y going down. */
export function* penStrokes(text: string, centre: Point, size: number): Generator<[Point, Point]> {
  const glyphs = [...text].map((character) => GLYPHS[character]);
  const unit = size / SIZE;
  let left = -glyphs.reduce((all, [width]) => all + width + SPACING, -SPACING) / 2;
  for (const [width, strokes] of glyphs) {
    for (const stroke of strokes.split(";")) {
      const points = stroke
        .split(" ")
        .flatMap(pointsOf)
        .map(({ x, y }) => ({
          x: centre.x + (left + x) * unit,
          y: centre.y + (DIGIT_HEIGHT / 2 - y) * unit,
        }));
      for (let i = 1; i < points.length; i++) yield [points[i - 1], points[i]];
    }
    left += width + SPACING;
  }
}
