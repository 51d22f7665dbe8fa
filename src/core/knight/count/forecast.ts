/**
 * What an exact sweep has ahead of it. Two thinned sweeps go side by side, and each layer's size is
 * worked out as that of a population of animals is, from how many states both have caught. States
 * that are easy to catch make this too low, never much too high, so it may end a count early. Those
 * are the states that many ways lead to, so the samples favour the others.
 */

import { now } from "../clock.js";
import type { Monitor } from "../monitor.js";
import { createRandom } from "../random.js";
import { unless } from "../stop.js";
import { Guide } from "./estimate/guide.js";
import { bytesPerState, Sample } from "./estimate/sample.js";
import type { Graph } from "./graph/graph.js";
import { GROWTH_PER_SLOT } from "./graph/order.js";
import { MemoryBudget } from "./memory-budget.js";
import { Steps, widthsOf } from "./sweep/steps.js";

const SAMPLE_SIZE = 12_000;
/** Enough for about 10,000 squares. A larger guide would take up the time of the census. */
const MAX_GUIDE_BYTES = 1.8e6;
/** Catches are pooled over this many layers, as one layer may have few. */
const POOLED_LAYERS = 3;
/** Measured on open 7×7 and closed 8×8: above this size, the truth outgrows the census by this power of it. */
const TRUE_UP_TO = 15 * SAMPLE_SIZE;
const UNDERCOUNT_POWER = 0.25;
/** Two layers are held at once, at 8 bytes or more for a state. */
const BYTES_PER_STATE = 16;
/** Each further limb of a state's number adds about this share to its cost. */
const COST_PER_LIMB = 1 / 8;

interface Catch {
  /** The product of the two samples' sizes, and how many states they share. */
  readonly pairs: number;
  readonly shared: number;
  readonly isWhole: boolean;
}

export class Census {
  /** One for each layer so far. */
  readonly catches: Catch[] = [];
  /** Whether memory was too short for the usual samples. */
  readonly isRough: boolean;
  private readonly steps: Steps;
  private readonly samples: Sample[];
  /** Without one the census is lower, and as safe. */
  private readonly guide?: Guide;

  constructor(
    readonly graph: Graph,
    bytes: number,
  ) {
    this.steps = new Steps(graph);
    const { slots } = this.steps;
    const size = Math.ceil(Math.min(SAMPLE_SIZE, bytes / 4 / bytesPerState(slots)));
    this.isRough = size < SAMPLE_SIZE;
    this.samples = [1, 2].map((seed) => new Sample(slots, size, createRandom(seed)));
    const guide = unless(
      "out of memory",
      () => new Guide(graph, new MemoryBudget(Math.min(MAX_GUIDE_BYTES, bytes / 2))),
    );
    if (guide !== "out of memory") this.guide = guide;
  }

  /** Counts further layers for about so long. True once it has counted them all. */
  carryOn(seconds: number, monitor: Monitor): boolean {
    const { catches, graph } = this;
    const [one, other] = this.samples;
    const pauseAt = now() + 1000 * seconds;
    if (catches.length === 0) this.guide?.propagate(monitor);
    while (catches.length < graph.size && now() < pauseAt) {
      const step = this.steps.next(monitor);
      const factors = this.guide?.rarity(this.steps, step, catches.length);
      for (const sample of this.samples) sample.take(step, monitor, factors);
      const pairs = one.count * other.count;
      catches.push({ pairs, shared: one.sharedWith(other), isWhole: !one.isThinned });
    }
    return catches.length === graph.size;
  }
}

/** How far an exact sweep has come. */
export interface SweepPosition {
  /** With a fraction for the turn under way. */
  readonly turns: number;
  readonly states: number;
  readonly limbs: number;
}

export class Forecast {
  /** Whether the census has seen the widest frontier for long enough to stand for the rest. */
  readonly isComplete: boolean;
  /** For each layer of the census, a size that it very likely has, and one that the catch allows. */
  private readonly lower: number[];
  private readonly upper: number[];
  private readonly largest: number;
  private readonly isRough: boolean;
  /** Up to each turn, the sum of the likely sizes, and that with each multiplied by its turn. */
  private readonly costs: Float32Array;
  private readonly lateCosts: Float32Array;

