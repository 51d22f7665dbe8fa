import { decode } from "fast-png";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { findTour } from "../../../src/core/index.js";

test.each([5, 1_000_000])("a tour of width %i gives a PNG that fills its buffer", (width) => {
  const picture = decode(findTour({ board: { width } }).tour.png().buffer, { checkCrc: true });
  expect(picture.width).toBe(picture.height);
  expect(picture.width).toBeLessThanOrEqual(1600);
  expect(new Set(picture.data.subarray(0, 2_000_000)).size).toBeGreaterThan(2);
});

test("a GIF has a frame for each free square", () => {
  const { tour } = findTour({ board: { width: 3, blocked: ["b2"] } });
  expect(new GifReader(tour.gif()).numFrames()).toBe(8);
});

test("a board that is too large for a GIF is refused", () => {
  const { tour } = findTour({ board: { width: 51 } });
  expect(() => tour.gif()).toThrow(/too large for GIF, which holds up to 2,500 squares/);
});
