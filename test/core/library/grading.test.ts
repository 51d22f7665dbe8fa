import { decode } from "fast-png";
import { expect, test } from "vitest";
import { allTours, checkTour, drawVerdict, loadTour, sameTours } from "../../../src/core/index.js";
import { drawingOf, imagesOf } from "../../support/drawings.js";

const TOUR = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3";
const SMALL = { width: 4, height: 3 };
const squaresOf = (names) =>
  names.split(" ").map(([x, y]) => ({ x: " abcdefgh".indexOf(x), y: +y }));
const namesOf = (squares) => squares.map(({ x, y }) => " abcdefgh"[x] + y).join(" ");
const check = (text, options) => checkTour({ text, stats: false, ...options });
const groupsOf = (verdicts) =>
  sameTours(verdicts).map((group) => group.map((verdict) => verdicts.indexOf(verdict)));

function gridOf({ width, height, squares }, numberOf) {
  const rows = Array.from({ length: height }, () => Array(width).fill("#"));
  for (const [i, { x, y }] of squares.entries()) rows[height - y][x - 1] = numberOf(i);
  return rows.map((row) => row.join(" ")).join("\n");
}

test.each([
  [{ width: 3, height: 7 }],
  [{ width: 3, height: 10 }, { closed: true }],
  [{ width: 5, height: 6 }, { closed: true }],
  [{ width: 4, height: 4, blocked: ["a1", "d4", "a4", "d1"] }],
  [{ width: 4, height: 5, blocked: ["a1", "d1"] }],
  [{ width: 3, height: 4, piece: "wazir" }],
  [{ width: 2, height: 3, piece: "king" }],
])("tours of %j and of that board turned are grouped as by brute force", (input, terms) => {
  const tours = [];
  for (const tour of allTours({ board: input, ...terms })) {
    if (tours.push(tour) === 150) break;
  }
  const byHand = new Map();
  const verdicts = tours.map((tour, i) => {
    const images = imagesOf(input, [...tour.squares()]);
    const [key] = images.map(({ squares }) => drawingOf(squares, tour.closed)).sort();
    byHand.set(key, [...(byHand.get(key) ?? []), i]);
    const text = gridOf(images[i % 8], (step) => step + 1);
    return check(text, { board: { piece: input.piece ?? "knight" } });
  });
  expect(verdicts.every(({ valid }) => valid)).toBe(true);
  expect(byHand.size).toBeGreaterThan(1);
  expect(groupsOf(verdicts)).toEqual([...byHand.values()].filter((group) => group.length > 1));
});

test("a tour is the same in any numbering, between blocked edges, and if it misses a requirement", () => {
  const squares = squaresOf(TOUR);
  const verdicts = [
    check(TOUR),
    check(squares.map(({ x, y }) => `(${y - 1}, ${x - 1})`).join(" ")),
    check(squares.map(({ x, y }) => 4 * (y - 1) + x).join(" ")),
    check(gridOf({ ...SMALL, squares }, (i) => 11 - i)),
    check(gridOf({ width: 5, height: 3, squares }, (i) => i + 1)),
    check(TOUR, { closed: true }),
    check(loadTour(TOUR).json()),
  ];
  expect(groupsOf(verdicts)).toEqual([[0, 1, 2, 3, 4, 5, 6]]);
});

test("faulty tours are the same only if all that is written is", () => {
  const images = imagesOf(SMALL, squaresOf(TOUR));
  const twice = (i) => (i === 5 ? 4 : i);
  const verdicts = [
    ...[0, 2, 5].map((n) => gridOf(images[n], (i) => twice(i) + 1)),
    gridOf(images[7], (i) => 12 - twice(i)),
    // Like the first, up to its fault.
    gridOf(images[0], (i) => (i > 9 ? 22 - i : twice(i) + 1)),
    ...images.slice(0, 2).map(({ squares }) => namesOf(squares.slice(0, 10))),
    namesOf(images[3].squares.slice(0, 10).reverse()),
    namesOf(images[0].squares.slice(0, 9)),
  ].map((text) => check(text));
  expect(verdicts.some(({ valid }) => valid)).toBe(false);
  expect(groupsOf(verdicts)).toEqual([
    [0, 1, 2, 3],
    [5, 6, 7],
  ]);
});

