import { afterEach, expect, test, vi } from "vitest";
import { allTours, countTours, findTour, nextMoves } from "../../../src/core/index.js";

afterEach(() => vi.restoreAllMocks());

/** Time passes only by looks at the clock, so reports fall due alike on every machine. */
function hurryClock(name) {
  // A count plans by the clock, and would give up on one that ran much faster.
  const tick = name === "countTours" ? 5 : 101;
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += tick));
}

const timeLimitSeconds = 3600;
const CALLS = Object.entries({
  findTour: (more) =>
    findTour({ board: { width: 100 }, strategy: "WARNSDORFF", timeLimitSeconds, ...more }),
  countTours: (more) =>
    countTours({ board: { width: 6 }, byStart: true, timeLimitSeconds, ...more }),
  allTours: (more) => [...allTours({ board: { width: 5 }, timeLimitSeconds, ...more })],
  nextMoves: (more) => nextMoves({ board: { width: 7 }, timeLimitSeconds, ...more }),
});

test.each(CALLS)("%s reports rising fractions, and answers as it does unwatched", (name, call) => {
  const unwatched = call();
  const fractions = [];
  hurryClock(name);
  const { signal } = new AbortController();
  expect(call({ signal, onProgress: (fraction) => fractions.push(fraction) })).toEqual(unwatched);
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  expect(fractions.filter((fraction) => !(fraction > 0 && fraction <= 1))).toEqual([]);
});

test.each(CALLS)("%s throws the reason of an abort, before it or in a report", (name, call) => {
  const reason = new Error("The player moved.");
  expect(() => call({ signal: AbortSignal.abort(reason) })).toThrow(reason);
  hurryClock(name);
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort(reason));
  expect(() => call({ signal: controller.signal, onProgress })).toThrow(reason);
  expect(onProgress).toHaveBeenCalledOnce();
});

test("a list's progress is half way at the tours from the centre", () => {
  hurryClock();
  let fraction = 0;
  const onProgress = (reported) => (fraction = reported);
  for (const tour of allTours({ board: { width: 5 }, timeLimitSeconds, onProgress })) {
    if (tour.start.name === "c3") break;
  }
  expect(fraction).toBeCloseTo(0.5, 1);
});

test("a list that is aborted between two tours throws, and does not end as if it were whole", () => {
  const controller = new AbortController();
  const tours = allTours({ board: { width: 5 }, signal: controller.signal });
  tours.next();
  controller.abort();
  expect(() => tours.next()).toThrow(controller.signal.reason);
});

test("a wrong signal or listener is refused", () => {
  expect(() => findTour({ signal: new AbortController() })).toThrow(/of an AbortController/);
  expect(() => findTour({ onProgress: 1 })).toThrow("`onProgress` is 1: use a function.");
});
