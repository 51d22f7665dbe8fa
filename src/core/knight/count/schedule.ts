/**
 * How a count spends its time. The exact sweep goes first. If it is not done within a moment, it is
 * interrupted for a forecast and a first estimate. It is given up once it clearly cannot fit the limits,
 * and the estimate is then refined until it has the precision that was asked for.
 */

import type { CountAnswer, Counted, TourEstimate } from "../answer.js";
import { now } from "../clock.js";
import type { Monitor, MonitorOptions } from "../monitor.js";
import type { CountRequest } from "../problem/request.js";
import { Stop, unless } from "../stop.js";
import { Estimator } from "./estimate/estimator.js";
import { writeEstimate } from "./estimate/wording.js";
import type { Helpers } from "./exact/crew.js";
import { ExactCount } from "./exact-count.js";
import { Census, Forecast } from "./forecast.js";
import type { Graph } from "./graph/graph.js";
import { BYTES_PER_MB } from "./memory-budget.js";
import {
  explainImprecision,
  explainNoEstimate,
  explainStop,
  type Limits,
  type Needs,
  type Shortfall,
} from "./reasons.js";
import type { Sum } from "./sums/sum.js";

export interface CountOptions extends MonitorOptions, Limits {
  readonly helpers?: Helpers;
  /** Receives each better estimate, or null if later runs cast doubt on the last one. */
  readonly onEstimate?: (estimate: TourEstimate | null) => void;
}

/** So many seconds, or this share of the time limit if that is less. */
type Span = readonly [seconds: number, share: number];

/** How long the exact sweep runs before anything else does. */
const PATIENCE: Span = [2.5, 1 / 4];
/** With `estimateOnly`, how long it runs before a forecast says whether that is worth waiting for. */
const GLANCE: Span = [0.3, 1 / 4];
/** It has to have done this much work by then, or a pause of the machine would pass for its pace. */
const GLANCE_WORK = 1e6;
const CENSUS: Span = [3, 1 / 8];
/** How long it runs before its pace is trusted, and by how much it then has to be too slow. */
const TRIAL: Span = [15, 1 / 2];
const SHORTEST_TRIAL_SECONDS = 1;
const CLEARLY = 4;
/** How long it runs between two reviews. */
const SLICE: Span = [0.05, 1 / 4];

/** Unless it is precise enough sooner, an estimate is refined for so long, or longer while there is none. */
interface Effort {
  readonly usual: Span;
  readonly longest: Span;
}
const FIRST_ESTIMATE: Effort = { usual: [2, 1 / 16], longest: [6, 1 / 8] };
const LAST_ESTIMATE: Effort = { usual: [10, 1], longest: [20, 1] };
const SOLE_ESTIMATE: Effort = { ...LAST_ESTIMATE, usual: [Number.POSITIVE_INFINITY, 1] };

/** Of the memory cap, these shares are left to the runtime and to the samples. */
const RUNTIME_SHARE = 1 / 32;
const SAMPLE_SHARE = 1 / 16;

/** The graph that is being swept. */
interface Present {
  readonly graph: Graph;
  /** Once the exact sweeps have had this many seconds, the census has a turn. */
  censusDue: number;
  census?: Census;
  forecast?: Forecast;
}

export class Schedule {
  private readonly sampleBytes: number;
  private readonly exact: ExactCount;
  private readonly estimator: Estimator;
  /** The time that the exact sweeps have had, up to when they were last resumed. */
  private exactSeconds = 0;
  private resumed = now();
  /** Once they have had this many seconds, the estimate has a turn. */
  private estimateDue = 0;
  /** The seconds that the last turn at the estimate took. */
  private estimateSeconds = 0;
  /** Those of all its turns. */
  private samplingSeconds = 0;
  private hasGlanced = false;
  private present?: Present;

  constructor(
    private readonly request: CountRequest,
    private readonly sum: Sum,
    private readonly directions: number,
    private readonly monitor: Monitor,
    private readonly options: CountOptions,
  ) {
    const bytes = options.memoryMb * BYTES_PER_MB;
    const exactBytes = (1 - RUNTIME_SHARE - SAMPLE_SHARE) * bytes;
    this.sampleBytes = SAMPLE_SHARE * bytes;
    this.exact = new ExactCount(exactBytes, monitor, options.helpers);
    this.estimator = new Estimator(sum, this.sampleBytes, monitor);
  }

