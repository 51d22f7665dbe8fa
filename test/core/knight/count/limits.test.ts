import { expect, onTestFinished, test } from "vitest";
import { ExactSweep } from "../../../../dist/core/knight/count/exact/exact-sweep.js";
import { Census, Forecast } from "../../../../dist/core/knight/count/forecast.js";
import { buildGraph } from "../../../../dist/core/knight/count/graph/build.js";
import { MemoryBudget } from "../../../../dist/core/knight/count/memory-budget.js";
import { plainSum } from "../../../../dist/core/knight/count/sums/sum.js";
import { Monitor } from "../../../../dist/core/knight/monitor.js";
import { problemOf } from "../../../../dist/core/knight/problem/problem.js";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { tourRequest } from "../../../support/tour-requests.js";
import { count } from "./support.js";

const closed = (width, height, rest = {}) => tourRequest(width, height, { closed: true, ...rest });
const LARGEST = { maxSeconds: 3600, maxMemoryMb: 10_000 };

/** Replaces the clock by one that runs on counted work, so that a busy machine changes nothing. */
function useWorkClock(workPerSecond) {
  const clock = { seconds: 0 };
  const { count } = Monitor.prototype;
  const { now } = performance;
  performance.now = () => 1000 * clock.seconds;
  Monitor.prototype.count = function (work) {
    clock.seconds += work / workPerSecond;
    count.call(this, work);
  };
  onTestFinished(() => {
    performance.now = now;
    Monitor.prototype.count = count;
  });
  return clock;
}

function expectNear({ undirected, relativeError }, truth) {
  expect(undirected).toMatch(/^\d(\.\d+)?e\+\d+$/);
  expect(Math.abs(truth / Number(undirected) - 1)).toBeLessThan(4 * relativeError);
}

test("a count gives up at its time limit", () => {
  expect(count(closed(6, 6), { timeLimitSeconds: 1e-6 })).toEqual({
    outcome: "UNDECIDED",
    reason:
      "The exact count reached its time limit of 0.000001 seconds: try a smaller board. There is no estimate, as there was no time for enough runs.",
  });
});

test.each([
  ["open 8×8", tourRequest(8, 8)],
  ["closed 10×10", closed(10, 10)],
  ["open 9×9 with holes", { board: withHoles(rectangle(9, 9), [{ x: 5, y: 5 }]) }],
  ["a king's closed 16×16", { board: rectangle(16, 16, readPiece("king")), closed: true }],
])("%s ends at the first forecast, with an estimate and a remedy", (_, request) => {
  const clock = useWorkClock(2e6);
  const shown = [];
  const answer = count(
    { ...request, precision: 0.5 },
    { timeLimitSeconds: 600, onEstimate: (estimate) => shown.push(estimate) },
  );
  expect(answer.reason).toBe(
    "The exact count would need far more than its memory cap of 2,048 MB: try a narrower board.",
  );
  expect(clock.seconds).toBeLessThan(20);
  expect(answer.estimate).toEqual(shown.at(-1));
});

test.each([
  [100, " board. There is no estimate, as"],
  [2000, "squares at once, far more than fits its memory cap of 2,048 MB: try a narrower board."],
])("a side of %i ends within a minute, with no number", (side, words) => {
  const clock = useWorkClock(side * 2000);
  expect(count(closed(side, side), { ...LARGEST, timeLimitSeconds: 600 })).toEqual({
    outcome: "UNDECIDED",
    reason: expect.stringContaining(words),
  });
  expect(clock.seconds).toBeLessThan(60);
});

test("a missing estimate is put down to time only if the limit cut it short", () => {
  useWorkClock(2e4);
  const reasonAt = (timeLimitSeconds) =>
    count(closed(100, 100, { estimateOnly: true }), { ...LARGEST, timeLimitSeconds }).reason;
  expect(reasonAt(5)).toMatch(/no time for enough runs\.$/);
  expect(reasonAt(600)).toMatch(/too slow, and a larger limit would not help\.$/);
});

test("more memory is advised only if it can be had and could be enough", () => {
  useWorkClock(2e5);
  const request = closed(6, 12, { precision: 0.1 });
  const tight = { memoryMb: 6, timeLimitSeconds: 60 };
  const answer = count(request, { ...tight, ...LARGEST });
  expect(answer.reason).toMatch(/memory cap of 6 MB: a larger `memoryMb` could be enough\.$/);
  // OEIS A175881.
  expectNear(answer.estimate, 964_730_606_632_516);
  expect(count(request, tight).reason).toMatch(/6 MB: try a narrower board\.$/);
});

test("a long board ends once its pace shows that it is too slow, and time is advised likewise", () => {
  const clock = useWorkClock(2e5);
  const slow = (height, timeLimitSeconds) =>
    count(closed(5, height), { ...LARGEST, timeLimitSeconds }).reason;
  expect(slow(20_000, 600)).toMatch(/far longer than its time limit of 600 seconds: try a smaller/);
  expect(clock.seconds).toBeLessThan(60);
  expect(slow(200, 10)).toMatch(/10 seconds: .*(a larger `timeLimitSeconds` could be|too soon)/);
});