  constructor({ graph, catches, isRough }: Census) {
    this.isRough = isRough;
    const widths = widthsOf(graph);
    const widest = widths.reduce((most, width) => Math.max(most, width));
    const seen = catches.length;
    this.isComplete = seen === graph.size || seen >= widths.indexOf(widest) + 3 * widest;
    const pooled = (deviations: number): number[] =>
      catches.map((_, turn) =>
        sizeOf(catches.slice(Math.max(0, turn + 1 - POOLED_LAYERS), turn + 1), deviations),
      );
    this.lower = pooled(3);
    // A pool lags behind layers that grow fast, and the lag would pass for states that were missed.
    this.upper = catches.map((each) => sizeOf([each], -3));
    const likely = pooled(0).map((size, turn) =>
      catches[turn].isWhole ? size : size * Math.max(1, size / TRUE_UP_TO) ** UNDERCOUNT_POWER,
    );
    this.largest = likely.reduce((most, size) => Math.max(most, size), 0);

    // Past the census, layers are taken to be like its last ones, or smaller where they are narrower.
    const recent = likely.slice(-widest);
    const usual = recent.reduce((sum, size) => sum + size, 1) / Math.max(1, recent.length);
    const usualWidth = Math.min(widest, ...widths.subarray(seen - recent.length, seen));
    this.costs = new Float32Array(graph.size + 1);
    this.lateCosts = new Float32Array(graph.size + 1);
    for (let turn = 0, cost = 0, lateCost = 0; turn < graph.size; turn++) {
      const size =
        likely[turn] ?? usual * GROWTH_PER_SLOT ** Math.min(0, widths[turn] - usualWidth);
      cost += size + 1;
      lateCost += size * turn;
      this.costs[turn + 1] = cost;
      this.lateCosts[turn + 1] = lateCost;
    }
  }

  /** The share of the work that is done. Numbers grow by as many limbs in each turn. */
  share({ turns, limbs }: SweepPosition): number {
    const perTurn = (COST_PER_LIMB * (limbs - 1)) / Math.max(1, turns);
    const costAt = (turn: number): number => this.costs[turn] + perTurn * this.lateCosts[turn];
    const last = this.costs.length - 1;
    const turn = Math.min(Math.floor(turns), last - 1);
    return (costAt(turn) + (turns - turn) * (costAt(turn + 1) - costAt(turn))) / costAt(last);
  }

  /**
   * Memory that the sweep clearly needs. The census misses more of a large layer than of a small
   * one, so by as much as it has missed the present layer, it has missed the largest one ahead, and
   * at least by the square root of what is usual for that size.
   */
  leastBytes({ turns, states }: SweepPosition): number {
    // Small samples can miss each other by chance, and a small memory soon fills in any case.
    if (this.isRough) return 0;
    const done = Math.floor(turns);
    const ahead = this.lower.slice(done).reduce((most, size) => Math.max(most, size), 0);
    const missed = states / (this.upper[done - 1] ?? Number.POSITIVE_INFINITY);
    const surelyMissed = Math.max(1, ahead / TRUE_UP_TO) ** (UNDERCOUNT_POWER / 2);
    // Mirror images can halve a layer, and the census does not merge them.
    return (BYTES_PER_STATE * ahead * Math.max(surelyMissed, missed)) / 2;
  }

  likelyBytes(position: SweepPosition): number {
    return Math.max(this.leastBytes(position), BYTES_PER_STATE * this.largest);
  }
}

/** The size if the shared states, a Poisson count, had been so many standard deviations more. */
function sizeOf(catches: readonly Catch[], deviations: number): number {
  const last = catches[catches.length - 1];
  if (last.isWhole) return last.shared;
  const pairs = catches.reduce((sum, each) => sum + each.pairs, 0);
  const shared = catches.reduce((sum, each) => sum + each.shared, 1);
  return pairs / Math.max(Number.MIN_VALUE, shared + deviations * Math.sqrt(shared));
}
