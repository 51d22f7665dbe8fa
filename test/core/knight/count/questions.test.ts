import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { SYMMETRIES } from "../../../../src/core/knight/input.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import PUBLISHED from "../../../reference/published-properties.json" with { type: "json" };
import { freeSquares, prefixOf, randomWalk } from "../../../support/brute-force.js";
import { drawingOf, imagesOf, symmetriesByHand } from "../../../support/drawings.js";
import { tourRequest } from "../../../support/tour-requests.js";
import { allTours, countAmong, isJump } from "./enumerate.js";
import { boardOf, count } from "./support.js";

const same = (a, b) => a.x === b.x && a.y === b.y;

describe("published counts", () => {
  test.each([
    ["closed tours with MIRROR", { closed: true, symmetry: "MIRROR" }, "undirected", 98],
    ["closed tours with HALF_TURN", { closed: true, symmetry: "HALF_TURN" }, "undirected", 70],
    ["closed tours, distinct", { closed: true, distinct: true }, "distinct", 100],
    ["open tours, distinct", { distinct: true }, "distinct", 100],
  ])("%s", (what, terms, field, mostSquares) => {
    const { values } = PUBLISHED.find((row) => row.what.startsWith(what));
    for (const [size, value] of Object.entries(values)) {
      const [width, height] = size.split("x").map(Number);
      const side = Math.min(width, height);
      const isQuick = width * height <= (side <= 6 ? mostSquares : 64);
      if (isQuick)
        expect(count(tourRequest(width, height, terms))[field], size).toBe(BigInt(value));
    }
  });

  test("5×5 has 112 distinct tours, and 304, 56 or 64 from a square, as in OEIS A165134", () => {
    const edge = [304n, 0n, 56n, 0n, 304n];
    const inner = [0n, 56n, 0n, 56n, 0n];
    expect(count(tourRequest(5, 5, { distinct: true, byStart: true }))).toEqual({
      outcome: "COUNTED",
      directed: 1728n,
      undirected: 864n,
      distinct: 112n,
      byStart: [edge, inner, [56n, 0n, 64n, 0n, 56n], inner, edge],
    });
  });
});

/** Small boards with holes, of which most map onto themselves in one or several ways. */
function* smallBoards(seed, rounds) {
  const random = createRandom(seed);
  // Their loops have every symmetry, a quarter turn, and both mirrors round two central moves.
  yield withHoles(rectangle(3, 3), [{ x: 2, y: 2 }]);
  yield boardOf(
    rectangle(4, 4),
    [
      [2, 1],
      [4, 2],
      [3, 4],
      [1, 3],
    ].map(([x, y]) => ({ x, y })),
  );
  yield rectangle(3, 4);
  const groups = [[0], [0, 1], [0, 4], [0, 5], [0, 6], [0, 1, 2, 3], [0, 1, 4, 5], [0, 1, 6, 7]];
  const seen = new Set();
  for (let round = 0; round < rounds; round++) {
    const group = groups[round % groups.length];
    const width = 3 + (random() % 5);
    const isSquare = group.some((index) => [2, 6].includes(index));
    const size = rectangle(width, isSquare ? width : 3 + (random() % 5));
    const walk = randomWalk(random, size, 1 + (random() % ((17 / group.length) | 0)));
    const board = boardOf(
      size,
      group.flatMap((index) => imagesOf(size, walk)[index].squares),
    );
    const key = JSON.stringify([size, freeSquares(board)]);
    if (!seen.has(key)) yield board;
    seen.add(key);
  }
}

