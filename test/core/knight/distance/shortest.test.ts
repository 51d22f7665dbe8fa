import fc from "fast-check";
import { expect, test } from "vitest";
import { INFINITE, MAX_SIDE, rectangle } from "../../../../src/core/knight/board/board.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { GAVE_UP, searchTowards } from "../../../../src/core/knight/distance/a-star.js";
import { plainDistance } from "../../../../src/core/knight/distance/plain.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { routeEnd } from "../../../../src/core/knight/route/route.js";
import { ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { allDistances } from "../../../support/brute-force.js";
import { blockedIndices } from "../../../support/holey-boards.js";
import { boardsWithHoles, makesJourney, plainBoards, withBlocked } from "./support.js";

const A1 = { x: 1, y: 1 };

function expectForAllPairs(boards, isRight) {
  for (const board of boards) {
    const wrong = [...allDistances(board)].find(
      ({ from, to, distance }) => !isRight({ board, from, to }, distance),
    );
    expect(
      wrong,
      `${board.width}×${board.height} without ${blockedIndices(board)}`,
    ).toBeUndefined();
  }
}

const isRouteFor = (route, journey, distance) =>
  route === null ? distance === null : makesJourney(route, journey, distance);

const isSolved = (journey, distance) =>
  fewestMoves(journey) === distance && isRouteFor(shortestRoute(journey), journey, distance);

test("routes are legal and shortest for all pairs on all plain boards up to 8×8", () => {
  expectForAllPairs(plainBoards(8), isSolved);
});

test("so they are on narrow boards", () => {
  const strips = [2, 3, 4].flatMap((side) => [rectangle(side, 25), rectangle(26, side)]);
  expectForAllPairs(strips, isSolved);
});

test("so they are on boards with holes", () => {
  expectForAllPairs(boardsWithHoles(25, 12), isSolved);
});

test("A* alone agrees with breadth-first search on boards with holes", () => {
  expectForAllPairs(boardsWithHoles(60, 12), (journey, distance) => {
    const moves = searchTowards(journey.board, journey.from, journey.to, Number.POSITIVE_INFINITY);
    const route = moves && { start: journey.from, rule: ruleOfMoves(KNIGHT, moves) };
    return isRouteFor(route, journey, distance);
  });
});

test("a blocked or walled-in square has no route, and the board can be searched again", () => {
  const board = withBlocked(200, 200, (x, y) => x === 150 || x === 151 || (x === 9 && y === 9));
  const beyondWall = { x: 190, y: 190 };
  expect(searchTowards(board, A1, beyondWall, 100)).toBe(GAVE_UP);
  for (const to of [beyondWall, { x: 9, y: 9 }]) {
    expect(fewestMoves({ board, from: A1, to })).toBeNull();
    expect(shortestRoute({ board, from: A1, to })).toBeNull();
  }
  expect(fewestMoves({ board, from: A1, to: { x: 100, y: 100 } })).toBe(66);
});

function countRules(rule, seen = new Set()) {
  if (!seen.has(rule)) for (const part of rule.parts) countRules(part, seen);
  return seen.add(rule).size;
}

function expectSmallFormula(journey, low, high) {
  const { board, from, to } = journey;
  const route = shortestRoute(journey);
  expect(route?.rule.moves ?? null).toBe(plainDistance(board, from, to));
  if (!route) return;
  expect(routeEnd(route)).toEqual({ x: to.x, y: to.y });
  expect(from.x + route.rule.minX).toBeGreaterThanOrEqual(low.x);
  expect(from.y + route.rule.minY).toBeGreaterThanOrEqual(low.y);
  expect(from.x + route.rule.maxX).toBeLessThanOrEqual(high.x);
  expect(from.y + route.rule.maxY).toBeLessThanOrEqual(high.y);
  expect(countRules(route.rule)).toBeLessThan(150);
}

function forRandomEnds(low, high, check) {
  const between = (min, max) => fc.oneof(fc.integer({ min, max }), fc.constantFrom(min, max));
  const square = fc.record({ x: between(low.x, high.x), y: between(low.y, high.y) });
  fc.assert(fc.property(square, square, check), { seed: 3, numRuns: 500 });
}

test.each([1, 2, 3, 4, 5, 1000, MAX_SIDE])(
  "on a board %i by 10^9, either way round, a route is a small formula that stays on the board",
  (side) => {
    for (const board of [rectangle(side, MAX_SIDE), rectangle(MAX_SIDE, side)]) {
      const corner = { x: board.width, y: board.height };
      forRandomEnds(A1, corner, (from, to) => expectSmallFormula({ board, from, to }, A1, corner));
    }
  },
);

test("on the infinite board, a route is a small formula whose coordinates fit 32 bits", () => {
  const diagonal = (x) => ({ x, y: x });
  for (const reach of [5, MAX_SIDE]) {
    forRandomEnds(diagonal(-reach), diagonal(reach), (from, to) =>
      expectSmallFormula(
        { board: INFINITE, from, to },
        diagonal(-(2 ** 31)),
        diagonal(2 ** 31 - 1),
      ),
    );
  }
});

test("later journeys on a board pay for the squares that they visit, not for the board", () => {
  const board = withBlocked(300, 300, (x, y) => x === 150 && y === 150);
  const monitor = new Monitor();
  const limits = { ...DEFAULT_CORE_LIMITS, monitor };
  for (let x = 2; x <= 50; x++)
    shortestRoute({ board, from: { x: 1, y: 1 }, to: { x, y: 9 } }, limits);
  expect(monitor.work).toBeGreaterThan(300 * 300);
  expect(monitor.work).toBeLessThan(2 * 300 * 300);
});
