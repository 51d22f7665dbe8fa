import { describe, expect, test } from "vitest";
import { INFINITE, MAX_SIDE, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import {
  countShortestRoutes,
  listShortestRoutes,
} from "../../../../src/core/knight/distance/count.js";
import { distanceGrid } from "../../../../src/core/knight/distance/map.js";
import { fewestMovesForPairs } from "../../../../src/core/knight/distance/pairs.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeEnd, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { movesOf, SMALL_PIECES } from "../../../support/pieces.js";
import {
  compareWithSearch,
  isRouteOf,
  randomBoard,
  searchFrom,
  wrongOnOpenBoard,
} from "./leapers.js";

const LARGE_PIECES = [
  [[1, 100]],
  [[99, 100]],
  [[37, 58]],
  [[45, 75]],
  [
    [0, 99],
    [0, 100],
  ],
  [
    [0, 100],
    [49, 49],
  ],
];
const [WAZIR, KING, ZEBRA, CAMEL] = [
  [[0, 1]],
  [
    [0, 1],
    [1, 1],
  ],
  [[2, 3]],
  [[1, 3]],
].map(pieceOfLeaps);
const ORIGIN = { x: 0, y: 0 };
const A1 = { x: 1, y: 1 };
const at = (x, y) => ({ x, y });
const infinite = (piece, holes = []) => withHoles({ ...INFINITE, piece }, holes);
const vast = (piece, holes = []) => withHoles(rectangle(MAX_SIDE, MAX_SIDE, piece), holes);

describe("against breadth-first search", () => {
  test("maps, pairs, routes, counts and lists agree on small boards, for every small piece", () => {
    const random = createRandom(1);
    for (const leaps of SMALL_PIECES) {
      for (const holes of [0, 0, 3, 9]) {
        const { board, from, square } = randomBoard(random, leaps, [1, 12], [1, 12], holes);
        const truth = searchFrom(board, from);
        const { width, height } = board;
        const map = Array.from({ length: height }, (_, row) =>
          Array.from({ length: width }, (_, column) => truth.moves(at(column + 1, height - row))),
        );
        expect(distanceGrid(board, from, { ...A1, width, height })).toEqual(map);
        const targets = [square(), square(), square()];
        for (const to of targets) {
          const journey = { board, from, to };
          const routes = listShortestRoutes(journey, 5);
          expect(fewestMoves(journey)).toBe(truth.moves(to));
          expect(isRouteOf(shortestRoute(journey), journey, truth.moves(to))).toBe(true);
          expect(countShortestRoutes(journey)).toBe(truth.routes(to));
          expect(routes).toHaveLength(Math.min(5, Number(truth.routes(to))));
          expect(routes.every((route) => isRouteOf(route, journey, truth.moves(to)))).toBe(true);
        }
        if (holes > 0) continue;
        const pairs = targets.map((to) => ({ from, to }));
        const input = { board: { width, height, piece: leaps }, pairs };
        expect(fewestMovesForPairs(input, DEFAULT_CORE_LIMITS)).toEqual(targets.map(truth.moves));
      }
    }
  });

  test.each([
    ["plain boards", [8, 40], [8, 40], 0],
    ["boards with holes", [8, 30], [8, 30], 12],
    ["thin boards", [1, 8], [500, 600], 0],
    ["thin boards with holes", [2, 9], [900, 1000], 2],
  ])(
    "the methods for huge boards agree on %s, for every small piece",
    (_, widths, heights, holes) => {
      const random = createRandom(2);
      for (const leaps of SMALL_PIECES) {
        const drawn = randomBoard(random, leaps, widths, heights, holes);
        expect(compareWithSearch(drawn, 6)).toEqual([]);
      }
    },
  );

  test("they agree when a wall stands halfway along a wide board", () => {
    const wall = Array.from({ length: 24 }, (_, i) => at(1 + (i % 8), 200 + Math.floor(i / 8)));
    for (const piece of [KING, ZEBRA, CAMEL]) {
      const board = withHoles(rectangle(100, 400, piece), wall);
      let column = 0;
      expect(compareWithSearch({ board, from: A1, square: () => at(++column, 400) }, 2)).toEqual(
        [],
      );
    }
  });

  test("they agree for long leaps", () => {
    const random = createRandom(3);
    for (const leaps of LARGE_PIECES) {
      const drawn = randomBoard(random, leaps, [300, 310], [300, 320], 0);
      expect(compareWithSearch(drawn, 12)).toEqual([]);
    }
  });

  test("a map of a maze on the infinite board is that of a large board round it", () => {
    const random = createRandom(4);
    const window = { x: 55, y: 55, width: 11, height: 11 };
    const from = at(60, 60);
    for (const piece of [WAZIR, KING, ZEBRA]) {
      const holes = Array.from({ length: 250 }, () =>
        at(50 + (random() % 21), 50 + (random() % 21)),
      );
      const walls = holes.filter(({ x, y }) => x !== from.x || y !== from.y);
      const truth = searchFrom(withHoles(rectangle(120, 120, piece), walls), from);
      const map = distanceGrid(infinite(piece, walls), from, window);
      expect(map).toEqual(map.map((row, j) => row.map((_, i) => truth.moves(at(55 + i, 65 - j)))));
    }
  });
});

describe("on the infinite board", () => {
  test("the zebra has the published number of squares at each distance", () => {
    // OEIS A018839.
    const published = [1, 8, 32, 88, 192, 304, 372, 416, 472, 540, 608, 676, 744];
    const window = { x: -36, y: -36, width: 73, height: 73 };
    const map = distanceGrid(infinite(ZEBRA), ORIGIN, window).flat();
    expect(published.map((_, moves) => map.filter((d) => d === moves).length)).toEqual(published);
  });

  test("a square is one move farther than its nearest neighbour, however far it is", () => {
    const random = createRandom(5);
    for (const leaps of [...SMALL_PIECES, ...LARGE_PIECES]) {
      expect(wrongOnOpenBoard(random, leaps, 30)).toEqual([]);
    }
  });

  test("the king and the wazir have their textbook distances and counts", () => {
    const ends = { from: at(-MAX_SIDE, 7), to: at(MAX_SIDE, -MAX_SIDE) };
    expect(fewestMoves({ board: infinite(KING), ...ends })).toBe(2e9);
    expect(fewestMoves({ board: infinite(WAZIR), ...ends })).toBe(3e9 + 7);
    const route = shortestRoute({ board: infinite(WAZIR), ...ends });
    expect([route.rule.moves, routeEnd(route)]).toEqual([3e9 + 7, ends.to]);
    // 40 choose 20, and the central trinomial coefficient of 10.
    const count = (piece, to) => countShortestRoutes({ board: infinite(piece), from: ORIGIN, to });
    expect(count(WAZIR, at(20, 20))).toBe(137_846_528_820n);
    expect(count(KING, at(10, 0))).toBe(8953n);
  });
});

describe("on a side of 10^9", () => {
  const farCorner = at(MAX_SIDE, MAX_SIDE);

  test("corner to corner is as on a small board, plus two moves for each added diagonal zigzag", () => {
    for (const [a, b] of [
      [2, 3],
      [1, 4],
      [3, 4],
      [1, 3],
      [1, 6],
    ]) {
      const piece = pieceOfLeaps([[a, b]]);
      for (const side of [MAX_SIDE, MAX_SIDE - 1, MAX_SIDE - 2]) {
        const zigzags = Math.floor((side - 70) / (a + b));
        const small = side - zigzags * (a + b);
        const moves = searchFrom(rectangle(small, small, piece), A1).moves(at(small, small));
        const journey = { board: rectangle(side, side, piece), from: A1, to: at(side, side) };
        const route = shortestRoute(journey);
        expect(fewestMoves(journey)).toBe(moves + 2 * zigzags);
        expect([route.rule.moves, routeEnd(route)]).toEqual([moves + 2 * zigzags, journey.to]);
      }
    }
  });

  test("a camel has no route to the other colour", () => {
    const journey = { board: vast(CAMEL), from: A1, to: at(MAX_SIDE, 1) };
    expect([fewestMoves(journey), shortestRoute(journey)]).toEqual([null, null]);
    expect(countShortestRoutes(journey)).toBe(0n);
  });

  test("a zebra on a board 3 wide can only zigzag", () => {
    const board = rectangle(3, MAX_SIDE, ZEBRA);
    const journey = { board, from: A1, to: at(3, MAX_SIDE) };
    const route = shortestRoute(journey);
    expect(fewestMoves(journey)).toBe(333_333_333);
    expect(squaresFrom(route, 333_333_333, 2)).toEqual([at(1, MAX_SIDE - 3), journey.to]);
    expect(fewestMoves({ ...journey, to: at(1, MAX_SIDE) })).toBe(null);
    expect(fewestMoves({ ...journey, board: withHoles(board, [at(1, 600_000_001)]) })).toBe(null);
  });

  test("a hole on the only straight line costs a wazir two moves, and a king one", () => {
    const hole = [at(123_456_789, 1)];
    expect(fewestMoves({ board: vast(WAZIR, hole), from: A1, to: at(MAX_SIDE, 1) })).toBe(1e9 + 1);
    const board = vast(KING, [at(5e8, 5e8)]);
    expect(fewestMoves({ board, from: A1, to: farCorner })).toBe(1e9);
  });

  test("a wall halfway costs nothing if there is room to swing round it", () => {
    const wall = Array.from({ length: 900 }, (_, i) =>
      at(1 + (i % 300), 5e8 + Math.floor(i / 300)),
    );
    const ends = { from: A1, to: at(3, MAX_SIDE) };
    expect(fewestMoves({ board: vast(KING, wall), ...ends })).toBe(999_999_999);
    expect(fewestMoves({ board: vast(ZEBRA, wall), ...ends })).toBe(333_333_333);
  });

  test("a detour far from both ends that no bound proves is refused by name", () => {
    const board = vast(WAZIR, [at(1, 5e8), at(2, 5e8)]);
    expect(() => fewestMoves({ board, from: A1, to: at(1, MAX_SIDE) })).toThrow(
      /fewest moves of a wazir between .* takes too long a search: block fewer squares/,
    );
  });

  test("an end that is walled in has no route, from either side", () => {
    const centre = at(5e8, 7e8);
    for (const piece of [WAZIR, KING, ZEBRA]) {
      const ring = movesOf(piece.leaps).map(([dx, dy]) => at(centre.x + dx, centre.y + dy));
      expect(fewestMoves({ board: vast(piece, ring), from: A1, to: centre })).toBe(null);
      expect(fewestMoves({ board: vast(piece, ring), from: centre, to: A1 })).toBe(null);
    }
  });

  test("the work is charged, and is the same as on a side of 1,000", () => {
    const [small, huge] = [1000, MAX_SIDE].map((side) => {
      const monitor = new Monitor();
      const journey = { board: rectangle(side, side, ZEBRA), from: A1, to: at(side, side) };
      fewestMoves(journey, { ...DEFAULT_CORE_LIMITS, monitor });
      return monitor.work;
    });
    expect(small).toBeGreaterThan(0);
    expect(huge).toBeLessThanOrEqual(3 * small);
  });
});
