import { describe, expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { afterMove, isMove, KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import TOUR_ENDS from "../../../reference/tour-ends.json" with { type: "json" };
import { firstTour, freeSquares, prefixOf, randomWalk } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { decide, tourRequest } from "../../../support/tour-requests.js";

const STRATEGIES = ["AUTO", "WARNSDORFF", "BACKTRACKING"];

/** A board that blocks all that a random walk missed, with that walk, which is a tour of it. */
function walkedBoard(random, width, height, maxLength) {
  const free = new Set(freeSquares(rectangle(width, height)).map(({ x, y }) => `${x},${y}`));
  const walk = [];
  let options = [{ x: 1 + (random() % width), y: 1 + (random() % height) }];
  while (options.length > 0 && walk.length < maxLength) {
    const square = options[random() % options.length];
    walk.push(square);
    free.delete(`${square.x},${square.y}`);
    options = Array.from({ length: 8 }, (_, move) => afterMove(KNIGHT, square, move)).filter(
      ({ x, y }) => free.has(`${x},${y}`),
    );
  }
  const blocked = Uint32Array.from(free, (key) => {
    const [x, y] = key.split(",").map(Number);
    return (y - 1) * width + x - 1;
  });
  return { board: boardWithout(width, height, blocked), walk };
}

function walkedSmallBoard(random) {
  return walkedBoard(random, 2 + (random() % 5), 3 + (random() % 4), 18).board;
}

function scatteredBoard(random) {
  const [width, height] = [3 + (random() % 3), 3 + (random() % 2)];
  const blocked = Uint32Array.from(Array(width * height).keys()).filter(() => random() % 8 === 0);
  return boardWithout(width, height, blocked);
}

/** Large enough that the search draws some conclusions late. */
function walkedLargeBoard(random) {
  return walkedBoard(random, 5, 210, 14).board;
}

test.each([
  ["small boards that a random walk covers", walkedSmallBoard, 4000],
  ["boards with scattered holes", scatteredBoard, 4000],
  ["large boards with few free squares", walkedLargeBoard, 200],
])(
  "every strategy agrees with brute force, for any ends and prefix, on %s",
  (_, makeBoard, trials) => {
    const random = createRandom(1);
    const tally = { found: 0, impossible: 0 };
    for (let seed = 0; seed < trials; seed++) {
      const board = makeBoard(random);
      const squares = freeSquares(board);
      const anyEnd = () => (random() % 2 ? squares[random() % squares.length] : undefined);
      const request = { board, closed: random() % 3 === 0, start: anyEnd(), end: anyEnd(), seed };
      if (seed % 2 === 0 && squares.length > 0) {
        // Half of the prefixes come from a tour, so that many can be finished.
        const walk = (seed % 4 === 0 && firstTour(request)) || randomWalk(random, board, 18);
        Object.assign(request, prefixOf(walk.slice(0, 1 + (random() % walk.length))));
      }
      const expected = firstTour(request);
      const label = `trial ${seed}`;
      expect(decide({ ...request, strategy: "BACKTRACKING" }), label).toEqual(expected);
      expect(decide({ ...request, strategy: "WARNSDORFF" }) === null, label).toBe(
        expected === null,
      );
      expect(decide({ ...request, strategy: "AUTO" }) === null, label).toBe(expected === null);
      tally[expected ? "found" : "impossible"]++;
    }
    expect(Math.min(tally.found, tally.impossible)).toBeGreaterThan(trials / 25);
  },
);

describe.each(STRATEGIES)("%s", (strategy) => {
  test.each(Object.keys(TOUR_ENDS))(
    "joins just the listed ends on %s, either way round",
    (size) => {
      const [width, height] = size.split("x").map(Number);
      const listed = new Set(TOUR_ENDS[size].split(" "));
      const squares = freeSquares(rectangle(width, height));
      const isListed = (a, b) => listed.has(`${squareName(a)}-${squareName(b)}`);
      const joined = (a, b) => isListed(a, b) || isListed(b, a);
      const flip = (square) => square && { x: square.y, y: square.x };
      const wrong = [];
      for (const closed of [false, true]) {
        for (const start of [undefined, ...squares]) {
          for (const end of [undefined, ...squares]) {
            const exists = (start ? [start] : squares).some((a) =>
              (end ? [end] : squares).some(
                (b) => joined(a, b) && (!closed || isMove(KNIGHT, a, b)),
              ),
            );
            const requests = [
              tourRequest(width, height, { strategy, closed, start, end }),
              tourRequest(height, width, { strategy, closed, start: flip(start), end: flip(end) }),
            ];
            wrong.push(...requests.filter((request) => (decide(request) !== null) !== exists));
          }
        }
      }
      expect(wrong.slice(0, 3)).toEqual([]);
    },
  );

  test("tours 8×8 from every start, open and closed", () => {
    for (const start of freeSquares(rectangle(8, 8))) {
      for (const closed of [false, true]) {
        expect(decide(tourRequest(8, 8, { strategy, start, closed }))).toHaveLength(64);
      }
    }
  });

  test("finds a tour between the ends of a random walk when all else is blocked", () => {
    const random = createRandom(2);
    for (let trial = 0; trial < 300; trial++) {
      const { board, walk } = walkedBoard(random, 9, 9, 81);
      for (const ends of [{}, { start: walk[0] }, { start: walk[0], end: walk.at(-1) }]) {
        expect(decide(tourRequest(9, 9, { strategy, board, ...ends }))).toHaveLength(walk.length);
      }
    }
  });
});

describe("BACKTRACKING", () => {
  const strategy = "BACKTRACKING";

  test.each([0, 99])("gives the classic 5×5 tour from c3, with seed %i", (seed) => {
    const rows = Array.from({ length: 5 }, () => []);
    for (const [step, { x, y }] of decide(
      tourRequest(5, 5, { strategy, seed, start: "c3" }),
    ).entries()) {
      rows[5 - y][x - 1] = step + 1;
    }
    expect(rows.map((row) => row.join(" ")).join(" / ")).toBe(
      "19 2 13 8 25 / 12 7 18 3 14 / 17 20 1 24 9 / 6 11 22 15 4 / 21 16 5 10 23",
    );
  });

  test.each([
    [3, 4, false],
    [7, 3, false],
    [3, 8, false],
    [4, 5, false],
    [6, 4, false],
    [5, 5, false],
    [3, 10, true],
  ])(
    "finds plain recursion's tour from every start on %i×%i (closed: %s)",
    (width, height, closed) => {
      for (const start of [undefined, ...freeSquares(rectangle(width, height))]) {
        const request = tourRequest(width, height, { strategy, start, closed });
        expect(decide(request)).toEqual(firstTour(request));
      }
    },
  );
});

describe("WARNSDORFF", () => {
  const strategy = "WARNSDORFF";

  test("tours ordinary boards with any seed: open, closed and between given ends", () => {
    const random = createRandom(3);
    for (let trial = 0; trial < 300; trial++) {
      const [width, height] = [6 + 2 * (random() % 15), 6 + (random() % 30)];
      const [y, endY] = [1 + (random() % height), 1 + (random() % height)];
      const start = { x: 1 + (random() % width), y };
      const end = { x: 1 + 2 * (random() % (width / 2)) + ((start.x + y + endY) % 2), y: endY };
      for (const options of [{ start }, { end }, { start, end }, { start, closed: true }]) {
        const request = tourRequest(width, height, { strategy, seed: random() | 0, ...options });
        expect(decide(request)).toHaveLength(width * height);
      }
    }
  });

  test.each([3, 4, 5])("tours a board %i wide and 40 high from every row", (width) => {
    for (let y = 1; y <= 40; y++) {
      expect(decide(tourRequest(width, 40, { strategy, start: [1, y] }))).toHaveLength(width * 40);
    }
  });

  test("tours 1000×1000", () => {
    expect(decide(tourRequest(1000, 1000, { strategy, start: [400, 77] })).length).toBe(1e6);
  });

  test("gives the same tour for the same seed, and others for other seeds", () => {
    const tourFor = (seed) => JSON.stringify(decide(tourRequest(12, 12, { strategy, seed })));
    expect(tourFor(5)).toBe(tourFor(5));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(tourFor)).size).toBe(8);
  });
});