test("scraps, grids of the wrong size and unreadable tours are never the same", () => {
  const grid = "3 6 9 12\n8 11 2 5\n1 4 7 10";
  const verdicts = [TOUR, TOUR, grid, grid].map((text) => check(text, { board: { width: 8 } }));
  const unread = { valid: false, error: "No tour" };
  expect(sameTours([...verdicts, unread, unread])).toEqual([]);
});

const RED = [214, 24, 32];

/** The squares of the 4×3 board, and of its margin, with a red ring or a red middle. */
function marksIn(verdict) {
  const svg = new TextDecoder().decode(drawVerdict(verdict, "SVG"));
  // The first box is a1.
  const [left, top] = /<rect x="(\S+)" y="(\S+)"/.exec(svg).slice(1).map(Number);
  const { data, width } = decode(drawVerdict(verdict, "PNG"));
  const isRed = (x, y) => {
    const at = 4 * (2 * y * width + 2 * x);
    return RED.every((value, i) => data[at + i] === value);
  };
  const marks = { rings: [], crosses: [] };
  for (let x = 1; x <= 5; x++) {
    for (let y = 1; y <= 3; y++) {
      const [across, down] = [left + 56 * x - 28, top - 56 * y + 84];
      const name = namesOf([{ x, y }]);
      if ([-24, 24].every((d) => isRed(across + d, down) && isRed(across, down + d)))
        marks.rings.push(name);
      if ([-8, 8].every((d) => isRed(across + d, down + d) && isRed(across + d, down - d)))
        marks.crosses.push(name);
    }
  }
  return marks;
}

test.each([
  ["an illegal move", TOUR.replace("b2 d3", "d3 b2"), {}, ["d3"], []],
  ["a repeat", TOUR.replace("b2 d3", "c3"), {}, ["c3"], ["b2", "d3"]],
  ["an early end", TOUR.replace(" b2 d3", ""), {}, ["d1"], ["b2", "d3"]],
  ["a step off the board", TOUR.replace("b2 d3", "e3"), {}, ["e3"], ["b2", "d3"]],
  ["a step on a hole", TOUR, { board: { ...SMALL, blocked: ["d3"] } }, ["d3"], []],
  ["a number written twice", "3 6 9 12\n8 11 2 5\n1 4 6 10", {}, ["b3", "c1"], []],
  ["a loop that does not close", TOUR, { closed: true }, ["a1", "d3"], []],
])("%s is marked on its squares", (_, text, options, rings, crosses) => {
  expect(marksIn(check(text, { board: SMALL, ...options }))).toEqual({ rings, crosses });
});

test.each([
  ["(1, 1) (3, 2) (2, 4) (0, 5) (-1, 7) (1, 8)", { board: { width: 8 }, numbering: { base: 1 } }],
  [TOUR, { board: { width: 30, height: 3 } }],
  [TOUR, { board: { width: 5, piece: "0,3+2,2" } }],
  ["3 6 9 12\n8 11 2 5\n1 4 7 10", { board: { width: 3 } }],
])("a PNG has the letters for the problem of %j", (text, options) => {
  expect(decode(drawVerdict(check(text, options), "PNG")).channels).toBe(4);
});

test("no move is drawn to or from a number that is on two squares", () => {
  const svg = new TextDecoder().decode(drawVerdict(check("3 6 9 12\n8 11 2 5\n1 4 6 10"), "SVG"));
  // The thin grey lines are the four from 8 to 12.
  const [grey] = svg.match(/<path [^>]*stroke-width="1\.4\d*"[^>]*>/);
  expect(grey.match(/M/g)).toHaveLength(4);
});

test("a valid tour is drawn like any other", () => {
  expect(new TextDecoder().decode(drawVerdict(check(TOUR), "SVG"))).toBe(loadTour(TOUR).svg());
});

test("what cannot be drawn or compared is refused", () => {
  expect(() => drawVerdict(check(TOUR, { closed: true }), "GIF")).toThrow("use SVG or PNG");
  expect(() => drawVerdict(check(TOUR), "TXT")).toThrow("`format`");
  expect(() => drawVerdict(check(TOUR, { board: { width: 501 } }), "PNG")).toThrow("250,000");
  expect(() => drawVerdict({ ...check(TOUR) }, "SVG")).toThrow("not a copy");
  expect(() => sameTours([null])).toThrow("not a verdict");
  expect(() => sameTours("a1")).toThrow("use a list");
});
