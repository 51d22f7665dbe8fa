import { afterEach, expect, test, vi } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { routeLength } from "../../../../src/core/knight/route/route.js";
import { solveTour, takesAnySize } from "../../../../src/core/knight/solvers/solve.js";
import { freeSquares } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { decide, tourRequest } from "../../../support/tour-requests.js";

const STRATEGIES = ["AUTO", "WARNSDORFF", "BACKTRACKING"];

afterEach(() => vi.restoreAllMocks());

// Requests that other knight programs got wrong, with the answers of a depth-first search.
test.each([
  [5, 5, { start: [2, 5] }, false],
  [6, 6, { start: [1, 6] }, true],
  [6, 6, { start: [1, 6], closed: true }, true],
  [1, 1, {}, true],
  [3, 2, {}, false],
  [8, 8, { start: [1, 1], end: [8, 8] }, false],
])("every strategy knows whether %i×%i with %j has a tour", (width, height, options, exists) => {
  for (const strategy of STRATEGIES) {
    expect(decide(tourRequest(width, height, { ...options, strategy })) !== null).toBe(exists);
  }
});

// Counts from a depth-first search.
test.each([
  [6, 6, 36],
  [4, 6, 12],
  [8, 6, 48],
])("AUTO tours %i×%i from %i starts", (width, height, count) => {
  const starts = freeSquares(rectangle(width, height));
  expect(starts.filter((start) => decide(tourRequest(width, height, { start })))).toHaveLength(
    count,
  );
});

test.each(["AUTO", "WARNSDORFF"])("%s tours 41×41 from a corner", (strategy) => {
  expect(decide(tourRequest(41, 41, { start: [1, 41], strategy }))).toHaveLength(41 * 41);
});

test("AUTO tours 10^15 squares", () => {
  const answer = solveTour(tourRequest(1e9, 1e6), { timeLimitSeconds: 60 });
  expect(routeLength(answer.route)).toBe(1e15);
});

test("a reason needs no search, even under a search strategy on a vast board", () => {
  const request = tourRequest(4, 1e9, { closed: true, strategy: "BACKTRACKING" });
  expect(solveTour(request, { timeLimitSeconds: 0 }).outcome).toBe("IMPOSSIBLE");
});

test("a finished search says what it ruled out", () => {
  expect(
    solveTour(tourRequest(3, 7, { start: "a1", end: "a3", strategy: "WARNSDORFF" }), {
      timeLimitSeconds: 60,
    }),
  ).toEqual({
    outcome: "IMPOSSIBLE",
    reason: "A complete search ruled out every route: this 3×7 board has no tour from a1 to a3.",
  });
});

test.each([
  [300, "WARNSDORFF", "the strategy AUTO"],
  [5, "BACKTRACKING", "the strategy AUTO"],
  [50, "AUTO", "another seed"],
])("out of time at width %i, %s is undecided and suggests %s", (width, strategy, remedy) => {
  const board = boardWithout(width, 10_000, [0]);
  expect(
    solveTour(tourRequest(width, 10_000, { strategy, board }), { timeLimitSeconds: 0.0001 }),
  ).toEqual({
    outcome: "UNDECIDED",
    reason: `The search reached its time limit of 0.0001 seconds with neither a tour nor a proof that there is none: try ${remedy} or a larger \`timeLimitSeconds\`.`,
  });
});

test("on a slow machine a search reports rising progress and finds the same tour", () => {
  const request = tourRequest(100, 100, { strategy: "WARNSDORFF" });
  const usual = solveTour(request, { timeLimitSeconds: 60 });
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 200));
  const reports = [];
  const slow = solveTour(request, {
    timeLimitSeconds: 60,
    onProgress: (part) => reports.push(part),
  });
  expect(slow).toEqual(usual);
  expect(reports.length).toBeGreaterThan(5);
  expect(reports.every((part, i) => part > (reports[i - 1] ?? 0) && part <= 1)).toBe(true);
});

test("constructions and instant proofs are quick, and searches are not", () => {
  const holed = boardWithout(8, 8, [0, 1]);
  expect(takesAnySize(tourRequest(6, 1e9))).toBe(true);
  expect(takesAnySize(tourRequest(7, 7, { closed: true, strategy: "BACKTRACKING" }))).toBe(true);
  expect(takesAnySize(tourRequest(8, 8, { strategy: "WARNSDORFF" }))).toBe(false);
  expect(takesAnySize(tourRequest(5, 1e9))).toBe(true);
  expect(takesAnySize(tourRequest(8, 8, { start: "a1", prefix: Uint8Array.of() }))).toBe(true);
  expect(takesAnySize(tourRequest(8, 8, { start: "a1", prefix: Uint8Array.of(0) }))).toBe(false);
  expect(takesAnySize(tourRequest(8, 8, { board: holed }))).toBe(false);
});
