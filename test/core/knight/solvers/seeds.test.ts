import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT, pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import { createRandom, randomBelow } from "../../../../src/core/knight/random.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { routeEnd, squareAt, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { randomImage } from "../../../../src/core/knight/solvers/images.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";
import { prefixOf } from "../../../support/brute-force.js";
import { imagesOf, isMove } from "../../../support/drawings.js";
import { numberings } from "../../../support/numberings.js";

const WAZIR = pieceOfLeaps([[0, 1]]);
const KING = pieceOfLeaps([
  [0, 1],
  [1, 1],
]);
const CHESSBOARD = rectangle(8, 8);

const at = (name) => ({ x: name.charCodeAt(0) - 96, y: Number(name.slice(1)) });
const squaresAt = (names) => names.split(" ").map(at);
const keyOf = (...squares) => squares.map(({ x, y }) => `${x},${y}`).join(" ");
const wholeKey = (route) => keyOf(...squaresFrom(route, 1, 100));
const solve = (request, seed) =>
  solveAndVerify({ closed: false, strategy: "AUTO", seed, ...request }, { timeLimitSeconds: 100 })
    .route;
const routesOf = (request, seeds) => Array.from({ length: seeds }, (_, i) => solve(request, i + 1));

/**
 * Every one of so many choices is drawn, and about equally often. A chi-squared variable passes this
 * bound, Laurent and Massart's, with a chance below e^−14, which is under one in a million.
 */
function expectEven(draws, choices) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  expect(counts.size).toBe(choices);
  const mean = draws.length / choices;
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - mean) ** 2 / mean, 0);
  expect(chiSquared).toBeLessThan(choices - 1 + 2 * Math.sqrt(14 * (choices - 1)) + 2 * 14);
}

/** All that brute force finds, with the ends written as clues. */
function toursOf({ board, closed, start, end, played = [], clues = [] }) {
  const pins = [...clues, ...played.map((square, i) => ({ step: i + 1, square }))];
  if (start) pins.push({ step: 1, square: start });
  return numberings({ board, closed, clues: pins }).filter(
    (tour) => !end || keyOf(tour.at(-1)) === keyOf(end),
  );
}

describe("choices that a turn, a mirror or reversal makes equal are equally likely", () => {
  const secondSquare = (route) => keyOf(squareAt(route, 2));
  const fewTurns = { measure: "TURNS", effort: 1 };

  test.each([
    ["a closed tour", { closed: true }],
    ["an open tour", {}],
    ["a tour to the far corner", { board: rectangle(7, 7), end: at("g7") }],
    ["WARNSDORFF", { strategy: "WARNSDORFF" }],
    ["a symmetric tour", { board: rectangle(14, 14), symmetry: "QUARTER_TURN" }],
    ["symmetric holes", { board: withHoles(CHESSBOARD, squaresAt("d5 e4 d4 e5")) }],
    ["a narrow board", { board: rectangle(3, 1e9), closed: true }],
    ["a huge board", { board: rectangle(1e6, 1e6), closed: true }],
    ["a wazir's huge board", { board: rectangle(1e6, 1e6, WAZIR), closed: true }],
  ])("the two moves from a1, for %s", (_, request) => {
    const routes = routesOf({ board: CHESSBOARD, start: at("a1"), ...request }, 60);
    expectEven(routes.map(secondSquare), 2);
  });

  test("the 16 directed loops of 6×5", () => {
    const request = { board: rectangle(6, 5), closed: true, start: at("a1") };
    expectEven(routesOf(request, 240).map(wholeKey), 16);
  });

  test("the corners of 8×8, as the start of an open tour", () => {
    const starts = routesOf({ board: CHESSBOARD }, 730).map(({ start }) => start);
    const corners = starts.filter(({ x, y }) => x % 7 === 1 && y % 7 === 1);
    expectEven(
      corners.map((square) => keyOf(square)),
      4,
    );
  });

  test.each([
    ["AUTO", { board: rectangle(6, 6) }, 36],
    ["WARNSDORFF", { board: rectangle(6, 6), strategy: "WARNSDORFF" }, 36],
    ["symmetry", { board: rectangle(4, 4, WAZIR), symmetry: "HALF_TURN" }, 16],
    ["minimize", { board: rectangle(2, 3, KING), minimize: fewTurns }, 6],
  ])("the squares from which a loop is read, with %s", (_, request, squares) => {
    const routes = routesOf({ closed: true, ...request }, 12 * squares);
    expectEven(
      routes.map(({ start }) => keyOf(start)),
      squares,
    );
  });

  test("the quarters of a loop of 10^15 squares, as the place of its start", () => {
    const request = { board: rectangle(1e6, 1e9), closed: true };
    const [loop, random] = [solve(request, 0), createRandom(1)];
    const starts = Array.from({ length: 60 }, () => randomImage(request, loop, random).start);
    expectEven(
      starts.map(({ y }) => Math.ceil(y / 25e7)),
      4,
    );
    expect(new Set(starts.map((square) => keyOf(square))).size).toBe(60);
  });

  test("the corners of a large board, as the end of an open tour", () => {
    const routes = routesOf({ board: rectangle(41, 41) }, 80);
    expectEven(
      routes.map((route) => keyOf(routeEnd(route))),
      4,
    );
  });
});

