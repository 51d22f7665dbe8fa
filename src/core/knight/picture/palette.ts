// The 256 colours of an animation or a thumbnail: the board's, the steps', and blends of them for smooth edges.
import { DARK_SQUARE, HOLE, INK, LIGHT_SQUARE } from "./board-colours.js";
import type { Raster } from "./raster.js";
import { type Rgb, STEP_RGB } from "./step-colours.js";

function shares(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i / (count - 1));
}

function ramp(count: number): Rgb[] {
  return shares(count).map((share) => STEP_RGB[Math.round(share * (STEP_RGB.length - 1))]);
}

function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (i: number): number => Math.round(from[i] + (to[i] - from[i]) * share);
  return [channel(0), channel(1), channel(2)];
}

export class Palette {
  readonly colours: readonly Rgb[] = [
    DARK_SQUARE,
    HOLE,
    ...shares(14).map((share) => blend(INK, LIGHT_SQUARE, share)),
    ...ramp(96),
    ...ramp(24).flatMap((colour) => [
      ...[0.2, 0.4, 0.6, 0.8].map((share) => blend(colour, LIGHT_SQUARE, share)),
      ...[0.35, 0.7].map((share) => blend(colour, HOLE, share)),
    ]),
  ];

  /** For each colour met so far, at six bits a channel: one more than its nearest entry. */
  readonly #nearest = new Uint16Array(1 << 18);

  /** The nearest entry for each pixel. */
  indicesOf({ width, height, data }: Raster): Uint8Array {
    const indices = new Uint8Array(width * height);
    for (let i = 0, at = 0; i < indices.length; i++, at += 4) {
      const key = ((data[at] >> 2) << 12) | ((data[at + 1] >> 2) << 6) | (data[at + 2] >> 2);
      this.#nearest[key] ||= 1 + this.#search(data[at], data[at + 1], data[at + 2]);
      indices[i] = this.#nearest[key] - 1;
    }
    return indices;
  }

  #search(red: number, green: number, blue: number): number {
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let entry = 0; entry < this.colours.length; entry++) {
      const colour = this.colours[entry];
      const distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
      if (distance >= least) continue;
      nearest = entry;
      least = distance;
    }
    return nearest;
  }
}
