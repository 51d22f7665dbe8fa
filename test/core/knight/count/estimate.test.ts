import { describe, expect, test } from "vitest";
import { courseOf, run } from "../../../../dist/core/knight/count/estimate/course.js";
import { Estimator } from "../../../../dist/core/knight/count/estimate/estimator.js";
import { Sample } from "../../../../dist/core/knight/count/estimate/sample.js";
import { writeEstimate } from "../../../../dist/core/knight/count/estimate/wording.js";
import { buildGraph } from "../../../../dist/core/knight/count/graph/build.js";
import { MemoryBudget } from "../../../../dist/core/knight/count/memory-budget.js";
import { plainSum } from "../../../../dist/core/knight/count/sums/sum.js";
import { symmetricSum } from "../../../../dist/core/knight/count/sums/symmetric-sum.js";
import { Monitor } from "../../../../dist/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { tourRequest } from "../../../support/tour-requests.js";
import { count } from "./support.js";

const monitor = new Monitor();
const budget = () => new MemoryBudget(2 ** 27);
const sumOf = (terms) => (terms.symmetry ? symmetricSum(terms) : plainSum(problemOf(terms)));

/** The first result that is not "too few runs" or, with `isWanted`, the first such one. */
function firstResult(terms, seed, isWanted = (result) => result !== "too few runs") {
  const estimator = new Estimator(sumOf(terms), 2 ** 27, monitor, seed);
  while (estimator.refine()) if (isWanted(estimator.result)) break;
  return estimator.result;
}

describe("a thinned sweep", () => {
  const [{ recipe }] = sumOf(tourRequest(6, 6, { closed: true }));
  const course = courseOf(buildGraph(recipe, budget(), monitor), budget(), monitor);
  const runsOf = (size, count) => {
    const sample = new Sample(course.slots, size, createRandom(size));
    return Array.from({ length: count }, () => Math.exp(run(course, sample, monitor)));
  };

  test("finds the 9,862 closed tours of 6×6 when its sample holds every layer", () => {
    expect(runsOf(20_000, 1)[0]).toBeCloseTo(9862, 6);
  });

  test("is right on average even with a sample of three, of which many runs find nothing", () => {
    const runs = runsOf(3, 6000);
    const mean = runs.reduce((sum, value) => sum + value) / runs.length;
    const error = Math.hypot(...runs.map((value) => value - mean)) / runs.length;
    expect(runs.filter((value) => value === 0).length).toBeGreaterThan(runs.length / 4);
    expect(error).toBeLessThan(0.06 * 9862);
    expect(Math.abs(mean - 9862)).toBeLessThan(3 * error);
  });
});

describe("an estimate", () => {
  // OEIS A175881 and A165134, and Knuth's Pre-Fascicle 8A. The first estimate is the roughest, and a
  // precision just beyond it gives chance the most say in when to stop.
  test.each([
    ["closed 6×8", tourRequest(6, 8, { closed: true }), 55_488_142, 0.04],
    ["open 6×6", tourRequest(6, 6), 3_318_960, 0.04],
    ["half-turn 6×7", tourRequest(6, 7, { closed: true, symmetry: "HALF_TURN" }), 564, 0.5],
  ])("of %s lies within three standard errors for 95% of seeds", (_, terms, truth, precision) => {
    const results = Array.from({ length: 60 }, (_, seed) =>
      firstResult(terms, seed, ({ relativeError }) => relativeError <= precision),
    );
    const misses = results.map(({ log, relativeError }) => {
      expect(relativeError).toBeGreaterThan(0.001);
      return Math.abs(truth / Math.exp(log) - 1) / relativeError;
    });
    expect(misses.filter((miss) => miss <= 3).length).toBeGreaterThanOrEqual(57);
    // An error that was simply too large would pass that.
    expect(misses.filter((miss) => miss > 1).length).toBeGreaterThan(8);
  });

  test("is withheld while the runs disagree", () => {
    expect(firstResult(tourRequest(20, 20, { closed: true }), 0)).toBe("runs disagree");
  });

  test("holds numbers that no double does", () => {
    const request = tourRequest(3, 800, { closed: true });
    const { log } = firstResult(request, 0, () => false);
    const digits = String(count(request).undirected);
    expect(digits.length).toBeGreaterThan(320);
    expect(log / Math.LN10).toBeCloseTo(digits.length - 15 + Math.log10(+digits.slice(0, 15)), 6);
  });

  test.each([
    [13_267_364_410_532, 0.003, "1.327e+13", "2.653e+13"],
    [13_267_364_410_532, 0.01, "1.33e+13", "2.65e+13"],
    [9.8e15, 0.11, "1.0e+16", "2.0e+16"],
    [9862, 0.02, "9.9e+3", "1.97e+4"],
  ])("of %d with an error of %d ends where the error begins", (value, relativeError, ...texts) => {
    const [undirected, directed] = texts;
    expect(writeEstimate({ log: Math.log(value), relativeError }, 2)).toEqual({
      directed,
      undirected,
      relativeError,
    });
  });
});
