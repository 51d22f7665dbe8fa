import { afterEach, expect, test, vi } from "vitest";
import { countTours } from "../../../src/core/knight/count/count.js";
import { Monitor } from "../../../src/core/knight/monitor.js";
import { solveTour } from "../../../src/core/knight/solvers/solve.js";
import { boardWithout, scatteredBoard } from "../../support/holey-boards.js";
import { tourRequest } from "../../support/tour-requests.js";

const limit = (timeLimitSeconds) => ({ timeLimitSeconds, memoryMb: 2048 });
const on = (board, rest) => tourRequest(board.width, board.height, { board, ...rest });
/** Pairs of holes side by side: too many for the method that looks only near the holes. */
const MANY = Array.from({ length: 100 }, (_, i) => 6050 + 600 * (i >> 1) + (i & 1));

afterEach(() => vi.restoreAllMocks());

/** Runs with a clock that ends after `allowed` units of work. Gives the outcome and all the work. */
function withWorkClock(allowed, solve, request) {
  let work = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (work > allowed ? 2000 : 0));
  const { count } = Monitor.prototype;
  Monitor.prototype.count = function (more) {
    work += more;
    count.call(this, more);
  };
  try {
    return { outcome: solve(request, limit(1)).outcome, work };
  } finally {
    Monitor.prototype.count = count;
  }
}

test("with no time, a proof that needs a pass over a large board is not begun", () => {
  const shutInCorner = on(boardWithout(300, 300, [302, 601, 5000, 5002, ...MANY]));
  expect(solveTour(shutInCorner, limit(60)).reason).toContain("a1");
  expect(solveTour(shutInCorner, limit(0)).outcome).toBe("UNDECIDED");
  expect(countTours(shutInCorner, limit(0)).outcome).toBe("UNDECIDED");
});

test("with no time, a plain board's proofs still answer", () => {
  const odd = tourRequest(1999, 1999, { closed: true, strategy: "WARNSDORFF" });
  expect(solveTour(odd, limit(0)).outcome).toBe("IMPOSSIBLE");
  expect(countTours(odd, limit(0)).directed).toBe(0n);
});

test.each([
  ["AUTO", solveTour, 200],
  ["WARNSDORFF", solveTour, 200],
  ["AUTO", countTours, 5],
])("stage by stage, case %# stops within a pass of its deadline", (strategy, solve, width) => {
  const squares = 40_000;
  const request = on(
    boardWithout(width, squares / width, solve === solveTour ? MANY : [5000, 5001]),
    { strategy },
  );
  for (let allowed = 0; allowed <= 8 * squares; allowed += squares) {
    const { outcome, work } = withWorkClock(allowed, solve, request);
    expect(outcome).toBe("UNDECIDED");
    expect(work).toBeLessThan(allowed + 2.1 * squares);
  }
});

test.each([
  ["a holey 8×8", solveTour, on(boardWithout(8, 8, [27, 28]))],
  ["a holey 30×30", solveTour, on(scatteredBoard(30, 30, 0.05, 1))],
  ["a hint", solveTour, tourRequest(8, 8, { start: "a1", prefix: Uint8Array.of(0, 1) })],
  ["a 5×5 count", countTours, tourRequest(5, 5)],
])("%s is answered within 100,000 units of work", (_, solve, request) => {
  expect(withWorkClock(100_000, solve, request).outcome).toMatch(/FOUND|COUNTED/);
});
