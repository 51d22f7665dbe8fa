// The colours of a tour, from blue at its first step through purple and red to amber at its last.
// The ramp is a helix in Oklab, so equal numbers of steps look equally far apart. Its lightness
// rises all the way, which survives grey print and colour blindness, and stays in the middle range,
// which shows on white and on dark. Oklab and its matrices are Björn Ottosson's:
// https://bottosson.github.io/posts/oklab/

export type Rgb = readonly [red: number, green: number, blue: number];

const COLOUR_COUNT = 256;

const LIGHTNESS = { first: 0.5, last: 0.76 };
const HUE_DEGREES = { first: 255, last: 432 };
const CHROMA = 0.155;

export const STEP_RGB: readonly Rgb[] = Array.from({ length: COLOUR_COUNT }, (_, index) =>
  rampAt(index / (COLOUR_COUNT - 1)),
);

/** The ramp as opaque pixels, four bytes each. */
export const STEP_RGBA: Uint8Array = Uint8Array.from(STEP_RGB.flatMap((rgb) => [...rgb, 255]));

/** The ramp as "#rrggbb". */
export const STEP_CSS: readonly string[] = STEP_RGB.map(cssColour);

/** The place in the ramp of a step from 1 to `length`. */
export function colourIndex(step: number, length: number): number {
  return (((step - 1) / (length - 1 || 1)) * (COLOUR_COUNT - 1) + 0.5) | 0;
}

export function stepColour(step: number, length: number): string {
  return STEP_CSS[colourIndex(step, length)];
}

export function cssColour(rgb: Rgb): string {
  return `#${rgb.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function rampAt(share: number): Rgb {
  const lightness = LIGHTNESS.first + share * (LIGHTNESS.last - LIGHTNESS.first);
  const degrees = HUE_DEGREES.first + share * (HUE_DEGREES.last - HUE_DEGREES.first);
  const a = CHROMA * Math.cos((degrees * Math.PI) / 180);
  const b = CHROMA * Math.sin((degrees * Math.PI) / 180);
  const long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    srgbByte(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
    srgbByte(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
    srgbByte(-0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short),
  ];
}

function srgbByte(linear: number): number {
  const encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.min(1, Math.max(0, encoded)));
}
