import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT, moveByOffset } from "../../../../src/core/knight/board/piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeLength, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";
import { isTourFor } from "../../../support/brute-force.js";
import { randomWalkBoard } from "../../../support/holey-boards.js";
import { ARRANGEMENTS, crowdedRequest, sparseBoard } from "../../../support/sparse-boards.js";
import { tourRequest } from "../../../support/tour-requests.js";

const IN_TIME = { timeLimitSeconds: 100 };
/** Every board with holes then counts as huge. */
const AS_HUGE = { ...IN_TIME, limits: { ...DEFAULT_CORE_LIMITS, MAX_SEARCH_SQUARES: 1 } };
const squaresOf = (route) => squaresFrom(route, 1, routeLength(route));
const ask = (input, options = IN_TIME) =>
  solveAndVerify(readTourRequest(input, DEFAULT_CORE_LIMITS), options);

test("on boards that can be written out, a tour is a tour and a proof agrees with the whole board's", () => {
  const random = createRandom(1);
  const seen = { FOUND: 0, IMPOSSIBLE: 0, UNDECIDED: 0 };
  for (let trial = 0; trial < 300; trial++) {
    const request = crowdedRequest(
      random,
      trial % 4 ? 20 + (random() % 40) : 1 + (random() % 12),
      70,
    );
    const answer = solveAndVerify(request, AS_HUGE);
    seen[answer.outcome]++;
    if (answer.outcome === "FOUND") expect(isTourFor(request, squaresOf(answer.route))).toBe(true);
    else expect(solveTour(request, IN_TIME).outcome, `trial ${trial}`).toBe("IMPOSSIBLE");
  }
  expect(Math.min(seen.FOUND, seen.IMPOSSIBLE)).toBeGreaterThan(80);
  expect(seen.UNDECIDED).toBeLessThan(10);
});

test("no board with a planted tour is IMPOSSIBLE", () => {
  const random = createRandom(2);
  let found = 0;
  for (let seed = 0; seed < 150; seed++) {
    const [width, height] = [3 + (random() % 40), 20 + (random() % 30)];
    let planted = randomWalkBoard(width, height, seed);
    if (seed % 2 === 0) {
      // What is left of a whole tour without its first and last steps.
      const whole = squaresOf(solveTour(tourRequest(width, height, { seed }), IN_TIME).route);
      const [first, last] = [random() % 25, whole.length - (random() % 25)];
      const holes = [...whole.slice(0, first), ...whole.slice(last)];
      const board = withHoles(rectangle(width, height), holes);
      planted = { board, start: whole[first], end: whole[last - 1] };
    }
    const ends = [{}, { start: planted.start }, { end: planted.end }, planted][random() % 4];
    const request = { ...tourRequest(width, height, { seed }), ...ends, board: planted.board };
    const { outcome } = solveAndVerify(request, AS_HUGE);
    expect(outcome, `seed ${seed}`).not.toBe("IMPOSSIBLE");
    found += +(outcome === "FOUND");
  }
  expect(found).toBeGreaterThan(140);
});

test.each(Object.keys(ARRANGEMENTS))(
  "huge boards with holes %s get verified tours",
  (arrangement) => {
    const random = createRandom(arrangement.length);
    const cases = [
      [1e9, 1e6, 0, { closed: true, start: { x: 77_777_777, y: 4321 } }],
      [2001, 2001, 0, { closed: true, end: { x: 1000, y: 999 } }],
      [333_333, 77_777, 1, {}],
      [150, 1e9, -1, { start: { x: 75, y: 500_000_000 }, end: { x: 21, y: 12_345_678 } }],
    ];
    for (const [width, height, surplus, terms] of cases) {
      const board = sparseBoard(random, width, height, 24, arrangement, surplus);
      const request = { ...tourRequest(width, height), board, ...terms };
      expect(solveAndVerify(request, IN_TIME), `${width}×${height}`).toMatchObject({
        outcome: "FOUND",
      });
    }
  },
);

test("a thick diagonal wall is given room for the colours on its two sides to even out", () => {
  const blocked = Array.from({ length: 960 }, (_, i) => [
    370_000_000 + (i >> 2) + (i % 4),
    610_000 + (i >> 2),
  ]);
  expect(ask({ board: { width: 1e9, height: 1e6, blocked }, closed: true }).outcome).toBe("FOUND");
}, 60_000);

