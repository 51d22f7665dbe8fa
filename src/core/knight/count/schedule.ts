/**
 * How a count spends its time. The exact sweep goes first. If it is not done within a moment, it
 * pauses for a forecast and a first estimate. It is given up once it clearly cannot fit the limits,
 * and the estimate is then made as good as a few more seconds allow.
 */

import type { Counted } from "../answer.js";
import type { Monitor } from "../monitor.js";
import type { CountRequest } from "../problem/request.js";
import { isStop } from "../stop.js";
import { type Estimate, Estimator } from "./estimate/estimator.js";
import type { Helpers } from "./exact/crew.js";
import { ExactCount } from "./exact-count.js";
import { type Catch, census, Forecast } from "./forecast.js";
import type { Graph } from "./graph/graph.js";
import { BYTES_PER_MB, MemoryBudget } from "./memory-budget.js";
import type { Limits, Needs, Shortfall, Unestimated } from "./reasons.js";
import type { Sum } from "./sums/sum.js";
import { carryOn, type Work } from "./work.js";

/** So many seconds, or this share of the time limit if that is less. */
type Span = readonly [seconds: number, share: number];

/** How long the exact sweep runs before anything else does. */
const PATIENCE: Span = [2.5, 1 / 4];
const CENSUS: Span = [3, 1 / 8];
/** How long it runs before its pace is trusted, and by how much it then has to be too slow. */
const TRIAL: Span = [15, 1 / 2];
const SHORTEST_TRIAL_SECONDS = 1;
const CLEARLY = 4;
const SLICE_SECONDS = 0.05;

/** An estimate is refined until it has this error, or for so long, or longer while there is none. */
interface Effort {
  readonly error: number;
  readonly usual: Span;
  readonly longest: Span;
}
const FIRST_ESTIMATE: Effort = { error: 0.01, usual: [2, 1 / 16], longest: [6, 1 / 8] };
const LAST_ESTIMATE: Effort = { error: 0.002, usual: [10, 1], longest: [20, 1] };

/** Of the memory cap, these shares are left to the runtime and to the samples. */
const RUNTIME_SHARE = 1 / 32;
const SAMPLE_SHARE = 1 / 16;

export interface Ending {
  readonly answer?: Counted;
  /** Absent if everything was worked out. */
  readonly stop?: Shortfall;
  readonly needs: Needs;
  readonly estimate: Estimate | Unestimated;
}

/** The graph that is being swept. */
interface Present {
  readonly graph: Graph;
  /** Once the exact sweeps have had this many seconds, the census has a turn. */
  censusDue: number;
  readonly census: Work<void>;
  readonly catches: Catch[];
  forecast?: Forecast;
}

export class Schedule {
  private readonly sampleBytes: number;
  private readonly exact: ExactCount;
  /** The time that the exact sweeps have had. */
  private exactSeconds = 0;
  /** The seconds that the last turn at the estimate took. */
  private estimateSeconds = 0;
  private present?: Present;
  private estimating?: { estimator: Estimator; work: Work<void> };

  constructor(
    private readonly monitor: Monitor,
    private readonly limits: Limits & { readonly helpers?: Helpers },
    private readonly onEstimate: (estimate: Estimate | null) => void,
  ) {
    const bytes = limits.memoryMb * BYTES_PER_MB;
    this.sampleBytes = SAMPLE_SHARE * bytes;
    this.exact = new ExactCount((1 - RUNTIME_SHARE - SAMPLE_SHARE) * bytes, limits.helpers);
  }

  run(request: CountRequest, sum: Sum, directions: number): Ending {
    const { exact } = this;
    let stop: Shortfall | undefined;
    try {
      stop = this.sweep(exact.run(request, sum, directions), sum, request.estimateOnly);
    } catch (error) {
      if (!isStop(error, "out of memory", "too wide")) throw error;
      stop = error.reason;
    } finally {
      exact.close();
    }
    if (stop === "out of memory") this.takeCensus();
    const needs = stop ? this.needs() : {};
    if (!exact.answer && stop !== "out of time") this.estimate(sum, LAST_ESTIMATE);
    const estimate = this.estimating?.estimator.result ?? "too few runs";
    const isSlow = estimate === "too few runs" && this.estimateSeconds >= LAST_ESTIMATE.longest[0];
    return { answer: exact.answer, stop, needs, estimate: isSlow ? "slow runs" : estimate };
  }

