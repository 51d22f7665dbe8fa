/**
 * Turns thinned sweeps into an estimate. Independent runs give its standard error, but only if they
 * roughly agree: where they do not, a few rare runs hold most of the mean, and the runs at hand
 * understate both it and the error. So the sample grows until they agree well, and runs are then
 * added until the error is small enough.
 */

import type { Monitor } from "../../monitor.js";
import { createRandom } from "../../random.js";
import { isStop } from "../../stop.js";
import { buildGraph } from "../graph/build.js";
import { MemoryBudget } from "../memory-budget.js";
import type { Sum } from "../sums/sum.js";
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

/** The runs with samples of one size. */
interface Series {
  readonly size: number;
  readonly samples: readonly (Sample | null)[];
  readonly runs: Runs;
}

/**
 * A few runs often lack the rare high ones, and their spread then looks too small. Stopping as soon
 * as the error is small enough picks just those moments, so it is worked out as if for fewer runs.
 */
const RUNS_DISCOUNTED = 5;
const errorOf = (spread: number, count: number): number =>
  spread / Math.sqrt(count - RUNS_DISCOUNTED);

export class Estimator {
  /** The best so far. */
  result: Estimate | NoEstimate = "too few runs";
  private readonly random: () => number;
  private legs: readonly Leg[] = [];
  private largestSize = 0;
  /** Null once nothing more can be gained. */
  private series?: Series | null;

  constructor(
    private readonly sum: Sum,
    private readonly bytes: number,
    private readonly monitor: Monitor,
    seed = 0,
  ) {
    this.random = createRandom(seed);
  }

  /** Makes one more run, and says whether another could help. If it is stopped, only that run is lost. */
  refine(): boolean {
    if (this.series === undefined) this.prepare();
    if (!this.series) return false;
    const { size, samples, runs } = this.series;
    runs.add(
      this.legs.map(({ factor, course }, leg) => ({
        factor,
        log: course ? run(course, samples[leg] as Sample, this.monitor) : 0,
      })),
    );
    const { log, spread, count } = runs;
    if (!samples.some((sample) => sample?.isThinned)) {
      this.result = Number.isFinite(log) ? { log, relativeError: ROUNDING_ERROR } : "none found";
      this.series = null;
    } else if (count >= MIN_RUNS && spread <= MAX_SPREAD) {
      this.result = { log, relativeError: Math.max(ROUNDING_ERROR, errorOf(spread, count)) };
      const mayGrow = count === MIN_RUNS && 2 * size <= this.largestSize;
      if (mayGrow && spread > GOOD_SPREAD) this.beginSeries(2 * size);
    } else if (count >= MIN_RUNS || (count >= FEW_RUNS && spread > HOPELESS_SPREAD)) {
      this.result = Number.isFinite(log) ? "runs disagree" : "none found";
      this.beginSeries(4 * size);
    }
    return this.series !== null;
  }

  private prepare(): void {
    const { monitor } = this;
    const budget = new MemoryBudget(this.bytes);
    try {
      this.legs = this.sum.map(({ factor, recipe }) => ({
        factor,
        course: recipe && courseOf(buildGraph(recipe, budget, monitor), budget, monitor),
      }));
      const total = (cost: (course: Course) => number): number =>
        this.legs.reduce((sum, { course }) => sum + (course ? cost(course) : 0), 0);
      this.largestSize = Math.min(
        budget.bytesLeft / total(({ slots }) => 2 * bytesPerState(slots)),
        MAX_WORK / MIN_RUNS / total(({ slots, turns }) => turns.length * workPerState(slots)),
      );
    } catch (error) {
      if (!isStop(error, "out of memory", "too wide")) throw error;
    }
    this.beginSeries(FIRST_SIZE);
    if (!this.series) this.result = "too large";
  }

  private beginSeries(size: number): void {
    this.series = null;
    if (size > this.largestSize) return;
    const samples = this.legs.map(
      ({ course }) => course && new Sample(course.slots, size, this.random),
    );
    this.series = { size, samples, runs: new Runs() };
  }
}
