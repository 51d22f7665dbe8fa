import { describe, expect, test } from "vitest";
import { INFINITE, MAX_SIDE, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import {
  countShortestRoutes,
  listShortestRoutes,
} from "../../../../src/core/knight/distance/count.js";
import { readJourney } from "../../../../src/core/knight/distance/journey.js";
import { distanceGrid } from "../../../../src/core/knight/distance/map.js";
import { fewestMovesForPairs } from "../../../../src/core/knight/distance/pairs.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeEnd, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { around, awkwardBoard, JUMPS, ring, searchFrom, shifted } from "./sparse-boards.js";
import { makesJourney } from "./support.js";

const LOWERED = { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: 0, MAX_SPARSE_HOLES: 10_000 };
const A1 = { x: 1, y: 1 };

function gridOf({ x, y, width, height }, distanceTo) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      distanceTo({ x: x + column, y: y + height - 1 - row }),
    ),
  );
}

/** Whether a route lands on a square. It opens only the rules whose boxes hold the square. */
function landsOn({ start, rule }, square) {
  const [x, y] = [square.x - start.x, square.y - start.y];
  if (x < rule.minX || x > rule.maxX || y < rule.minY || y > rule.maxY) return false;
  if (rule.depth === 0)
    return squaresFrom({ start, rule }, 1, rule.moves + 1).some(
      (each) => each.x === square.x && each.y === square.y,
    );
  let next = start;
  return rule.parts.some((part) => {
    const route = { start: next, rule: part };
    next = routeEnd(route);
    return landsOn(route, square);
  });
}

/** Checks the distance, and that the route is as long, stays on the board and avoids every hole. */
function expectJourney({ size, holes, from, to }, moves) {
  const journey = { board: withHoles(size, holes), from, to };
  expect(fewestMoves(journey)).toBe(moves);
  const route = shortestRoute(journey);
  expect(route?.rule.moves ?? null).toBe(moves);
  if (!route) return;
  expect(routeEnd(route)).toEqual(to);
  expect(holes.filter((hole) => landsOn(route, hole))).toEqual([]);
  if (size.infinite) return;
  const { minX, maxX, minY, maxY } = route.rule;
  expect(Math.min(from.x + minX, from.y + minY)).toBeGreaterThanOrEqual(1);
  expect(Math.max(from.x + maxX - size.width, from.y + maxY - size.height)).toBeLessThanOrEqual(0);
}

describe("with the size threshold lowered", () => {
  test("distances and routes equal breadth-first search on 3,000 boards", () => {
    let [detours, cutOff] = [0, 0];
    for (let seed = 0; seed < 3000; seed++) {
      const { board, holes, from, to } = awkwardBoard(seed);
      const journey = { board, from, to };
      const moves = searchFrom(board, holes, from)(to);
      expect(fewestMoves(journey, LOWERED), `seed ${seed}`).toBe(moves);
      const route = shortestRoute(journey, LOWERED);
      expect(
        moves === null ? route === null : makesJourney(route, journey, moves),
        `seed ${seed}`,
      ).toBe(true);
      const plain = fewestMoves({ ...journey, board: rectangle(board.width, board.height) });
      if (moves === null && plain !== null) cutOff++;
      else if (moves !== plain) detours++;
    }
    expect(Math.min(detours, cutOff)).toBeGreaterThan(200);
  }, 60_000);

  test("whole maps, windows and pairs equal it too", () => {
    for (let seed = 3000; seed < 3300; seed++) {
      const { board, holes, from, to, anywhere } = awkwardBoard(seed);
      const { width, height } = board;
      const distanceTo = searchFrom(board, holes, from);
      const part = {
        ...to,
        width: Math.min(9, width - to.x + 1),
        height: Math.min(7, height - to.y + 1),
      };
      for (const window of [{ ...A1, width, height }, part]) {
        expect(distanceGrid(board, from, window, LOWERED).join(";"), `seed ${seed}`).toBe(
          gridOf(window, distanceTo).join(";"),
        );
      }
      const others = Array.from({ length: 8 }, anywhere);
      const pairs = [{ from: to, to: from }, ...others.map((other) => ({ from, to: other }))];
      expect(
        fewestMovesForPairs({ board: { width, height, blocked: holes }, pairs }, LOWERED),
        `seed ${seed}`,
      ).toEqual([to, ...others].map(distanceTo));
    }
  }, 60_000);

  test("counts and lists equal those of a board that is held in memory", () => {
    for (let seed = 4000; seed < 4400; seed++) {
      const { board, from, to } = awkwardBoard(seed);
      const journey = { board, from, to };
      expect(countShortestRoutes(journey, LOWERED), `seed ${seed}`).toBe(
        countShortestRoutes(journey),
      );
      expect(listShortestRoutes(journey, 3, LOWERED)).toEqual(listShortestRoutes(journey, 3));
    }
  }, 60_000);
});

