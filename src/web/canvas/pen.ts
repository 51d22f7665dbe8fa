import { centreX, centreY, type Frame } from "./camera.js";

const COLOUR_NAMES = [
  "light",
  "dark",
  "hole",
  "ink",
  "faint",
  "paper",
  "accent",
  "good",
  "bad",
] as const;

export type Colours = Record<(typeof COLOUR_NAMES)[number], string>;

/** Everything that a frame is drawn with. */
export interface Easel extends Frame {
  readonly pen: CanvasRenderingContext2D;
  readonly colours: Colours;
}

/** The theme's colours live in the style sheet alone. */
export function coloursOf(element: Element): Colours {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Colours;
}

export function fillSquare(easel: Easel, x: number, y: number, colour: string): void {
  const { pen, camera } = easel;
  const [left, top] = [centreX(easel, x) - camera.k / 2, centreY(easel, y) - camera.k / 2];
  // Whole pixels, so that neighbours meet without a seam.
  const [x0, y0] = [Math.round(left), Math.round(top)];
  pen.fillStyle = colour;
  pen.fillRect(x0, y0, Math.round(left + camera.k) - x0 || 1, Math.round(top + camera.k) - y0 || 1);
}

export function setFont({ pen }: Easel, pixels: number, weight = 600): void {
  pen.font = `${weight} ${pixels}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}
