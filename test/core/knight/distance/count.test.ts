import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { INFINITE, MAX_SIDE, rectangle } from "../../../../src/core/knight/board/board.js";
import {
  countShortestRoutes,
  listShortestRoutes,
} from "../../../../src/core/knight/distance/count.js";
import { fewestMoves } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { allDistances } from "../../../support/brute-force.js";
import { blockedIndices, boardWithout } from "../../../support/holey-boards.js";
import { boardsWithHoles, countWalks, makesJourney, plainBoards, withBlocked } from "./support.js";

const { cases, oppositeCorners } = JSON.parse(
  readFileSync(new URL("../../../reference/shortest-routes.json", import.meta.url), "utf8"),
);
const A1 = { x: 1, y: 1 };
const across = (board) => ({ board, from: A1, to: { x: board.width, y: board.height } });
const digitsOf = (routes) => routes.map(({ rule }) => rule.digits);

function binomial(n, k) {
  let result = 1n;
  for (let i = 1; i <= k; i++) result = (result * BigInt(n - k + i)) / BigInt(i);
  return result;
}

function agreesWithBruteForce(journey, distance) {
  const expected = distance === null ? 0 : countWalks(journey, distance);
  const routes = listShortestRoutes(journey, expected + 1);
  const digits = digitsOf(routes);
  return (
    countShortestRoutes(journey) === BigInt(expected) &&
    routes.length === expected &&
    routes.every((route) => makesJourney(route, journey, distance)) &&
    digits.every((text, i) => i === 0 || digits[i - 1] < text)
  );
}

test.each([
  ["all plain boards up to 6×6", () => plainBoards(6)],
  ["boards with holes", () => boardsWithHoles(60, 7)],
])("counts and ordered lists agree with brute force on %s", (_, boards) => {
  for (const board of boards()) {
    const wrong = [...allDistances(board)].find(
      ({ from, to, distance }) => !agreesWithBruteForce({ board, from, to }, distance),
    );
    expect(
      wrong,
      `${board.width}×${board.height} without ${blockedIndices(board)}`,
    ).toBeUndefined();
  }
});

test("they agree with brute force on the infinite board", () => {
  for (let x = -7; x <= 7; x++) {
    for (let y = -7; y <= 7; y++) {
      const journey = { board: INFINITE, from: { x: 0, y: 0 }, to: { x, y } };
      expect(agreesWithBruteForce(journey, fewestMoves(journey)), `${x}, ${y}`).toBe(true);
    }
  }
});

test("the reference cases have their known distances and counts", () => {
  for (const { width, height, blocked = [], from, to, distance, routes } of cases.rows) {
    const board = withBlocked(width, height, (x, y) =>
      blocked.some(([a, b]) => a === x && b === y),
    );
    const journey = { board, from: { x: from[0], y: from[1] }, to: { x: to[0], y: to[1] } };
    expect([fewestMoves(journey), countShortestRoutes(journey)]).toEqual([
      distance,
      BigInt(routes),
    ]);
  }
});

test("counts between opposite corners equal OEIS A120399", () => {
  for (const [size, count] of Object.entries(oppositeCorners.counts)) {
    const board = rectangle(...size.split("x").map(Number));
    expect(countShortestRoutes(across(board)), size).toBe(BigInt(count));
  }
});

test("the routes across 1000×1000 are the orderings of 333 moves each of two kinds", () => {
  // No such route passes the hole, which is in a third corner.
  const oneHole = boardWithout(1000, 1000, [999]);
  for (const board of [rectangle(1000, 1000), oneHole]) {
    expect(countShortestRoutes(across(board))).toBe(binomial(666, 333));
    const routes = listShortestRoutes(across(board), 20);
    expect(routes.map((route) => makesJourney(route, across(board), 666))).toEqual(
      Array(20).fill(true),
    );
  }
});

test("a short route is counted anywhere on a vast board", () => {
  const from = { x: MAX_SIDE - 30, y: MAX_SIDE - 30 };
  const journey = { ...across(rectangle(MAX_SIDE, MAX_SIDE)), from };
  const monitor = new Monitor();
  const limits = { ...DEFAULT_CORE_LIMITS, monitor };
  expect(countShortestRoutes(journey, limits)).toBe(binomial(20, 10));
  expect(monitor.work).toBe(41 * 41);
});

test("a shorter list is the beginning of a longer one", () => {
  const list = (limit) => digitsOf(listShortestRoutes(across(rectangle(8, 8)), limit));
  for (const limit of [0, 1, 50]) expect(list(limit)).toEqual(list(108).slice(0, limit));
});

test("a blocked end has no routes", () => {
  const journey = across(withBlocked(8, 8, (x, y) => x === 8 && y === 8));
  expect(countShortestRoutes(journey)).toBe(0n);
  expect(listShortestRoutes(journey, 5)).toEqual([]);
});

test("routes of more than 1,000 moves are refused where nothing is blocked", () => {
  const straight = (moves) => ({
    board: INFINITE,
    from: A1,
    to: { x: 1 + 2 * moves, y: 1 + moves },
  });
  expect(countShortestRoutes(straight(1000))).toBe(1n);
  const listOne = (journey) => listShortestRoutes(journey, 1);
  for (const ask of [countShortestRoutes, listOne]) {
    expect(() => ask(straight(1001))).toThrow(
      expect.objectContaining({
        code: "LIMIT_EXCEEDED",
        message:
          "The routes from a1 to [2003, 1002] take 1,001 moves, too many to count or list: choose squares at most 1,000 moves apart, or ask for one route.",
      }),
    );
  }
});