  run(): CountAnswer {
    const { request } = this;
    const stop = this.countExactly();
    const { answer } = this.exact;
    if (!stop) return answer as Counted;
    if (stop === "out of memory") this.takeCensus();
    if (answer) {
      const missing = request.distinct && answer.distinct === undefined ? "distinct" : "byStart";
      const subject = `The count is exact, but \`${missing}\``;
      return { ...answer, reason: explainStop(subject, stop, this.options, this.needs()) };
    }
    const reason = explainStop("The exact count", stop, this.options, this.needs());
    const effort = request.estimateOnly ? SOLE_ESTIMATE : LAST_ESTIMATE;
    if (stop !== "out of time") this.estimate(effort);
    const { result } = this.estimator;
    if (typeof result !== "string") {
      const estimate = writeEstimate(result, this.directions);
      if (estimate.relativeError <= request.precision)
        return { outcome: "UNDECIDED", reason, estimate };
      const remark = explainImprecision(request, this.options, this.secondsToPrecision());
      return { outcome: "UNDECIDED", reason: `${reason} ${remark}`, estimate };
    }
    const isSlow = result === "too few runs" && this.estimateSeconds >= LAST_ESTIMATE.longest[0];
    const cause = explainNoEstimate(isSlow ? "slow runs" : result);
    return { outcome: "UNDECIDED", reason: `${reason} ${cause}` };
  }

  /** Returns why it fell short, if it did. */
  private countExactly(): Shortfall | undefined {
    try {
      this.monitor.supervised(
        () => this.interrupt(),
        () => this.exact.run(this.request, this.sum, this.directions),
      );
      return undefined;
    } catch (error) {
      if (!(error instanceof Stop) || error.reason === "out of work") throw error;
      return error.reason as Shortfall;
    } finally {
      this.exact.close();
    }
  }

  private interrupt(): void {
    const seconds = (now() - this.resumed) / 1000;
    if (seconds < this.secondsOf(SLICE)) return;
    this.notePresent();
    this.exactSeconds += seconds;
    if (this.exactSeconds >= this.secondsOf(PATIENCE)) this.review();
    else if (this.exactSeconds >= this.secondsOf(GLANCE) && !this.hasGlanced) this.glance();
    this.resumed = now();
  }

  /** Spares a request for an estimate the wait for an exact count that is clearly far off. */
  private glance(): void {
    const { estimateOnly, distinct, byStart } = this.request;
    if (this.monitor.work < GLANCE_WORK) return;
    this.hasGlanced = true;
    // The forecast would take in the further questions, and the count itself may be quick.
    if (!estimateOnly || distinct || byStart) return;
    this.takeCensus();
    const isFarOff = this.share() > 0 && this.secondsToGo() > CLEARLY * this.secondsOf(PATIENCE);
    if (isFarOff) this.preferEstimate();
  }

  /** Stops the exact count, unless it is likely to end in good time, and before the estimate would. */
  private preferEstimate(): void {
    const hasEstimate = !this.exact.answer && this.estimateIfDue();
    const seconds = Math.min(this.secondsToPrecision(), this.monitor.secondsLeft() / CLEARLY);
    if (!hasEstimate || seconds <= this.secondsToGo()) throw new Stop("estimate only");
  }

  /** Reports the exact count's progress, stops it if it is hopeless, and does the other work that is due. */
  private review(): void {
    const { exact, present, exactSeconds } = this;
    if (present && exactSeconds >= present.censusDue) this.takeCensus();
    if (this.request.estimateOnly) this.preferEstimate();
    // Progress never falls, so none is reported from a census that has yet to see the worst.
    if (present?.forecast?.isComplete !== false) this.monitor.progress.reached(this.share());
    this.judge();
    const isNearlyDone = this.secondsToGo() < this.secondsOf(PATIENCE);
    if (!exact.answer && !isNearlyDone) this.estimateIfDue();
  }

