import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { freeSquareCount, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { SYMMETRIES } from "../../../../src/core/knight/input.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { findProof } from "../../../../src/core/knight/proofs/provers.js";
import { plansOf } from "../../../../src/core/knight/proofs/symmetry.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { writeFormula } from "../../../../src/core/knight/route/formula.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { withEndsAt } from "../../../../src/core/knight/route/reorder.js";
import { breakLoops } from "../../../../src/core/knight/solvers/symmetric/search.js";
import { tourStats } from "../../../../src/core/knight/stats/stats.js";
import { solveAndVerify, verified } from "../../../../src/core/knight/verify/verified.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import { everyTour, imagesOf, isMove, symmetriesByHand } from "../../../support/drawings.js";

const solve = (request) =>
  solveAndVerify({ strategy: "AUTO", seed: 0, ...request }, { timeLimitSeconds: 60 });
const read = (input) => readTourRequest(input, DEFAULT_CORE_LIMITS);
const random = createRandom(15);
const below = (limit) => random() % limit;
const same = (a, b) => !a || (a.x === b.x && a.y === b.y);

/** Holes that one of the board's turns or mirrors maps onto themselves. */
function symmetricBoard(width, height, count) {
  const size = { width, height };
  const which = width === height ? 1 + below(7) : [1, 4, 5][below(3)];
  let holes = Array.from({ length: count }, () => ({ x: 1 + below(width), y: 1 + below(height) }));
  for (let turn = 0; turn < 3; turn++) holes = [...holes, ...imagesOf(size, holes)[which].squares];
  return {
    board: withHoles(rectangle(width, height), holes),
    symmetry: imagesOf(size, [])[which].symmetry,
  };
}

/** Small boards never get as far as this search, so it is asked directly. */
function byLoopBreaking(request) {
  const monitor = new Monitor({ timeLimitSeconds: 60 });
  const routes = plansOf(request)
    .map((plan) => breakLoops(request, plan, 0, Number.POSITIVE_INFINITY, monitor))
    .filter((result) => result !== "exhausted");
  for (const route of routes) verified(withEndsAt(route, request.start, request.end), request);
  return routes.length > 0;
}

test("whether a symmetric tour exists agrees with brute force, with any holes and ends", () => {
  const plain = [
    [1, 1],
    [3, 4],
    [4, 5],
    [7, 3],
    [3, 8],
  ].map(([width, height]) => rectangle(width, height));
  const holey = Array.from(
    { length: 700 },
    () => symmetricBoard(2 + below(5), 3 + below(3), 1 + below(8)).board,
  );
  const found = Object.fromEntries(SYMMETRIES.map((name) => [name, 0]));
  for (const board of [...plain, ...holey]) {
    if (!plain.includes(board) && freeSquareCount(board) > 18) continue;
    const tours = everyTour(board).map((squares) => ({
      squares,
      has: symmetriesByHand(board, squares),
    }));
    const { squares = [] } = tours[below(tours.length || 1)] ?? {};
    for (const symmetry of SYMMETRIES) {
      for (const closed of [false, true]) {
        const [start, end] = [squares[0], squares.at(-1)];
        for (const ends of [{}, { start }, { end }, { start, end }]) {
          const exists = tours.some(
            ({ squares: all, has }) =>
              has.includes(symmetry) &&
              (!closed || isMove(all[0], all.at(-1))) &&
              same(ends.start, all[0]) &&
              same(ends.end, all.at(-1)),
          );
          const request = { board, closed, symmetry, ...ends };
          const { outcome } = solve(request);
          if (outcome !== (exists ? "FOUND" : "IMPOSSIBLE"))
            expect.fail(`${outcome}: ${JSON.stringify(request)}`);
          found[symmetry] += +exists;
          if (freeSquareCount(board) > 2 && !findProof(problemOf(request)))
            expect(byLoopBreaking(request), JSON.stringify(request)).toBe(exists);
        }
      }
    }
  }
  for (const count of Object.values(found)) expect(count).toBeGreaterThan(20);
});

const published = JSON.parse(readFileSync("test/reference/published-properties.json", "utf8"));

test.each(["MIRROR", "HALF_TURN"])(
  "closed tours with %s exist where Knuth counted any",
  (symmetry) => {
    const { values } = published.find(({ what }) => what.includes(symmetry));
    for (const [size, count] of Object.entries(values)) {
      const sides = size.split("x").map(Number);
      for (const board of [rectangle(...sides), rectangle(...sides.toReversed())]) {
        expect(solve({ board, closed: true, symmetry }).outcome, size).toBe(
          count === "0" ? "IMPOSSIBLE" : "FOUND",
        );
      }
    }
  },
);

/** From the colours and the squares that stay in place, for sides of at least 3 and 17. */
function exists(width, height, closed, symmetry) {
  const hasLoop = (width * height) % 2 === 0 && width !== 4 && height !== 4;
  if (symmetry === "HALF_TURN")
    return hasLoop || (!closed && (width % 2 === 1 || height % 2 === 1));
  if (symmetry === "MIRROR") return (width * height) % 4 === 2;
  return symmetry === "QUARTER_TURN" && width === height && width % 4 === 2;
}

test.each([
  ["middling", () => 3 + below(16), () => 20 + 4 * below(6)],
  ["thin", (rest) => 3 + ((rest + 1) % 4) + 4 * below(3), () => 4 * (8 + below(2.4e8))],
  ["huge", (rest) => 4 * (4 + below(7e6)) + rest, () => 4 * (4 + below(7e6))],
])("%s rectangles in every class of sides modulo 4 are decided", (kind, first, second) => {
  for (let rests = 0; rests < 16; rests++) {
    const sides = [first(rests % 4), second() + (rests >> 2)];
    if (rests === 10 && kind !== "thin") sides[0] = sides[1];
    const [width, height] = below(2) ? sides : sides.reverse();
    const board = rectangle(width, height);
    for (const symmetry of SYMMETRIES) {
      const closed = (width * height) % 2 === 0 && below(2) === 0;
      const start = closed ? { x: 1 + below(width), y: 1 + below(height) } : undefined;
      const answer = solve({ board, closed, start, symmetry, seed: rests });
      const expected = exists(width, height, closed, symmetry) ? "FOUND" : "IMPOSSIBLE";
      expect(answer.outcome, `${width}×${height} ${symmetry}`).toBe(expected);
      if (answer.route && kind !== "huge")
        expect(tourStats(board, answer.route).symmetries).toContain(symmetry);
    }
  }
});

test("a board of odd sides has a symmetric tour from any square of its corners' colour", () => {
  for (let i = 0; i < 12; i++) {
    const board = rectangle(13 + 2 * below(30), 13 + 2 * below(30));
    const start = { x: 1 + 2 * below(board.width >> 1), y: 1 + 2 * below(5) };
    const ends = i % 2 ? { start } : { end: { x: start.x + 1, y: board.height - 1 } };
    expect(solve({ board, closed: false, symmetry: "HALF_TURN", ...ends }).outcome).toBe("FOUND");
  }
});

test("boards of up to 1,024 squares with symmetric holes are decided", () => {
  const outcomes = Array.from({ length: 60 }, (_, i) => {
    const width = 8 + below(25);
    return solve({
      ...symmetricBoard(width, i % 2 ? width : 8 + below(25), 1 + below(4)),
      closed: i % 3 === 0,
    }).outcome;
  });
  expect(new Set(outcomes)).toEqual(new Set(["FOUND", "IMPOSSIBLE"]));
});

// The first and the last have no tour at all. An integer program agrees that the second has no symmetric one.
test.each([
  [3, 202, "2,118 1,178 3,197 1,96 3,79 2,201 2,130 2,37", "IMPOSSIBLE"],
  [
    8,
    85,
    "6,20 8,23 2,62 1,30 1,67 2,25 8,78 2,85 8,40 5,10 4,84 4,57 2,68 7,80 2,56 2,21 4,20 5,22 2,28 7,40 8,66 4,75",
    "IMPOSSIBLE",
  ],
  [4, 198, "4,130 4,99 2,52 2,41 4,80 1,12 3,129 4,71", "FOUND"],
  [3, 138, "2,44 2,31 3,79 2,67 3,51 2,59", "IMPOSSIBLE"],
])("%i×%i with the holes %s and their images is %s", (width, height, pairs, outcome) => {
  const holes = pairs.split(" ").flatMap((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return [
      { x, y },
      { x: width + 1 - x, y: height + 1 - y },
    ];
  });
  const board = withHoles(rectangle(width, height), holes);
  const request = { board, closed: true, strategy: "AUTO", seed: 0 };
  const options = { timeLimitSeconds: 60, workLimit: 3e7 };
  expect(solveAndVerify({ ...request, symmetry: "HALF_TURN" }, options).outcome).toBe(outcome);
});

test("holes that lack the symmetry are named, on a board too large to search", () => {
  const request = read({ board: { width: 50, blocked: ["a1", "b1"] }, symmetry: "HALF_TURN" });
  expect(solve(request).reason).toBe(
    "This 50×50 board has no tour with half-turn symmetry. A half turn takes a1, which is blocked, to [50, 50], which is free.",
  );
});

test.each([
  [{ strategy: "WARNSDORFF" }, "the strategy WARNSDORFF and `symmetry` together"],
  [{ prefix: ["a1", "b3"] }, "`symmetry` and `prefix` together"],
  [
    { board: { width: 50 }, start: "a1", end: "b3" },
    "`symmetry` with this `start` or `end` on more than 1,024",
  ],
  [
    { board: { width: 50, blocked: ["a1", "b1", "ax50", "aw50"] } },
    "`symmetry` with blocked squares on more",
  ],
])("%j with a symmetry is refused by name", (input, message) => {
  expect(() => read({ symmetry: "HALF_TURN", ...input })).toThrow(message);
});

test("the verifier accepts just the symmetries that a tour has", () => {
  const ring = withHoles(rectangle(3, 3), [{ x: 2, y: 2 }]);
  for (const board of [rectangle(4, 3), rectangle(7, 3), ring]) {
    for (const squares of everyTour(board).filter((_, i) => board.width < 7 || i % 4 === 0)) {
      const { start, rule } = routeThrough(KNIGHT, squares);
      const accepted = SYMMETRIES.filter(
        (symmetry) => !findTourFault({ board, start, formula: writeFormula(rule), symmetry }),
      );
      expect(accepted).toEqual(symmetriesByHand(board, squares));
    }
  }
});
