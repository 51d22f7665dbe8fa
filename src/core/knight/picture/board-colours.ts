// Quiet colours for all that lies behind the path, shared by the SVG and the PNG.
import type { Rgb } from "./step-colours.js";

export const LIGHT_SQUARE: Rgb = [255, 255, 255];
export const DARK_SQUARE: Rgb = [236, 238, 242];
export const HOLE: Rgb = [52, 58, 70];
export const INK: Rgb = [31, 36, 46];
