import type { Rgb } from "./step-colours.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Pixels as red, green, blue and alpha, row by row from the top left. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export function createRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

export function setPixel({ data }: Raster, index: number, colour: Rgb): void {
  for (let channel = 0; channel < 3; channel++) data[index * 4 + channel] = colour[channel];
  data[index * 4 + 3] = 255;
}

export function fillSquare(raster: Raster, centre: Point, side: number, colour: Rgb): void {
  const left = Math.round(centre.x - side / 2);
  const top = Math.round(centre.y - side / 2);
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) setPixel(raster, y * raster.width + x, colour);
  }
}

/**
 * A smooth line with round ends, over opaque pixels: each is covered as far as it lies within
 * `radius` of the segment. With both ends at one point it is a disc.
 */
export function drawLine(
  { width, height, data }: Raster,
  from: Point,
  to: Point,
  radius: number,
  colour: Rgb,
): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squaredLength = dx * dx + dy * dy || 1;
  const left = Math.max(0, Math.floor(Math.min(from.x, to.x) - radius));
  const right = Math.min(width, Math.ceil(Math.max(from.x, to.x) + radius));
  const top = Math.max(0, Math.floor(Math.min(from.y, to.y) - radius));
  const bottom = Math.min(height, Math.ceil(Math.max(from.y, to.y) + radius));
  const halfBand = ((radius + 1) * Math.sqrt(squaredLength)) / Math.abs(dy);
  for (let y = top; y < bottom; y++) {
    // Only a band of the box is near a slanting line, which matters for a long leap.
    const middle = dy === 0 ? from.x : from.x + ((y + 0.5 - from.y) * dx) / dy;
    const last = Math.min(right, middle + halfBand);
    for (let x = Math.max(left, Math.floor(middle - halfBand)); x < last; x++) {
      const across = x + 0.5 - from.x;
      const down = y + 0.5 - from.y;
      const along = Math.min(1, Math.max(0, (across * dx + down * dy) / squaredLength));
      const distance = Math.sqrt((across - along * dx) ** 2 + (down - along * dy) ** 2);
      const cover = Math.min(1, radius + 0.5 - distance);
      if (cover <= 0) continue;
      for (let channel = 0, at = (y * width + x) * 4; channel < 3; channel++, at++) {
        data[at] += (colour[channel] - data[at]) * cover;
      }
    }
  }
}

/** A copy of the rectangle between two corners inside the raster. */
export function cropped(raster: Raster, topLeft: Point, bottomRight: Point): Raster {
  const part = createRaster(bottomRight.x - topLeft.x, bottomRight.y - topLeft.y);
  for (let row = 0; row < part.height; row++) {
    const from = ((topLeft.y + row) * raster.width + topLeft.x) * 4;
    part.data.set(raster.data.subarray(from, from + part.width * 4), row * part.width * 4);
  }
  return part;
}