test("the infinite board equals a search of a board with room round the holes", () => {
  for (let seed = 0; seed < 400; seed += 2) {
    const { board, holes, from, to } = awkwardBoard(2 * seed + (seed % 4) / 2);
    const inside = (square) => shifted(square, 8, 8);
    const roomy = rectangle(board.width + 16, board.height + 16);
    const moves = searchFrom(roomy, holes.map(inside), inside(from))(inside(to));
    const out = (square) => shifted(square, -MAX_SIDE, -40);
    expectJourney({ size: INFINITE, holes: holes.map(out), from: out(from), to: out(to) }, moves);
  }
}, 60_000);

/**
 * Ends that lie a number of periods apart, each two moves long, with holes placed by the ends and the
 * middle. Once these are well apart, each further period adds two moves.
 */
function stretched([dx, dy], periods, margin, holesAt) {
  const from = shifted(A1, margin, margin);
  const [middle, to] = [periods / 2, periods].map((n) => shifted(from, n * dx, n * dy));
  const size = rectangle(to.x + margin, Math.max(to.y + margin, 3));
  const isOn = ({ x, y }) => x >= 1 && x <= size.width && y >= 1 && y <= size.height;
  return { size, from, to, holes: holesAt(from, middle, to).filter(isOn) };
}

const crowd = (centre, seed) => {
  const random = createRandom(seed);
  return around(centre, 9, () => random() % 100 < 55);
};
const cup = (centre, opening) => ring(centre, 12).filter(({ x }) => (x - centre.x) * opening < 11);

describe.each([
  ["a knight's line", [4, 2], 20],
  ["a knight's line from corner to corner", [2, 4], 0],
  ["a diagonal", [3, 3], 20],
  ["a diagonal from corner to corner", [3, 3], 0],
  ["a row of a board 41 high", [4, 0], 20],
  ["a row of a board 5 high", [4, 0], 2],
  ["the edge of a board 3 high", [4, 0], 0],
])("along %s, on a side of 10^9", (_, period, margin) => {
  test.each([
    ["one hole half way", (_, middle) => [middle]],
    [
      "holes beside both ends",
      (from, _, to) => [shifted(from, 2, 1), shifted(to, -1, -2), shifted(to, -2, -1)],
    ],
    ["crowds round both ends", (from, _, to) => [...crowd(from, 1), ...crowd(to, 2)]],
    ["crowds round both ends and half way", (...centres) => centres.flatMap(crowd)],
    ["each end in a cup that faces away", (from, _, to) => [...cup(from, -1), ...cup(to, 1)]],
    ["a wall half way", (_, middle) => around(middle, 15, (dx) => dx === 1 || dx === 2)],
    ["the start walled in", (from) => ring(from, 9)],
    ["the end walled in", (_, __, to) => ring(to, 9)],
  ])("%s", (_, holesAt) => {
    const [few, many] = [100, 249_999_980];
    const small = stretched(period, few, margin, holesAt);
    const distanceTo = searchFrom(small.size, small.holes, small.from);
    const grown = (moves) => (moves === null ? null : moves + 2 * (many - few));
    const huge = stretched(period, many, margin, holesAt);
    expectJourney(huge, grown(distanceTo(small.to)));

    const windowAt = (to) => ({ ...shifted(to, -5, 0), width: 6, height: 1 + margin });
    expect(distanceGrid(withHoles(huge.size, huge.holes), huge.from, windowAt(huge.to))).toEqual(
      gridOf(windowAt(small.to), (square) => grown(distanceTo(square))),
    );
  });
});

describe("on 10^9×10^9", () => {
  const size = rectangle(MAX_SIDE, MAX_SIDE);
  const corner = { x: MAX_SIDE, y: MAX_SIDE };
  const random = createRandom(17);
  const scattered = (count) =>
    Array.from({ length: count }, () => ({
      x: 1 + (random() % MAX_SIDE),
      y: 1 + (random() % MAX_SIDE),
    }));

  test("1,000 scattered holes leave the diagonal at two moves for three squares", () => {
    expectJourney({ size, holes: scattered(1000), from: A1, to: corner }, 666_666_666);
  });

  test("1,000 holes on the only straight route cost one detour", () => {
    const holes = Array.from({ length: 1000 }, (_, i) =>
      shifted(A1, 800_000 * (i + 1), 400_000 * (i + 1)),
    );
    const to = shifted(A1, 900_000_000, 450_000_000);
    expectJourney({ size, holes, from: A1, to }, 450_000_002);
  });

  test("a corner of 55,000 squares is walled off", () => {
    const holes = around(
      A1,
      333,
      (dx, dy) => dx >= 0 && dy >= 0 && dx + dy > 330 && dx + dy <= 333,
    );
    expectJourney({ size, holes, from: A1, to: corner }, null);
    expectJourney({ size, holes, from: corner, to: A1 }, null);
  });

  test("an end with no move is found among scattered holes", () => {
    const to = { x: 700_000_000, y: 123_456_789 };
    const holes = [...JUMPS.map(([dx, dy]) => shifted(to, dx, dy)), ...scattered(992)];
    expectJourney({ size, holes, from: A1, to }, null);
    expectJourney({ size, holes, from: to, to: A1 }, null);
  });

  test("near ends go round a wall of 1,000 holes, and their routes are counted", () => {
    const wallAt = (centre) => around(centre, 249, (dx) => dx === 1 || dx === 2);
    const centre = { x: 300, y: 300 };
    const small = {
      board: withHoles(rectangle(600, 600), wallAt(centre)),
      from: centre,
      to: shifted(centre, 3, 0),
    };
    const from = { x: 900_000_000, y: 500_000_000 };
    const huge = { size, holes: wallAt(from), from, to: shifted(from, 3, 0) };
    expectJourney(huge, searchFrom(small.board, wallAt(centre), centre)(small.to));
    expect(countShortestRoutes({ ...huge, board: withHoles(size, huge.holes) })).toBe(
      countShortestRoutes(small),
    );
  });

  test("routes that are too long to count are refused", () => {
    expect(() =>
      countShortestRoutes({ board: withHoles(size, [{ x: 2, y: 3 }]), from: A1, to: corner }),
    ).toThrow("take 666,666,666 moves, too many to count or list");
  });
});