test.each([false, true])("a long game on a huge board is finished (closed: %s)", (closed) => {
  const line = Array.from({ length: 400 }, (_, i) => [5000 + 2 * i, 7000 + i]);
  const { route } = ask({ board: { width: 1e6 }, prefix: line, closed });
  expect(squaresFrom(route, 1, 400).map(({ x, y }) => [x, y])).toEqual(line);
  expect(routeLength(route)).toBe(1e12);
  if (closed) expect(moveByOffset(KNIGHT, route.rule.dx, route.rule.dy)).not.toBe(-1);
});

test("free ends go to the squares that have only one move", () => {
  const { route } = ask({ board: { width: 1e6, blocked: ["b3", [1e6 - 1, 1e6 - 2], [500, 500]] } });
  const ends = [route.start, squaresFrom(route, routeLength(route), 1)[0]];
  expect(ends.sort((a, b) => a.x - b.x)).toEqual([
    { x: 1, y: 1 },
    { x: 1e6, y: 1e6 },
  ]);
});

const ring = (x, y) =>
  [1, -1].flatMap((a) =>
    [2, -2].flatMap((b) => [
      [x + a, y + b],
      [x + b, y + a],
    ]),
  );
/** Lone holes of the colour of a1, or of the other. */
const lone = (count, sign) =>
  Array.from({ length: count }, (_, i) => [9000 + 100 * i, sign > 0 ? 9000 : 9001]);
const wall = [10, 11].flatMap((x) => Array.from({ length: 20 }, (_, i) => [x, i + 1]));

test.each([
  [{ blocked: lone(2, 1) }, false, /499,999,999,999,998 dark and 500,000,000,000,000 light/],
  [
    { blocked: [...ring(5e8, 5e5), ...lone(8, 1)] },
    false,
    /no move leads to or from \[500000000, 500000\]/,
  ],
  [{ blocked: ["b3", ...lone(1, 1)] }, true, /a1 has only one move \(b3 is blocked\)/],
  [{ height: 20, blocked: wall }, false, /cannot be reached from a1/],
  // a1 and d4 are left with just b3 and c2.
  [
    { blocked: ["b5", "c6", "e6", "f5", "f3", "e2", ...lone(6, 1)] },
    true,
    /a1 and d4 must use every move they have.*loop of only 4/,
  ],
])("a proof looks only near the holes: %#", (shape, closed, reason) => {
  const answer = ask({ board: { width: 1e9, height: 1e6, ...shape }, closed });
  expect(answer).toEqual({ outcome: "IMPOSSIBLE", reason: expect.stringMatching(reason) });
});

test("a stranded square is noticed among more clumps than a model can hold", () => {
  const clumps = Array.from({ length: 120 * 8 }, (_, i) => {
    const along = 10_000 + 1000 * (i >> 3) + 3 * (i % 8);
    return [along, along + (i % 2)];
  });
  const stranding = [-2, 2, -1, 1].map((dx) => [5e8 + dx, 4 - Math.abs(dx)]);
  const blocked = [...clumps, ...stranding, ...lone(4, -1)];
  expect(ask({ board: { width: 1e9, height: 1e6, blocked } })).toEqual({
    outcome: "IMPOSSIBLE",
    reason: expect.stringContaining("no move leads to or from [500000000, 1]"),
  });
});

test("a board too narrow for its colours is UNDECIDED, with that reason", () => {
  const blocked = [1, 2].flatMap((x) =>
    Array.from({ length: 12 }, (_, i) => [x, 4e8 * x + 100 * i]),
  );
  expect(ask({ board: { width: 6, height: 1e9, blocked } })).toEqual({
    outcome: "UNDECIDED",
    reason: expect.stringMatching(/too narrow or too crowded/),
  });
});

test("a huge board heeds the time limit, and its tour depends on the seed alone", () => {
  const board = sparseBoard(createRandom(3), 1e7, 1e7, 6, "scattered");
  const request = { ...tourRequest(1e7, 1e7), board };
  expect(solveTour(request, { timeLimitSeconds: 1e-6 }).reason).toMatch(/time limit/);
  const [one, same, other] = [0, 0, 1].map(
    (seed) => solveAndVerify({ ...request, seed }, IN_TIME).formula,
  );
  expect([same === one, other === one]).toEqual([true, false]);
});

test.each([
  [{ strategy: "WARNSDORFF" }, /with the strategy WARNSDORFF it may have 4,000,000/],
  [{ minimize: "TURNS" }, /`minimize` on more than/],
  [
    { prefix: Array.from({ length: 1000 }, (_, i) => [5 + 2 * i, 5 + i]) },
    /1,001 are blocked or played/,
  ],
])("what a huge board with a hole cannot have is refused: %#", (input, message) => {
  expect(() => ask({ board: { width: 3001, blocked: ["a1"] }, ...input })).toThrow(message);
});
