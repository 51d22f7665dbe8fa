import fc from "fast-check";
import { expect, test } from "vitest";
import { paintSteps } from "../../../../src/core/knight/picture/paint.js";
import { STEP_RGB } from "../../../../src/core/knight/picture/step-colours.js";
import { stepAt } from "../../../../src/core/knight/route/window.js";
import { forAll } from "../route/plain-moves.js";
import { holeyTour, rowsOf, shadeOf, tourOf } from "./tours.js";

const [WIDTH, HEIGHT] = [24, 18];

function expectPainted({ route }, view, stepOn, mostWrong = 0) {
  const { left, top, squaresPerPixel } = view;
  const rgba = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(7);
  paintSteps(route, view, WIDTH, HEIGHT, rgba);
  const expected = Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
    const x = Math.ceil(left + ((index % WIDTH) + 0.5) * squaresPerPixel);
    const y = Math.ceil(top - (Math.floor(index / WIDTH) + 0.5) * squaresPerPixel);
    const step = stepOn(x, y);
    return step ? [...shadeOf(STEP_RGB, step, route.rule.moves + 1), 255] : [0, 0, 0, 0];
  });
  const wrong = expected.filter((pixel, i) => pixel.join() !== rgba.slice(i * 4, i * 4 + 4).join());
  expect(wrong.length).toBeLessThanOrEqual(mostWrong);
}

test.each([
  ["with holes", holeyTour()],
  ["built of blocks", tourOf(260, 190)],
  ["that is narrow", tourOf(300, 4)],
])("each pixel has the colour of the step at its centre on a board %s", (_, tour) => {
  const { width, height } = tour.board;
  const rows = rowsOf(tour);
  const scales = fc.constantFrom(0.125, 0.75, 1, 2.5, 7.9);
  forAll(fc.nat(width), fc.nat(height), scales, (x, y, squaresPerPixel) => {
    const view = {
      left: x - 9.31 * squaresPerPixel,
      top: y + 7.13 * squaresPerPixel,
      squaresPerPixel,
    };
    expectPainted(tour, view, (column, row) => rows[height - row]?.[column - 1]);
  });
});

test("a tour of 10^15 squares has 99% of its pixels exact at every zoom", () => {
  const tour = tourOf(4e7, 2.5e7);
  for (let squaresPerPixel = 1_987_654.3; squaresPerPixel > 0.1; squaresPerPixel /= 7) {
    const [left, top] = [2e7 - 12 * squaresPerPixel + 0.01, 1.25e7 + 9 * squaresPerPixel + 0.01];
    expectPainted(tour, { left, top, squaresPerPixel }, (x, y) => stepAt(tour.route, { x, y }), 4);
  }
});

test("a pixel centred on a thin strand has the colour of a square within a pixel", () => {
  // Strands run along the cuts, which lie at round binary numbers, as these centres do.
  const { route } = tourOf(4e7, 2.5e7);
  const scale = 2 ** 21;
  const rgba = new Uint8ClampedArray(18 * 11 * 4);
  paintSteps(route, { left: scale / 2 + 1.5, top: 2.4e7, squaresPerPixel: scale }, 18, 11, rgba);
  const offsets = [-0.4, 0, 0.4].map((share) => Math.round(share * scale));
  for (let index = 0; index < 18 * 11; index++) {
    const [x, y] = [((index % 18) + 1) * scale + 2, 2.4e7 - (Math.floor(index / 18) + 0.5) * scale];
    const near = offsets.flatMap((dx) =>
      offsets.map((dy) => stepAt(route, { x: x + dx, y: y + dy })),
    );
    const painted = [...rgba.subarray(index * 4, index * 4 + 3)];
    expect(near.map((step) => shadeOf(STEP_RGB, step, 1e15))).toContainEqual(painted);
  }
});

test("the ramp grows lighter and stands out from white and from black", () => {
  // Relative luminance and contrast as WCAG 2 defines them.
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminances = STEP_RGB.map((rgb) => {
    const [red, green, blue] = rgb.map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  const samples = luminances.filter((_, index) => index % 16 === 0);
  expect(samples).toEqual(samples.toSorted((a, b) => a - b));
  expect(1.05 / (Math.max(...luminances) + 0.05)).toBeGreaterThan(2);
  expect((Math.min(...luminances) + 0.05) / 0.05).toBeGreaterThan(3);
});
