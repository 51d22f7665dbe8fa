// A page of grey lines and words, as an SVG figure or as pixels.
import type { Monitor } from "../monitor.js";
import { penStrokes } from "./lettering.js";
import { createRaster, drawLine, type Point } from "./raster.js";
import { cssColour } from "./step-colours.js";
import { element, FONT, group, label } from "./svg-markup.js";

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  /** From black, 0, to white, 255. */
  readonly grey: number;
}

export interface Words {
  readonly text: string;
  readonly centre: Point;
  readonly size: number;
  readonly isBold: boolean;
  readonly grey: number;
}

/** Its lengths are in CSS pixels, from the top left corner. */
export interface Sheet {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly strokes: readonly Stroke[];
  readonly words: readonly Words[];
}

/** Three pixels to one of CSS make 288 an inch. A sheet too large for that gets fewer. */
const FINEST_SCALE = 3;
const MOST_PIXELS = 8_000_000;
/** The width of the pen, as a share of the lettering's size. */
const PEN = { plain: 0.075, bold: 0.125 };

const cssGrey = (grey: number): string => cssColour([grey, grey, grey]);

export function sheetSvg({ title, width, height, strokes, words }: Sheet): string {
  const paths = new Map<string, { pen: Stroke; d: string }>();
  for (const stroke of strokes) {
    const { from, to } = stroke;
    const key = `${stroke.grey} ${stroke.width}`;
    const d = `${paths.get(key)?.d ?? ""}M${from.x} ${from.y}L${to.x} ${to.y}`;
    paths.set(key, { pen: stroke, d });
  }
  const content = [
    element("title", {}, title),
    element("rect", { width, height, fill: "white" }),
    ...[...paths.values()].map(({ pen, d }) =>
      element("path", {
        d,
        stroke: cssGrey(pen.grey),
        "stroke-width": pen.width,
        "stroke-linecap": "round",
      }),
    ),
    ...words.map(({ text, centre, size, isBold, grey }) =>
      label(centre, size, text, {
        "font-size": size,
        "font-weight": isBold ? "bold" : "normal",
        fill: cssGrey(grey),
      }),
    ),
  ];
  const frame = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const text = { "font-family": FONT, "text-anchor": "middle" };
  return `${group({ xmlns: "http://www.w3.org/2000/svg", ...frame, ...text }, content, "svg")}\n`;
}

/** One byte of grey for each pixel. */
export function sheetPixels(
  sheet: Sheet,
  monitor?: Monitor,
): { width: number; height: number; data: Uint8Array } {
  const scale = Math.min(FINEST_SCALE, Math.sqrt(MOST_PIXELS / (sheet.width * sheet.height)));
  const [width, height] = [Math.round(scale * sheet.width), Math.round(scale * sheet.height)];
  monitor?.charge(width * height);
  const raster = createRaster(width, height);
  raster.data.fill(255);
  const scaled = ({ x, y }: Point): Point => ({ x: scale * x, y: scale * y });
  const draw = ({ from, to, width, grey }: Stroke): void =>
    drawLine(raster, scaled(from), scaled(to), (scale * width) / 2, [grey, grey, grey]);
  sheet.strokes.forEach(draw);
  for (const { text, centre, size, isBold, grey } of sheet.words) {
    const width = size * PEN[isBold ? "bold" : "plain"];
    for (const [from, to] of penStrokes(text, centre, size)) draw({ from, to, width, grey });
  }
  const data = new Uint8Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = raster.data[4 * pixel];
  return { width, height, data };
}