test("a route crosses the whole infinite board, and a hole on its line costs two moves", () => {
  const [from, to] = [-1, 1].map((sign) => ({ x: sign * MAX_SIDE, y: (sign * MAX_SIDE) / 2 }));
  expectJourney({ size: INFINITE, holes: [{ x: 0, y: 0 }], from, to }, MAX_SIDE + 2);
});

test.each([2, 3, 4, 7, 20])(
  "holes scattered along %i×10^9 cost what they do closer together",
  (width) => {
    const journeyWith = (gap) => {
      const random = createRandom(width);
      // On the strip, only the other colour is blocked, or there would be no route.
      const holes = Array.from({ length: 999 }, (_, i) => ({
        x: width === 2 ? 2 : 1 + (random() % width),
        y: gap * (i + 1) + (width === 2 ? 1 : random() % 4),
      }));
      return {
        size: rectangle(width, 1000 * gap - 3),
        holes,
        from: A1,
        to: { x: 1, y: 1000 * gap - 3 },
      };
    };
    const { size, holes, to } = journeyWith(100);
    expectJourney(journeyWith(1e6), searchFrom(size, holes, A1)(to) + 500 * (1e6 - 100));
  },
);

test("the infinite board takes a limited number of holes, and none on the start", () => {
  const read = (blocked) => () =>
    readJourney(
      { board: { infinite: true, blocked }, from: [0, 0], to: [5, 5] },
      DEFAULT_CORE_LIMITS,
    );
  expect(read([[0, 0]])).toThrow("in `from` is blocked: choose a free square.");
  expect(read(Array.from({ length: 1001 }, (_, i) => [-i, 9]))).toThrow(
    "1,001 squares of the infinite board are blocked, and it may have 1,000 such squares at most: use fewer, or a board of up to 4,000,000 squares.",
  );
});

test("a board that fits in memory is searched only when its holes make that cheaper", () => {
  const size = rectangle(400, 400);
  const [from, to] = [
    { x: 200, y: 200 },
    { x: 400, y: 300 },
  ];
  const workAmong = (holes) => {
    const monitor = new Monitor();
    const limits = { ...DEFAULT_CORE_LIMITS, monitor };
    const board = withHoles(size, holes);
    const distanceTo = searchFrom(size, holes, from);
    expect(fewestMoves({ board, from, to }, limits)).toBe(distanceTo(to));
    const window = { x: 390, y: 295, width: 9, height: 9 };
    expect(distanceGrid(board, from, window, limits)).toEqual(gridOf(window, distanceTo));
    return monitor.work / (2 * 400 * 400);
  };
  expect(workAmong([shifted(from, 2, 1)])).toBeLessThan(0.1);
  const behindWall = workAmong(around(from, 39, (dx) => dx === 1 || dx === 2));
  expect(behindWall).toBeGreaterThan(1);
  expect(behindWall).toBeLessThan(1.26);
});

test("hundreds of detours in a row are refused, and not guessed at", () => {
  const holes = Array.from({ length: 1000 }, (_, i) => ({ x: 2, y: 90_000 * (i + 1) + (i % 4) }));
  const board = withHoles(rectangle(3, MAX_SIDE), holes);
  expect(() => fewestMoves({ board, from: A1, to: { x: 1, y: MAX_SIDE } })).toThrow(
    expect.objectContaining({
      code: "LIMIT_EXCEEDED",
      message:
        "Finding the fewest moves to or from a1000000000 takes too long a search, as the routes make long detours and pass many blocked squares: block fewer squares, or use a smaller board.",
    }),
  );
}, 60_000);
