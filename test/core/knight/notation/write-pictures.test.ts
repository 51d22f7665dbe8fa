import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { writeThumbnail } from "../../../../src/core/knight/notation/write/png.js";
import { HOLE } from "../../../../src/core/knight/picture/board-colours.js";
import { STEP_CSS, STEP_RGB } from "../../../../src/core/knight/picture/step-colours.js";
import { drawTour } from "../../../../src/core/knight/picture/tour-picture.js";
import { stepAt } from "../../../../src/core/knight/route/window.js";
import {
  bytesOf,
  holeyTour,
  pixelAt,
  shadeOf,
  squaresOf,
  textOf,
  tourOf,
} from "../picture/tours.js";

function figureOf(tour) {
  const parser = new DOMParser({ onError: onWarningStopParsing });
  const svg = parser.parseFromString(textOf("SVG", tour), "image/svg+xml");
  const cell = svg.getElementById("squares").getAttribute("width") / 2;
  return {
    title: svg.getElementsByTagName("title")[0].textContent,
    part: (id) => svg.getElementById(id),
    all: (id, tag) => Array.from(svg.getElementById(id).getElementsByTagName(tag)),
    squareAt: (x, y) => ({ x: Math.ceil(x / cell), y: tour.board.height - Math.floor(y / cell) }),
  };
}

const pairsIn = (path) =>
  Array.from(path.getAttribute("d").matchAll(/(-?\d+) (-?\d+)/g), ([, x, y]) => [+x, +y]);
const placeOf = (node, ...names) => names.map((name) => Number(node.getAttribute(name)));

test.each([
  ["with holes", holeyTour()],
  ["too large for numbers", tourOf(61, 45)],
])("the SVG's path follows the route on a board %s", (_, tour) => {
  const { all, part, squareAt } = figureOf(tour);
  const squares = squaresOf(tour);
  const drawn = [squares[0]];
  for (const line of all("path", "path")) {
    let [[x, y], ...moves] = pairsIn(line);
    expect(squareAt(x, y)).toEqual(drawn.at(-1));
    for (const [dx, dy] of moves) {
      [x, y] = [x + dx, y + dy];
      drawn.push(squareAt(x, y));
      expect(line.getAttribute("stroke")).toBe(shadeOf(STEP_CSS, drawn.length, squares.length));
    }
  }
  expect(drawn).toEqual(squares);
  expect(squareAt(...placeOf(part("start"), "cx", "cy"))).toEqual(squares[0]);
  expect(squareAt(...placeOf(part("end"), "x", "y"))).toEqual(squares.at(-1));
});

test("a small closed tour's SVG has numbers, holes and the closing move", () => {
  const tour = holeyTour();
  const { all, part, squareAt, title } = figureOf(tour);
  const squares = squaresOf(tour);
  expect(title).toBe("Closed knight’s tour of the 12×10 board");
  expect(
    all("numbers", "text").map((text) => [+text.textContent, squareAt(...placeOf(text, "x", "y"))]),
  ).toEqual(squares.map((square, index) => [index + 1, square]));
  expect(pairsIn(part("holes")).map(([x, y]) => squareAt(x + 1, y + 1))).toEqual(
    [5, 6].flatMap((y) => [5, 6, 7, 8].map((x) => ({ x, y }))),
  );
  const closing = pairsIn(part("closing-move")).map((point) => squareAt(...point));
  expect(closing).toEqual([squares.at(-1), squares[0]]);
});

test("a large open tour's SVG has no numbers, coordinates or closing move", () => {
  const { part } = figureOf(tourOf(101, 99));
  expect(["numbers", "coordinates", "closing-move"].map(part)).toEqual([null, null, null]);
});

test("a small board's PNG shows each step's colour, the moves between and the holes", () => {
  const tour = holeyTour();
  const png = decode(bytesOf("PNG", tour));
  const cell = png.width / 12;
  const colourAt = (x, y) =>
    pixelAt(png, Math.floor((x - 0.5) * cell), Math.floor((10.5 - y) * cell)).slice(0, 3);
  const squares = squaresOf(tour);
  for (const [index, { x, y }] of squares.entries()) {
    expect(colourAt(x, y)).toEqual(shadeOf(STEP_RGB, index + 1, squares.length));
    const next = squares[index + 1];
    if (next) expect(STEP_RGB).toContainEqual(colourAt((x + next.x) / 2, (y + next.y) / 2));
  }
  expect(colourAt(6, 5)).toEqual(HOLE);
});

test.each([
  [400, 300, 1600, 1200],
  [1e9, 6, 1600, 96],
  [6, 1e9, 96, 1600],
  [1e9, 1e6, 1600, 96],
])("the PNG of a %i×%i board is %i×%i and coloured by step", (width, height, across, down) => {
  const tour = tourOf(width, height);
  const png = decode(bytesOf("PNG", tour));
  expect([png.width, png.height]).toEqual([across, down]);
  for (let sample = 0; sample < 200; sample++) {
    const [column, row] = [(sample * 379) % across, (sample * 211) % down];
    const x = Math.floor(((column + 0.5) * width) / across) + 1;
    const y = height - Math.floor(((row + 0.5) * height) / down);
    const colour = shadeOf(STEP_RGB, stepAt(tour.route, { x, y }), width * height);
    expect(pixelAt(png, column, row)).toEqual([...colour, 255]);
  }
});

test.each([
  ["its path", holeyTour()],
  ["its colours", tourOf(100, 60)],
])("a thumbnail's palette is near to every pixel of %s", (_, { board, route }) => {
  const { width, data, palette } = decode(writeThumbnail(board, route));
  const exact = drawTour(board, route, undefined, width);
  const errors = Array.from(data, (entry, pixel) =>
    Math.max(...palette[entry].map((level, i) => Math.abs(level - exact.data[4 * pixel + i]))),
  );
  expect(errors).toHaveLength(exact.width * exact.height);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(2);
  expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThan(64);
});
