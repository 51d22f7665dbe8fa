import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT, moveByOffset } from "../../../../src/core/knight/board/piece.js";
import { MEASURES } from "../../../../src/core/knight/input.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { tourStats } from "../../../../src/core/knight/stats/stats.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";
import { drawingOf, everyTour, statsByHand } from "../../../support/drawings.js";

const solve = (request, options?) =>
  solveAndVerify(
    { closed: false, strategy: "AUTO", seed: 0, ...request },
    { timeLimitSeconds: 100, ...options },
  );
const measured = (request, measure, effort, options?) => {
  const { route } = solve({ ...request, minimize: { measure, effort } }, options);
  return tourStats(request.board, route)[measure.toLowerCase()];
};
let tours;
const published = JSON.parse(readFileSync("test/reference/published-properties.json", "utf8"));

test.each(MEASURES)("a closed tour of 8×8 gets the fewest %s that any has", (measure) => {
  const { values } = published.find(({ what }) =>
    what.startsWith(`fewest ${measure.toLowerCase()}`),
  );
  expect(measured({ board: rectangle(8, 8), closed: true }, measure, 5)).toBe(values["8x8"]);
});

test.each(MEASURES)(
  "open tours of 5×5 get the fewest %s that brute force finds, with any ends",
  (measure) => {
    const board = rectangle(5, 5);
    const [start, end] = [
      { x: 3, y: 3 },
      { x: 1, y: 1 },
    ];
    tours ??= everyTour(board).map((squares) => ({
      first: squares[0],
      last: squares[24],
      ...statsByHand(board, squares),
    }));
    const at = (a, b) => !a || (a.x === b.x && a.y === b.y);
    for (const terms of [{}, { start }, { end }, { start, end }, { symmetry: "HALF_TURN" }]) {
      const fitting = tours.filter(
        ({ first, last, symmetries }) =>
          at(terms.start, first) &&
          at(terms.end, last) &&
          (!terms.symmetry || symmetries.length > 0),
      );
      const least = Math.min(...fitting.map((stats) => stats[measure.toLowerCase()]));
      expect(measured({ board, ...terms }, measure, 2), JSON.stringify(terms)).toBe(least);
    }
  },
);

test("whatever is asked besides, a reworked tour passes the verifier and is no worse", () => {
  const random = createRandom(15);
  const below = (limit) => random() % limit;
  let reworked = 0;
  for (let round = 0; round < 1000; round++) {
    const [width, height] = round % 3 ? [3 + below(6), 3 + below(6)] : Array(2).fill(3 + below(8));
    const symmetry = [undefined, undefined, "HALF_TURN", "QUARTER_TURN", "MIRROR", "DIAGONAL"][
      below(6)
    ];
    const holes = Array.from({ length: below(3) }, () => ({
      x: 1 + below(width),
      y: 1 + below(height),
    }));
    const images = holes.map(({ x, y }) => ({
      x: width + 1 - x,
      y: symmetry === "MIRROR" ? y : height + 1 - y,
    }));
    const board = withHoles(rectangle(width, height), symmetry ? [...holes, ...images] : holes);
    const base = { board, symmetry, closed: below(2) === 0 };
    const { route } = solve(base);
    if (!route) continue;
    const squares = squaresFrom(route, 1, 100);
    const played = squares.slice(0, symmetry ? 1 : 1 + below(2) * below(squares.length));
    const prefix = Uint8Array.from(played.slice(1), ({ x, y }, i) =>
      moveByOffset(KNIGHT, x - played[i].x, y - played[i].y),
    );
    const request = {
      ...base,
      ...(below(2) && { start: squares[0], prefix }),
      ...(below(2) && { end: squares.at(-1) }),
      closed: base.closed && below(4) > 0,
    };
    expect(solve({ ...request, seed: round }).outcome).toBe("FOUND");
    if (reworked++ % 12 > 0) continue;
    const measure = MEASURES[below(2)];
    const before = tourStats(board, solve(request).route)[measure.toLowerCase()];
    expect(measured(request, measure, 0.1), JSON.stringify(request)).toBeLessThanOrEqual(before);
  }
  expect(reworked).toBeGreaterThan(150);
});