test.each([
  ["no ends", KNIGHT, 3, 4, {}],
  ["a start on a diagonal", WAZIR, 5, 5, { start: at("b2") }],
  ["an end alone", WAZIR, 3, 3, { end: at("b2") }],
  ["ends that a mirror exchanges", WAZIR, 4, 4, { start: at("a1"), end: at("d1") }],
  ["ends that a quarter turn only half exchanges", KING, 3, 3, { start: at("a1"), end: at("c1") }],
  ["ends that are a move apart", WAZIR, 4, 4, { closed: true, start: at("b1"), end: at("c1") }],
  ["a loop with no ends", KING, 2, 3, { closed: true }],
  ["a loop with an end", KING, 3, 3, { closed: true, end: at("b1") }],
  ["a prefix along an axis", KING, 3, 3, { played: squaresAt("a1 b2") }],
  ["a loop with a prefix", WAZIR, 4, 4, { closed: true, played: squaresAt("a1 a2 a3") }],
  ["a clue on the middle step", KING, 3, 3, { clues: [{ step: 5, square: at("b1") }] }],
  ["a loop with a clue", WAZIR, 4, 4, { closed: true, clues: [{ step: 7, square: at("b2") }] }],
  ["holes that a half turn keeps", KING, 3, 3, { holes: squaresAt("a1 c3") }],
  ["a hole that nothing keeps", KING, 2, 4, { holes: squaresAt("a1") }],
  ["two squares", WAZIR, 2, 1, { closed: true }],
  ["one square", KNIGHT, 1, 1, {}],
])("with %s, an image is any equal tour that meets the terms", (_, piece, width, height, rest) => {
  const board = withHoles(rectangle(width, height, piece), rest.holes ?? []);
  const terms = { board, closed: false, ...rest };
  const tours = toursOf(terms);
  const allowed = new Set(tours.map((tour) => keyOf(...tour)));
  if (rest.played) Object.assign(terms, prefixOf(rest.played, piece));
  const random = createRandom(1);
  for (const tour of [tours[0], tours[tours.length >> 1]]) {
    const readings = isMove(tour[0], tour.at(-1), piece)
      ? tour.map((_, i) => [...tour.slice(i), ...tour.slice(0, i)])
      : [tour];
    const equals = readings
      .flatMap((reading) => [reading, reading.toReversed()])
      .flatMap((reading) => imagesOf(board, reading).map(({ squares }) => keyOf(...squares)));
    const expected = new Set(equals.filter((key) => allowed.has(key)));
    const route = routeThrough(piece, tour);
    const draws = Array.from({ length: 20 * expected.size }, () =>
      wholeKey(randomImage(terms, route, random)),
    );
    expect(new Set(draws)).toEqual(expected);
    expectEven(draws, expected.size);
  }
});

test.each([
  ["knight", { board: rectangle(3, 7) }],
  ["king", { board: rectangle(3, 3, KING), start: at("a1") }],
  ["wazir", { board: rectangle(3, 4, WAZIR) }],
])(
  "seeds are spread over all the open tours of a %s, with those that could close",
  (_, request) => {
    const { length } = toursOf(request);
    expectEven(routesOf(request, 12 * length).map(wholeKey), length);
  },
);

test("BACKTRACKING ignores the seed", () => {
  const request = { board: rectangle(5, 5), strategy: "BACKTRACKING" };
  for (const route of routesOf(request, 5)) expect(route).toEqual(solve(request, 0));
});

test("a number below a bound near 2^53 is as likely in each third of the range", () => {
  const random = createRandom(1);
  const draws = Array.from({ length: 900 }, () => randomBelow(3 * 2 ** 51, random));
  expectEven(
    draws.map((drawn) => Math.floor(drawn / 2 ** 51)),
    3,
  );
});
