// A page of squares, lines and words, as an SVG figure or as pixels.
import type { Monitor } from "../monitor.js";
import { penStrokes } from "./lettering.js";
import { createRaster, drawLine, fillSquare, type Point, type Raster } from "./raster.js";
import { cssColour, type Rgb } from "./step-colours.js";
import { element, FONT, group, label } from "./svg-markup.js";

export interface Box {
  readonly centre: Point;
  readonly side: number;
  readonly colour: Rgb;
}

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  readonly colour: Rgb;
}

export interface Words {
  readonly text: string;
  readonly centre: Point;
  readonly size: number;
  readonly isBold: boolean;
  readonly colour: Rgb;
}

/** Its lengths are in CSS pixels, from the top left corner. */
export interface Sheet {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly boxes?: readonly Box[];
  readonly strokes: readonly Stroke[];
  readonly words: readonly Words[];
}

/** Three pixels to one of CSS make 288 an inch. A sheet too large for that gets fewer. */
const FINEST_SCALE = 3;
const MOST_PIXELS = 8_000_000;
/** The width of the pen, as a share of the lettering's size. */
const PEN = { plain: 0.075, bold: 0.125 };

export function wrapped(text: string, lineLength: number): string[] {
  return text.match(new RegExp(`\\S.{0,${lineLength - 1}}(?= |$)`, "g")) ?? [];
}

export function sheetSvg({ title, width, height, boxes = [], strokes, words }: Sheet): string {
  const paths = new Map<string, { pen: Stroke; d: string }>();
  for (const stroke of strokes) {
    const { from, to } = stroke;
    const key = `${stroke.colour} ${stroke.width}`;
    const d = `${paths.get(key)?.d ?? ""}M${from.x} ${from.y}L${to.x} ${to.y}`;
    paths.set(key, { pen: stroke, d });
  }
  const content = [
    element("title", {}, title),
    element("rect", { width, height, fill: "white" }),
    ...boxes.map(({ centre: { x, y }, side, colour }) =>
      element("rect", {
        x: x - side / 2,
        y: y - side / 2,
        width: side,
        height: side,
        fill: cssColour(colour),
      }),
    ),
    ...[...paths.values()].map(({ pen, d }) =>
      element("path", {
        d,
        stroke: cssColour(pen.colour),
        "stroke-width": pen.width,
        "stroke-linecap": "round",
      }),
    ),
    ...words.map(({ text, centre, size, isBold, colour }) =>
      label(centre, size, text, {
        "font-size": size,
        "font-weight": isBold ? "bold" : "normal",
        fill: cssColour(colour),
      }),
    ),
  ];
  const frame = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const text = { "font-family": FONT, "text-anchor": "middle" };
  return `${group({ xmlns: "http://www.w3.org/2000/svg", ...frame, ...text }, content, "svg")}\n`;
}

export function sheetPixels(sheet: Sheet, monitor?: Monitor, finest = FINEST_SCALE): Raster {
  const scale = Math.min(finest, Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const [width, height] = [Math.round(scale * sheet.width), Math.round(scale * sheet.height)];
  monitor?.charge(width * height);
  const raster = createRaster(width, height);
  raster.data.fill(255);
  const scaled = ({ x, y }: Point): Point => ({ x: scale * x, y: scale * y });
  const draw = ({ from, to, width, colour }: Stroke): void =>
    drawLine(raster, scaled(from), scaled(to), (scale * width) / 2, colour);
  for (const { centre, side, colour } of sheet.boxes ?? []) {
    fillSquare(raster, scaled(centre), Math.ceil(scale * side), colour);
  }
  sheet.strokes.forEach(draw);
  for (const { text, centre, size, isBold, colour } of sheet.words) {
    const width = size * PEN[isBold ? "bold" : "plain"];
    for (const [from, to] of penStrokes(text, centre, size)) draw({ from, to, width, colour });
  }
  return raster;
}

/** One byte for each pixel, of a raster that has only greys. */
export function inGrey(raster: Raster): { width: number; height: number; data: Uint8Array } {
  const { width, height } = raster;
  const data = new Uint8Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = raster.data[4 * pixel];
  return { width, height, data };
}
