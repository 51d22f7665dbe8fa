import { expect, onTestFinished, test } from "vitest";
import { ExactSweep } from "../../../../dist/core/knight/count/exact/exact-sweep.js";
import { Census, Forecast } from "../../../../dist/core/knight/count/forecast.js";
import { buildGraph } from "../../../../dist/core/knight/count/graph/build.js";
import { MemoryBudget } from "../../../../dist/core/knight/count/memory-budget.js";
import { plainSum } from "../../../../dist/core/knight/count/sums/sum.js";
import { Monitor } from "../../../../dist/core/knight/monitor.js";
import { problemOf } from "../../../../dist/core/knight/problem/problem.js";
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

test("closed 10×10 ends within a minute with an estimate, and advises no larger limit", () => {
  const clock = useWorkClock(2e5);
  const shown = [];
  const answer = count(closed(10, 10), {
    ...LARGEST,
    timeLimitSeconds: 600,
    onEstimate: (estimate) => shown.push(estimate),
  });
  expect(answer.reason).toMatch(/^The exact count would .*: try a narrower board\.$/);
  expect(clock.seconds).toBeLessThan(60);
  expect(answer.estimate).toEqual(shown.at(-1));
  expect(answer.estimate.relativeError).toBeLessThan(0.1);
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
  const tight = { memoryMb: 6, timeLimitSeconds: 60 };
  const answer = count(closed(6, 12), { ...tight, ...LARGEST });
  expect(answer.reason).toMatch(/memory cap of 6 MB: a larger `memoryMb` could be enough\.$/);
  // OEIS A175881.
  expectNear(answer.estimate, 964_730_606_632_516);
  expect(count(closed(6, 12), tight).reason).toMatch(/6 MB: try a narrower board\.$/);
});

test("a long board ends once its pace shows that it is too slow, and time is advised likewise", () => {
  const clock = useWorkClock(2e5);
  const slow = (height, timeLimitSeconds) =>
    count(closed(5, height), { ...LARGEST, timeLimitSeconds }).reason;
  expect(slow(20_000, 600)).toMatch(/far longer than its time limit of 600 seconds: try a smaller/);
  expect(clock.seconds).toBeLessThan(60);
  expect(slow(200, 10)).toMatch(/10 seconds: .*(a larger `timeLimitSeconds` could be|too soon)/);
});

test("`estimateOnly` stops at an estimate, unless the exact count comes as quickly", () => {
  useWorkClock(2e5);
  const { reason, estimate } = count(closed(8, 8, { estimateOnly: true }));
  expect(reason).toBe("The exact count was not finished, because of `estimateOnly`.");
  // OEIS A001230.
  expectNear(estimate, 13_267_364_410_532);
  expect(count(closed(6, 6, { estimateOnly: true })).undirected).toBe(9862n);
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
  expect(shares.length).toBeGreaterThan(20);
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
    timeLimitSeconds: 4,
  });
  expect(answer).toMatchObject({ outcome: "COUNTED", undirected: 3_318_960n });
  expect(answer.byStart).toBeUndefined();
  expect(answer.reason).toMatch(/^The count is exact, but `byStart` reached its time limit/);
});
