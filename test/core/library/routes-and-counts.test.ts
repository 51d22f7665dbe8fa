import { expect, test } from "vitest";
import {
  countShortestPaths,
  countTours,
  distanceMap,
  shortestPath,
} from "../../../src/core/index.js";

const isMove = (a, b) => Math.abs((a.x - b.x) * (a.y - b.y)) === 2;

test("routes, their counts and the map agree with a search layer by layer", () => {
  const board = { width: 5, height: 4, blocked: ["c2", "c3", "d2"] };
  const squares = Array.from({ length: 20 }, (_, i) => ({
    x: (i % 5) + 1,
    y: Math.floor(i / 5) + 1,
  }));
  const free = squares.filter((_, i) => ![7, 12, 8].includes(i));
  const found = new Map([[squares[0], { moves: 0, routes: 1n }]]);
  for (const [square, { moves, routes }] of found) {
    for (const next of free.filter((other) => isMove(square, other))) {
      if (!found.has(next)) found.set(next, { moves: moves + 1, routes: 0n });
      if (found.get(next).moves === moves + 1) found.get(next).routes += routes;
    }
  }
  const map = distanceMap({ board, from: "a1" });
  for (const to of squares) {
    const { moves = null, routes = 0n } = found.get(to) ?? {};
    const path = shortestPath({ board, from: "a1", to });
    expect([map[4 - to.y][to.x - 1], path?.moves ?? null]).toEqual([moves, moves]);
    expect(countShortestPaths({ board, from: "a1", to })).toBe(routes);
    if (!path) continue;
    expect(path.squares).toHaveLength(moves + 1);
    expect(path.squares.at(-1)).toMatchObject(to);
    expect(path.squares.slice(1).every((square, i) => isMove(square, path.squares[i]))).toBe(true);
  }
});

test("a route too long to list is read in parts", () => {
  const journey = { board: { infinite: true }, from: [0, 0], to: [-1e9, -5e8] };
  expect(() => shortestPath(journey)).toThrow("read it in parts with `fromStep` and `limit`");
  expect(shortestPath({ ...journey, fromStep: 1001, limit: 1 })).toEqual({
    moves: 5e8,
    squares: [{ x: -2000, y: -1000, name: null }],
  });
  expect(() => shortestPath({ ...journey, fromStep: 6e8 })).toThrow("use 1 to 500,000,001.");
  expect(() => shortestPath({ ...journey, limit: 0 })).toThrow("`limit` is 0");
});

test("a map of a huge board needs a window", () => {
  const input = { board: { width: 1e6 }, from: "a1" };
  expect(() => distanceMap(input)).toThrow("pass a `window`");
  expect(distanceMap({ ...input, window: { x: 1, y: 1, width: 2, height: 2 } })).toEqual([
    [3, 4],
    [0, 3],
  ]);
});

test("countTours gives the published counts, and is undecided at a limit", () => {
  expect(countTours({ board: { width: 5 } })).toEqual({
    outcome: "COUNTED",
    directed: 1728n,
    undirected: 864n,
  });
  expect(countTours({ board: { width: 5 }, start: "a1" }).directed).toBe(304n);
  expect(countTours({ timeLimitSeconds: 0.01 }).outcome).toBe("UNDECIDED");
  expect(countTours({ memoryMb: 1 }).reason).toContain("1 MB");
});

test("a huge board and the infinite one may have a few holes", () => {
  // Of the two routes from a1 to d4, one goes by c2.
  for (const shape of [{ width: 1e9 }, { infinite: true }]) {
    const journey = { board: { ...shape, blocked: ["c2"] }, from: "a1", to: "d4" };
    expect(shortestPath(journey).squares.map(({ name }) => name)).toEqual(["a1", "b3", "d4"]);
    expect(countShortestPaths(journey)).toBe(1n);
    const window = { x: 3, y: 2, width: 1, height: 1 };
    expect(distanceMap({ board: journey.board, from: "a1", window })).toEqual([[null]]);
  }
});

test("countTours answers the further questions, and checks them", () => {
  const { distinct, byStart } = countTours({ board: { width: 5 }, distinct: true, byStart: true });
  expect([distinct, byStart[0]]).toEqual([112n, [304n, 0n, 56n, 0n, 304n]]);
  expect(countTours({ board: { width: 5 }, prefix: ["a1", "b3"] }).directed).toBe(152n);
  expect(countTours({ closed: true, symmetry: "HALF_TURN" }).undirected).toBe(2_432_932n);
  expect(() => countTours({ symmetry: "half" })).toThrow("HALF_TURN");
});
