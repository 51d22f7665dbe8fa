import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { writeTour } from "../../../../src/core/knight/notation/write/formats.js";
import { HOLE } from "../../../../src/core/knight/picture/board-colours.js";
import { bytesOf, holeyTour, pixelAt, squaresOf, tourOf } from "../picture/tours.js";

test("each frame of a GIF has the knight on its step's square, and a mark on those before", () => {
  const tour = holeyTour();
  const squares = squaresOf(tour);
  const gif = new GifReader(bytesOf("GIF", tour));
  expect([gif.numFrames(), gif.loopCount()]).toEqual([squares.length, 0]);
  const screen = { width: gif.width, data: new Uint8Array(gif.width * gif.height * 4) };
  const cell = gif.width / 12;
  const colourAt = ({ x, y }, across, down) =>
    pixelAt(screen, Math.floor((x - 1 + across) * cell), Math.floor((10 - y + down) * cell)).slice(
      0,
      3,
    );
  // Nothing else is dark at both ends of the piece's base.
  const hasKnight = (square) =>
    [0.32, 0.74].every((across) => Math.max(...colourAt(square, across, 0.88)) < 70);
  const isMarked = (square) =>
    Math.max(...colourAt(square, 0.5, 0.5)) - Math.min(...colourAt(square, 0.5, 0.5)) > 40;

  squares.forEach((square, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen.data);
    expect(squares.filter(hasKnight)).toEqual([square]);
    expect(squares.filter(isMarked)).toEqual(squares.slice(0, frame));
  });
  expect(colourAt({ x: 6, y: 5 }, 0.5, 0.5)).toEqual(HOLE);
});

test.each([
  [1, 1, 3],
  [8, 8, 23],
  [50, 50, 54],
  [3, 833, 54],
])("the GIF of a %i×%i board lasts %i seconds, and is paid for first", (width, height, seconds) => {
  const tour = tourOf(width, height);
  const gif = new GifReader(bytesOf("GIF", tour));
  const delays = Array.from({ length: width * height }, (_, frame) => gif.frameInfo(frame).delay);
  expect(Math.round(delays.reduce((sum, delay) => sum + delay) / 100)).toBe(seconds);
  const refuse = () => {
    throw new Error("too much work");
  };
  expect(() => [...writeTour("GIF", tour, new Monitor({ spend: refuse }))]).toThrow(
    "too much work",
  );
});

test("a board past 2,500 squares is refused", () => {
  expect(() => writeTour("GIF", tourOf(50, 51))).toThrow(
    "The 50×51 board is too large for GIF, which holds up to 2,500 squares: use TXT, CSV, MOVES, JSON, SVG or PNG.",
  );
});