test("a large board with holes and ends is mostly straight lines", () => {
  const board = withHoles(rectangle(80, 70), [
    { x: 30, y: 20 },
    { x: 2, y: 41 },
  ]);
  const request = { board, start: { x: 20, y: 30 }, end: { x: 60, y: 1 } };
  expect(measured(request, "TURNS", 1)).toBeLessThan((80 * 70) / 4);
});

test.each([
  {},
  { closed: true, seed: 1 },
  { start: { x: 90, y: 120 }, prefix: Uint8Array.of(0, 1), seed: 2 },
])("the largest board with holes is mostly straight lines after little work: %j", (terms) => {
  const board = withHoles(rectangle(200, 200), [
    { x: 50, y: 50 },
    { x: 50, y: 51 },
  ]);
  const squares = 200 * 200;
  const turns = measured({ board, ...terms }, "TURNS", 0.02, { workLimit: 100 * squares });
  expect(turns).toBeLessThan(squares / 5);
});

test.each([1, 3])("seed %i beats the published 12n crossings on 100×100", (seed) => {
  const request = { board: rectangle(100, 100), closed: seed < 3, seed };
  expect(measured(request, "CROSSINGS", 1)).toBeLessThan(1200);
});

test("the same input, seed and effort give the same tour, with rising progress", () => {
  const request = {
    board: rectangle(10, 9),
    seed: 5,
    minimize: { measure: "CROSSINGS", effort: 1 },
  };
  // Time passes only by looks at the clock, so a report falls due on any machine.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => ++now);
  onTestFinished(() => clock.mockRestore());
  const progress = [];
  const { formula } = solve(request, { onProgress: (fraction) => progress.push(fraction) });
  expect(solve(request).formula).toBe(formula);
  expect(progress.at(-1)).toBeGreaterThan(0);
});

test("at the time limit, the best tour so far is found", () => {
  const request = { board: rectangle(20, 20), minimize: { measure: "TURNS", effort: 1000 } };
  expect(solve(request, { timeLimitSeconds: 0.3 }).outcome).toBe("FOUND");
});

test.each([
  [{ minimize: "TURNS", effort: 0 }, "`effort` is 0: use a whole number from 1 to 1,000."],
  [{ effort: 20 }, "add `minimize`"],
  [
    { minimize: "TURNS", strategy: "BACKTRACKING" },
    "the strategy BACKTRACKING and `minimize` together",
  ],
  [{ minimize: "TURNS", board: { width: 201 } }, "`minimize` on more than 40,000 free squares"],
  [
    { minimize: "TURNS", symmetry: "HALF_TURN", board: { width: 34 } },
    "`symmetry` with `minimize` on more than 1,024",
  ],
])("%j is refused", (input, message) => {
  expect(() => readTourRequest(input, DEFAULT_CORE_LIMITS)).toThrow(message);
});

test.each([
  ["closed tours of 6×6", { board: rectangle(6, 6), closed: true }, 1000, 800],
  ["open tours of 5×5", { board: rectangle(5, 5) }, 1000, 500],
  [
    "tours of 32×32 between two squares",
    { board: rectangle(32, 32), start: { x: 1, y: 1 }, end: { x: 32, y: 1 } },
    20,
    20,
  ],
])("seeds are spread over the %s", (_, request, seeds, least) => {
  const tours = Array.from({ length: seeds }, (_, seed) => solve({ ...request, seed }).route);
  expect(
    new Set(tours.map((route) => drawingOf(squaresFrom(route, 1, 1024)))).size,
  ).toBeGreaterThanOrEqual(least);
});