test("`estimateOnly` stops at its precision, unless the exact count comes as quickly", () => {
  const clock = useWorkClock(1e7);
  const { reason, estimate } = count(closed(8, 8, { estimateOnly: true, precision: 0.03 }));
  expect(reason).toBe("The exact count was not finished, because of `estimateOnly`.");
  // OEIS A001230 and A175881.
  expectNear(estimate, 13_267_364_410_532);
  expect(estimate.relativeError).toBeLessThanOrEqual(0.03);
  expect(clock.seconds).toBeLessThan(2.5);
  expect(count(closed(6, 12, { estimateOnly: true })).undirected).toBe(964_730_606_632_516n);
});

test("a slow exact count is finished if a fine precision would take longer still", () => {
  useWorkClock(3e5);
  const at = (precision) =>
    count(closed(6, 10, { estimateOnly: true, precision }), { timeLimitSeconds: 600 });
  expect(at(0.1).outcome).toBe("UNDECIDED");
  // OEIS A175881.
  expect(at(0.0001).undirected).toBe(239_187_240_144n);
});

test.each([
  [true, 0.002, 30, "a larger `timeLimitSeconds` could be enough"],
  [true, 0.0001, 30, "no time limit is likely to be enough for that"],
  [false, 0.005, 600, "`estimateOnly` could be enough"],
])(
  "with `estimateOnly` %s, an estimate that falls short of %d in %i seconds says what would help",
  (estimateOnly, precision, timeLimitSeconds, advice) => {
    const clock = useWorkClock(5e5);
    const { reason, estimate } = count(closed(8, 8, { estimateOnly, precision }), {
      ...LARGEST,
      timeLimitSeconds,
      memoryMb: 16,
    });
    expect(reason).toContain(`has not reached the \`precision\` of ${precision}: ${advice}.`);
    expect(estimate.relativeError).toBeGreaterThan(precision);
    expectNear(estimate, 13_267_364_410_532);
    expect(clock.seconds >= timeLimitSeconds).toBe(estimateOnly);
  },
);

// The megabytes that the exact sweep takes, and its layers in millions of states from a turn to the largest.
test.each([
  ["closed 8×8", closed(8, 8), 1020, 24, [8.9, 11.2, 13.1, 21.9, 34.9, 45.2, 58.7, 61.7, 63.2]],
  [
    "open 7×7 with a hole, whose layers grow fast,",
    { board: withHoles(rectangle(7, 7), [{ x: 1, y: 3 }]), closed: false },
    154,
    16,
    [0.43, 1.33, 4.08, 8.4],
  ],
])("%s is not given up by the forecast, at any turn", (_, request, megabytes, turn, layers) => {
  const [{ recipe }] = plainSum(problemOf(request));
  const census = new Census(buildGraph(recipe, new MemoryBudget(1e6), new Monitor()), 2 ** 27);
  census.carryOn(Number.POSITIVE_INFINITY, new Monitor());
  const forecast = new Forecast(census);
  for (const [index, millions] of layers.entries()) {
    const position = { turns: turn + index, states: 1e6 * millions };
    expect(forecast.leastBytes(position)).toBeLessThan(1e6 * megabytes);
  }
});

test("a count that takes a while shows an estimate and rising progress, and ends exactly", () => {
  useWorkClock(1e6);
  const [shares, shown] = [[], []];
  const answer = count(closed(6, 12), {
    timeLimitSeconds: 600,
    onProgress: (share) => shares.push(share),
    onEstimate: (estimate) => shown.push(estimate),
  });
  expectNear(shown.at(-1), 964_730_606_632_516);
  expect(answer.undirected).toBe(964_730_606_632_516n);
  expect(answer.estimate).toBeUndefined();
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test("the forecast keeps in step with the work on 7×8, where the share of the turns does not", () => {
  const [{ recipe }] = plainSum(problemOf(closed(7, 8)));
  const graph = buildGraph(recipe, new MemoryBudget(1e6), new Monitor());
  const census = new Census(graph, 1e8);
  census.carryOn(Number.POSITIVE_INFINITY, new Monitor());
  const forecast = new Forecast(census);
  const monitor = new Monitor();
  const sweep = new ExactSweep(1e9, monitor);
  const marks = [];
  monitor.supervised(
    () => marks.push({ ...sweep.position(), done: monitor.work }),
    () => sweep.count(graph),
  );
  const worst = (shareOf) =>
    Math.max(...marks.map((mark) => Math.abs(shareOf(mark) - mark.done / monitor.work)));
  expect(worst((mark) => forecast.share(mark))).toBeLessThan(0.15);
  expect(worst(({ turns }) => turns / graph.size)).toBeGreaterThan(0.3);
  // Its least memory must never be more than the sweep's two largest layers take.
  const most = Math.max(...marks.map(({ states }) => states));
  expect(Math.max(...marks.map((mark) => forecast.leastBytes(mark)))).toBeLessThan(16 * most);
});

test("an exact count is kept when a further question runs out of time", () => {
  useWorkClock(1e6);
  const answer = count(tourRequest(6, 6, { distinct: true, byStart: true }), {
    timeLimitSeconds: 2,
  });
  expect(answer).toMatchObject({ outcome: "COUNTED", undirected: 3_318_960n });
  expect(answer.byStart).toBeUndefined();
  expect(answer.reason).toMatch(/^The count is exact, but `byStart` reached its time limit/);
});