  private sweep(work: Work<void>, sum: Sum, estimateOnly: boolean): Shortfall | undefined {
    const { exact, monitor } = this;
    const patience = this.secondsOf(PATIENCE);
    for (let estimateDue = patience; ; ) {
      const resumed = performance.now();
      const state = carryOn(work, monitor, Math.min(SLICE_SECONDS, patience));
      this.exactSeconds += (performance.now() - resumed) / 1000;
      if (state === "out of time") return state;
      if (state !== "paused") return undefined;
      const { censusDue = Number.POSITIVE_INFINITY } = this.notePresent() ?? {};
      if (this.exactSeconds < patience) continue;
      if (estimateOnly) return "estimate only";
      if (this.exactSeconds >= censusDue) this.takeCensus();
      // Progress never falls, so none is reported from a census that has yet to see the worst.
      if (this.present?.forecast?.isComplete !== false) monitor.progress.reached(this.share());
      const stop = this.judge();
      if (stop) return stop;
      const isNearlyDone = this.secondsToGo() < patience;
      if (exact.answer || isNearlyDone || this.exactSeconds < estimateDue) continue;
      const hasEstimate = this.estimate(sum, FIRST_ESTIMATE);
      estimateDue = hasEstimate ? Number.POSITIVE_INFINITY : 4 * this.exactSeconds;
    }
  }

  private notePresent(): Present | undefined {
    const { graph } = this.exact;
    if (graph !== this.present?.graph) {
      const catches: Catch[] = [];
      const censusDue = this.exactSeconds - SLICE_SECONDS + this.secondsOf(PATIENCE);
      this.present = graph && {
        graph,
        censusDue,
        census: census(graph, this.sampleBytes, catches),
        catches,
      };
    }
    return this.present;
  }

  /** A census that is cut short goes on each time that the exact sweep has doubled its time. */
  private takeCensus(): void {
    const present = this.notePresent();
    if (!present) return;
    const state = carryOn(present.census, this.monitor, this.secondsOf(CENSUS));
    present.forecast = new Forecast(present.graph, present.catches);
    present.censusDue = state === "paused" ? 2 * this.exactSeconds : Number.POSITIVE_INFINITY;
  }

  private share(): number {
    return this.exact.share(this.present?.forecast?.share(this.exact.position()) ?? 0);
  }

  private secondsToGo(): number {
    return this.exactSeconds * (1 / this.share() - 1);
  }

  private judge(): Shortfall | undefined {
    const { exact, limits } = this;
    const leastBytes = this.present?.forecast?.leastBytes(exact.position()) ?? 0;
    if (leastBytes > exact.arenaBytes()) return "too large";
    const trial = Math.max(SHORTEST_TRIAL_SECONDS, this.secondsOf(TRIAL));
    if (this.exactSeconds < trial || this.share() === 0) return undefined;
    const seconds = this.exactSeconds + this.secondsToGo();
    return seconds > CLEARLY * limits.timeLimitSeconds ? "too slow" : undefined;
  }

  private needs(): Needs {
    const { exact, limits } = this;
    const forecast = this.notePresent()?.forecast;
    const seconds = this.share() > 0 ? this.exactSeconds + this.secondsToGo() : undefined;
    // Many short sweeps need no forecast, and have shown that they fit.
    if (!forecast) return { seconds, memoryMb: seconds && 0 };
    const memoryMb =
      (limits.memoryMb * forecast.likelyBytes(exact.position())) / exact.arenaBytes();
    const isTelling = forecast.isComplete || memoryMb > (limits.maxMemoryMb ?? limits.memoryMb);
    return { seconds, memoryMb: isTelling ? memoryMb : undefined };
  }

  /** Says whether there is an estimate now. */
  private estimate(sum: Sum, { error, usual, longest }: Effort): boolean {
    if (!this.estimating) {
      const estimator = new Estimator(sum, new MemoryBudget(this.sampleBytes));
      this.estimating = { estimator, work: estimator.refine() };
    }
    const { estimator, work } = this.estimating;
    const began = performance.now();
    for (let isOver = false; !isOver; ) {
      const before = estimator.result;
      const state = carryOn(work, this.monitor, Math.min(SLICE_SECONDS, this.secondsOf(usual)));
      const estimate = typeof estimator.result === "string" ? null : estimator.result;
      if (estimator.result !== before) this.onEstimate(estimate);
      this.estimateSeconds = (performance.now() - began) / 1000;
      isOver =
        state !== "paused" ||
        (estimate !== null && estimate.relativeError <= error) ||
        this.estimateSeconds > this.secondsOf(estimate ? usual : longest);
    }
    return typeof estimator.result !== "string";
  }

  private secondsOf([seconds, share]: Span): number {
    return Math.min(seconds, share * this.limits.timeLimitSeconds);
  }
}
