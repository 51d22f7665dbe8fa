import fc from "fast-check";
import { expect, test } from "vitest";
import {
  INFINITE,
  isOnBoard,
  MAX_SIDE,
  rectangle,
} from "../../../../src/core/knight/board/board.js";
import { afterMove, KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { plainDistance } from "../../../../src/core/knight/distance/plain.js";
import { allDistances } from "../../../support/brute-force.js";

const ORIGIN = { x: 0, y: 0 };
/** OEIS A018837 (N. J. A. Sloane, Marc LeBrun): fewest moves from (0, 0) to (n, 0). */
const ALONG_AN_AXIS = [
  0, 3, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10, 11, 10, 11, 12, 13, 12, 13, 14, 15, 14,
  15,
];

function expectBreadthFirstDistances(board) {
  const wrong = [...allDistances(board)].filter(
    ({ from, to, distance }) => plainDistance(board, from, to) !== distance,
  );
  expect(wrong.slice(0, 3), `${board.width}×${board.height}`).toEqual([]);
}

test("crossing 30×30 from corner to corner takes 20 moves", () => {
  expect(plainDistance(rectangle(30, 30), { x: 1, y: 1 }, { x: 30, y: 30 })).toBe(20);
});

test("it equals breadth-first search for all pairs on all boards up to 12×12", () => {
  for (let width = 1; width <= 12; width++) {
    for (let height = 1; height <= 12; height++) {
      expectBreadthFirstDistances(rectangle(width, height));
    }
  }
});

test.each([1, 2, 3, 4, 5])("it equals breadth-first search on long boards %i wide", (side) => {
  for (const length of [60, 61]) {
    expectBreadthFirstDistances(rectangle(side, length));
    expectBreadthFirstDistances(rectangle(length, side));
  }
});

test("it gives the published distances on the infinite board, in all four directions", () => {
  for (const [n, expected] of ALONG_AN_AXIS.entries()) {
    const targets = [n, -n].flatMap((offset) => [
      { x: offset, y: 0 },
      { x: 0, y: offset },
    ]);
    for (const to of targets) expect(plainDistance(INFINITE, ORIGIN, to)).toBe(expected);
  }
});

// Only true distances are 0 at the source and one more than the nearest neighbour's elsewhere.
function expectOneMoreThanNearestNeighbour(board, from, to) {
  const neighbours = Array.from({ length: 8 }, (_, move) => afterMove(KNIGHT, to, move)).filter(
    (square) => board === INFINITE || isOnBoard(board, square),
  );
  const nearest = Math.min(...neighbours.map((square) => plainDistance(board, from, square)));
  const isSource = from.x === to.x && from.y === to.y;
  expect(plainDistance(board, from, to)).toBe(isSource ? 0 : nearest + 1);
}

const squareWithin = (min, maxX, maxY) =>
  fc.record({ x: fc.integer({ min, max: maxX }), y: fc.integer({ min, max: maxY }) });

test("on the infinite board, a square is one move farther than its nearest neighbour", () => {
  for (const reach of [6, MAX_SIDE]) {
    const square = squareWithin(-reach, reach, reach);
    fc.assert(
      fc.property(square, square, (from, to) =>
        expectOneMoreThanNearestNeighbour(INFINITE, from, to),
      ),
      { seed: 1, numRuns: 2000 },
    );
  }
});

test.each([3, 4, 5, MAX_SIDE])("the same holds on a board %i wide and 10^9 high", (width) => {
  const square = squareWithin(1, width, MAX_SIDE);
  fc.assert(
    fc.property(square, square, (from, to) =>
      expectOneMoreThanNearestNeighbour(rectangle(width, MAX_SIDE), from, to),
    ),
    { seed: 2, numRuns: 2000 },
  );
});