describe("against enumeration", () => {
  test("symmetric tours agree, open and closed, with any ends or prefix", () => {
    const random = createRandom(5);
    const positive = {};
    let withBothMirrors = 0;
    for (const board of smallBoards(4, 1200)) {
      const tours = allTours(board);
      if (tours.length === 0 || tours.length > 200) continue;
      const symmetries = tours.map((tour) => symmetriesByHand(board, tour));
      for (const symmetry of SYMMETRIES) {
        const symmetric = tours.filter((_, index) => symmetries[index].includes(symmetry));
        const models = [symmetric, tours].flatMap((list) =>
          list.length > 0 ? [list[random() % list.length]] : [],
        );
        const choices = models.flatMap((tour) => {
          const [start, end] = [tour[0], tour.at(-1)];
          const played = tour.slice(0, 1 + (random() % tour.length));
          return [{ start }, { end }, { start, end }, { played }, { played, end }];
        });
        for (const choice of [{}, ...(symmetric.length > 0 ? choices : [])]) {
          for (const closed of [false, true]) {
            if (agrees(board, symmetric, { ...choice, closed, symmetry })) {
              positive[symmetry] = (positive[symmetry] ?? 0) + 1;
            }
          }
        }
      }
      withBothMirrors += symmetries.some(
        (kinds) => kinds.length > 1 && !kinds.includes("QUARTER_TURN"),
      );
    }
    for (const symmetry of SYMMETRIES) expect(positive[symmetry], symmetry).toBeGreaterThan(100);
    expect(withBothMirrors).toBeGreaterThan(5);
  });

  test("the ways to finish a prefix agree, whether it is part of a tour or a random walk", () => {
    const random = createRandom(6);
    let positive = 0;
    for (const board of smallBoards(7, 240)) {
      const tours = allTours(board);
      const walks = [0, 1, 2].map(() => randomWalk(random, board, 20));
      for (const model of [...walks, ...tours.slice(0, 2), ...tours.slice(-1)]) {
        for (const length of [1 + (random() % model.length), model.length]) {
          for (const end of [undefined, model.at(-1)]) {
            for (const closed of [false, true]) {
              positive += agrees(board, tours, { played: model.slice(0, length), end, closed });
            }
          }
        }
      }
    }
    expect(positive).toBeGreaterThan(1000);
  });

  test("distinct tours and the tours from each square agree", () => {
    let withSymmetricTours = 0;
    for (const board of smallBoards(8, 800)) {
      const tours = allTours(board);
      if (tours.length > 600) continue;
      const free = JSON.stringify(freeSquares(board));
      const fits = imagesOf(board, freeSquares(board)).map(
        ({ width, squares }) =>
          width === board.width &&
          squares.every((square) => freeSquares(board).some((other) => same(square, other))),
      );
      for (const closed of [false, true]) {
        const shapes = tours
          .filter((tour) => !closed || isJump(tour[0], tour.at(-1)))
          .map((tour) => imagesOf(board, tour).filter((_, index) => fits[index]))
          .map((images) => images.map(({ squares }) => drawingOf(squares, closed)).sort()[0]);
        const { distinct, undirected } = count({ board, closed, distinct: true });
        expect(distinct, free).toBe(BigInt(new Set(shapes).size));
        withSymmetricTours += distinct * BigInt(fits.filter(Boolean).length) > undirected;
      }
      for (const end of [undefined, tours[0]?.at(-1)]) {
        const ending = tours.filter((tour) => !end || same(tour.at(-1), end));
        const rows = Array.from({ length: board.height }, () => Array(board.width).fill(null));
        for (const square of freeSquares(board)) {
          const from = ending.filter(([start]) => same(start, square));
          rows[board.height - square.y][square.x - 1] = BigInt(from.length);
        }
        expect(count({ board, closed: false, end, byStart: true }).byStart, free).toEqual(rows);
      }
    }
    expect(withSymmetricTours).toBeGreaterThan(60);
  });
});

/** Compares a count with the tours that meet its request, and says whether there are any. */
function agrees(board, tours, { played = [], ...terms }) {
  const request = { board, ...terms, ...(played.length > 0 && prefixOf(played)) };
  const begun = tours.filter((tour) => played.every((square, i) => same(square, tour[i])));
  const expected = countAmong(begun, request);
  const answer = count(request);
  if (answer.directed !== expected.directed || answer.undirected !== expected.undirected) {
    expect(answer, JSON.stringify({ ...request, free: freeSquares(board) })).toEqual(expected);
  }
  return expected.directed > 0n;
}
