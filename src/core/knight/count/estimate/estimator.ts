/**
 * Turns thinned sweeps into an estimate. Independent runs give its standard error, but only if they
 * roughly agree: where they do not, a few rare runs hold most of the mean, and the runs at hand
 * understate both it and the error. So the sample grows until they agree well, and runs are then
 * added for as long as there is time.
 */

import { createRandom } from "../../random.js";
import { isStop } from "../../stop.js";
import { buildGraph } from "../graph/build.js";
import type { MemoryBudget } from "../memory-budget.js";
import type { Sum } from "../sums/sum.js";
import type { Work } from "../work.js";
import { type Course, courseOf, run } from "./course.js";
import { Runs } from "./runs.js";
import { bytesPerState, Sample, workPerState } from "./sample.js";

export interface Estimate {
  /** The natural logarithm of the number of tours, which can be too large for a double. */
  readonly log: number;
  readonly relativeError: number;
}

/** Why there is no estimate. */
export type NoEstimate = "too large" | "too few runs" | "runs disagree" | "none found";

const FIRST_SIZE = 64;
const MIN_RUNS = 20;
/** The *spread* is the runs' standard deviation over their mean. Above this there is no estimate. */
const MAX_SPREAD = 0.6;
/** Above this, a larger sample is worth more than further runs. */
const GOOD_SPREAD = 0.15;
/** A spread like this among a few runs is enough to give up their sample size. */
const HOPELESS_SPREAD = 1.2;
const FEW_RUNS = 5;
/** No sample is tried whose runs would take more work than this together: about a minute. */
const MAX_WORK = 1.2e9;
/** What a run that is not thinned may have lost to rounding, with room to spare. */
const ROUNDING_ERROR = 1e-6;

interface Leg {
  readonly factor: number;
  readonly course: Course | null;
}

export class Estimator {
  /** The best so far. */
  result: Estimate | NoEstimate = "too few runs";

  constructor(
    private readonly sum: Sum,
    private readonly budget: MemoryBudget,
    private readonly seed = 0,
  ) {}

  /** Improves the result, and ends only if nothing more can be gained. */
  *refine(): Work<void> {
    const legs = yield* this.prepare();
    if (!legs) {
      this.result = "too large";
      return;
    }
    const courses = legs.flatMap(({ course }) => course ?? []);
    const total = (cost: (course: Course) => number): number =>
      courses.reduce((sum, course) => sum + cost(course), 0);
    const largest = Math.min(
      this.budget.bytesLeft / total(({ slots }) => 2 * bytesPerState(slots)),
      MAX_WORK / MIN_RUNS / total(({ slots, turns }) => turns.length * workPerState(slots)),
    );
    if (largest < FIRST_SIZE) this.result = "too large";
    const random = createRandom(this.seed);
    for (let size = FIRST_SIZE; size <= largest; ) {
      size *= yield* this.runAll(legs, size, random, 2 * size <= largest);
    }
  }

  private *prepare(): Work<Leg[] | null> {
    const legs: Leg[] = [];
    try {
      for (const { factor, recipe } of this.sum) {
        const graph = recipe && (yield* buildGraph(recipe, this.budget));
        if (recipe && !graph) return null;
        legs.push({ factor, course: graph && (yield* courseOf(graph, this.budget)) });
      }
    } catch (error) {
      if (isStop(error, "out of memory")) return null;
      throw error;
    }
    return legs;
  }

  /** Makes runs with samples of one size. Returns by what to multiply the size, if it returns. */
  private *runAll(legs: Leg[], size: number, random: () => number, mayGrow: boolean): Work<number> {
    const samples = legs.map(({ course }) => course && new Sample(course.slots, size, random));
    const runs = new Runs();
    for (;;) {
      const logs = [];
      for (const [index, { course }] of legs.entries()) {
        logs.push(course ? yield* run(course, samples[index] as Sample) : 0);
      }
      runs.add(logs.map((log, index) => ({ log, factor: legs[index].factor })));
      const { log, spread, count } = runs;
      if (!samples.some((sample) => sample?.isThinned)) {
        this.result = Number.isFinite(log) ? { log, relativeError: ROUNDING_ERROR } : "none found";
        return Number.POSITIVE_INFINITY;
      }
      if (count < MIN_RUNS && (count < FEW_RUNS || spread <= HOPELESS_SPREAD)) continue;
      if (!(spread <= MAX_SPREAD)) {
        this.result = Number.isFinite(log) ? "runs disagree" : "none found";
        return 4;
      }
      this.result = { log, relativeError: Math.max(ROUNDING_ERROR, spread / Math.sqrt(count)) };
      if (count === MIN_RUNS && spread > GOOD_SPREAD && mayGrow) return 2;
    }
  }
}
