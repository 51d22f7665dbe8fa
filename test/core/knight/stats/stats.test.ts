import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { checkWrittenTour } from "../../../../src/core/knight/notation/read/check.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import { tourStats } from "../../../../src/core/knight/stats/stats.js";
import { everyTour, imagesOf, statsByHand } from "../../../support/drawings.js";

const published = JSON.parse(readFileSync("test/reference/published-properties.json", "utf8"));

function solve(board, closed, seed) {
  return solveTour({ board, closed, strategy: "AUTO", seed }, { timeLimitSeconds: 60 }).route;
}

test("stats equal brute force on seeded tours, with holes and without, walked or split", () => {
  const random = createRandom(14);
  const below = (limit) => random() % limit;
  let compared = 0;
  for (let seed = 0; seed < 150; seed++) {
    const plain = rectangle(3 + below(seed % 5 ? 14 : 60), 3 + below(40));
    const board = seed % 3 ? plain : withHoles(plain, [{ x: 1, y: 1 }]);
    const route = solve(board, seed % 2 === 0, seed);
    if (!route) continue;
    const expected = statsByHand(board, squaresFrom(route, 1, 1e4));
    expect(tourStats(board, route)).toMatchObject(expected);
    const unwalkable = { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: 1 };
    expect(tourStats(board, route, unwalkable).crossings).toBe(expected.crossings);
    compared++;
  }
  expect(compared).toBeGreaterThan(80);
});

test.each([
  [rectangle(1, 1), false],
  [rectangle(4, 3), false],
  [rectangle(10, 3), true],
  [withHoles(rectangle(3, 3), [{ x: 2, y: 2 }]), false],
])("every tour of small board %# has the stats that brute force finds", (board, closed) => {
  const tours = everyTour(board, { closed });
  expect(tours.length).toBeGreaterThan(0);
  for (const squares of tours) {
    expect(tourStats(board, routeThrough(KNIGHT, squares))).toMatchObject(
      statsByHand(board, squares),
    );
  }
});

test("the 1,728 open tours of 5×5 have 112 shapes", () => {
  const board = rectangle(5, 5);
  const shapes = everyTour(board).map((tour) => tourStats(board, routeThrough(KNIGHT, tour)).shape);
  expect([shapes.length, new Set(shapes).size]).toEqual([1728, 112]);
});

test("a turned, mirrored, reversed or restarted tour has the same shape, in any formula", () => {
  const board = rectangle(90, 37);
  const route = solve(board, true, 1);
  const { shape } = tourStats(board, route);
  const squares = squaresFrom(route, 1, 1e4);
  for (const way of [squares.toReversed(), [...squares.slice(77), ...squares.slice(0, 77)]]) {
    for (const image of imagesOf(board, way)) {
      const size = rectangle(image.width, image.height);
      expect(tourStats(size, routeThrough(KNIGHT, image.squares)).shape).toBe(shape);
    }
  }
  expect(tourStats(board, solve(board, true, 2)).shape).not.toBe(shape);
});

test("Beverley's tour is magic, and keeps the shape that stores hold for it", () => {
  const text = JSON.stringify(published.find(({ rows }) => rows).rows);
  const { board, route } = checkWrittenTour(text, null, DEFAULT_CORE_LIMITS);
  expect(tourStats(board, route)).toMatchObject({
    magic: true,
    symmetries: [],
    shape: "004d03a800fc7d6d02bf11e900a5f136",
  });
});

test("10^15 squares have all their stats but magic", () => {
  const board = rectangle(1e9, 1e6);
  const { turns, crossings, magic } = tourStats(board, solve(board, true, 0));
  expect(magic).toBeNull();
  expect(turns / 1e15).toSatisfy((share) => share > 0.5 && share <= 1);
  expect(crossings / 1e15).toSatisfy((share) => share > 1 && share < 4);
});

test("a tour of overlapping rules gets an answer", () => {
  const text = readFileSync("test/reference/overlapping-tour.json", "utf8");
  const { board, route } = checkWrittenTour(text, null, DEFAULT_CORE_LIMITS);
  expect(tourStats(board, route).turns).toBeLessThan(2e10);
});