  /** Says whether there is a first estimate. */
  private estimateIfDue(): boolean {
    if (this.exactSeconds >= this.estimateDue) {
      this.estimate(FIRST_ESTIMATE);
      this.estimateDue = this.best() ? Number.POSITIVE_INFINITY : 4 * this.exactSeconds;
    }
    return this.best() !== null;
  }

  private notePresent(): Present | undefined {
    const { graph } = this.exact;
    if (graph !== this.present?.graph) {
      this.present = graph && { graph, censusDue: this.exactSeconds + this.secondsOf(PATIENCE) };
    }
    return this.present;
  }

  /** A census that is cut short goes on each time that the exact sweep has doubled its time. */
  private takeCensus(): void {
    const present = this.notePresent();
    if (!present || present.censusDue === Number.POSITIVE_INFINITY) return;
    const census = present.census ?? new Census(present.graph, this.sampleBytes);
    const isOver = unless("out of time", () =>
      census.carryOn(this.secondsOf(CENSUS), this.monitor),
    );
    present.census = isOver ? undefined : census;
    present.forecast = new Forecast(census);
    present.censusDue = isOver ? Number.POSITIVE_INFINITY : 2 * this.exactSeconds;
  }

  private share(): number {
    return this.exact.share(this.present?.forecast?.share(this.exact.position()) ?? 0);
  }

  private secondsToGo(): number {
    return this.exactSeconds * (1 / this.share() - 1);
  }

  private judge(): void {
    const { exact, options } = this;
    const leastBytes = this.present?.forecast?.leastBytes(exact.position()) ?? 0;
    if (leastBytes > exact.arenaBytes()) throw new Stop("too large");
    const trial = Math.max(SHORTEST_TRIAL_SECONDS, this.secondsOf(TRIAL));
    if (this.exactSeconds < trial || this.share() === 0) return;
    const seconds = this.exactSeconds + this.secondsToGo();
    if (seconds > CLEARLY * options.timeLimitSeconds) throw new Stop("too slow");
  }

  private needs(): Needs {
    const { exact, options } = this;
    const forecast = this.notePresent()?.forecast;
    const seconds = this.share() > 0 ? this.exactSeconds + this.secondsToGo() : undefined;
    // Many short sweeps need no forecast, and have shown that they fit.
    if (!forecast) return { seconds, memoryMb: seconds && 0 };
    const memoryMb =
      (options.memoryMb * forecast.likelyBytes(exact.position())) / exact.arenaBytes();
    const isTelling = forecast.isComplete || memoryMb > (options.maxMemoryMb ?? options.memoryMb);
    return { seconds, memoryMb: isTelling ? memoryMb : undefined };
  }

  private best(): TourEstimate | null {
    const { result } = this.estimator;
    return typeof result === "string" ? null : writeEstimate(result, this.directions);
  }

  /** The error falls with the square root of the time. */
  private secondsToPrecision(): number {
    const error = this.best()?.relativeError ?? Number.POSITIVE_INFINITY;
    return this.samplingSeconds * ((error / this.request.precision) ** 2 - 1);
  }

  private estimate(effort: Effort): void {
    const { estimator, monitor } = this;
    const { precision } = this.request;
    const began = now();
    let best = this.best();
    for (let mayImprove = true; mayImprove && !(best && best.relativeError <= precision); ) {
      const seconds = this.secondsOf(best ? effort.usual : effort.longest) - (now() - began) / 1000;
      mayImprove = monitor.within(seconds, () => estimator.refine()) === true;
      const before = best;
      best = this.best();
      if (JSON.stringify(best) !== JSON.stringify(before)) this.options.onEstimate?.(best);
      if (best && effort === SOLE_ESTIMATE) {
        const shareOfTime = 1 - monitor.secondsLeft() / this.options.timeLimitSeconds;
        const share = Math.max(shareOfTime, (precision / best.relativeError) ** 2);
        monitor.progress.reached(Math.min(1, share));
      }
    }
    this.estimateSeconds = (now() - began) / 1000;
    this.samplingSeconds += this.estimateSeconds;
  }

  private secondsOf([seconds, share]: Span): number {
    return Math.min(seconds, share * this.options.timeLimitSeconds);
  }
}
