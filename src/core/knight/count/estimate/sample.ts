/**
 * The thinned sweep. It keeps a sample of each layer, with a weight for each state. A state is kept
 * with a probability p, and its weight is then divided by p, so on average every weight is what it
 * would have been. If no layer is larger than the sample, nothing is left to chance.
 *
 * Few states of a sample share a pattern, so each is held by itself: a byte for each slot, which
 * for the end of a strand names the slot at its other end.
 */

import type { Monitor } from "../../monitor.js";
import { hashOf } from "../exact/arena.js";
import type { Step } from "../sweep/steps.js";
import { FULL, MAX_WAYS, NO_SLOT, PARITY, Transitions, UNTOUCHED } from "../sweep/transitions.js";

/** The code of an end is its mate's slot plus this. */
const MATE_BIAS = FULL;
/** A layer has room for this many times the sample. A turn that needs more is thinned on the way. */
const ROOM = 4;
/** States handled between two charges. */
const STRIDE = 512;

/** What a state of the sample costs in each turn, in the units of `Monitor`. */
export const workPerState = (slots: number): number => 3 + slots / 8;
export const bytesPerState = (slots: number): number => (ROOM + 1) * (slots + 12) + ROOM * 16;

/**
 * A state's weight is its number of ways times its *worth*, a product with a factor for each vertex
 * of the frontier. A turn changes few of the factors, and after the last turn none is left.
 */
export interface Factors {
  /** The slots whose factors change. */
  readonly slots: readonly number[];
  /** Four numbers for each of those, by its code, where every code of an end counts as `END`. */
  readonly before: Float64Array;
  readonly after: Float64Array;
}
export const END = 3;

export class Sample {
  /** How many states the next layer has. */
  count = 0;
  /** Whether any state has been left to chance. */
  isThinned = false;
  private readonly stateWords: number;
  private readonly transitions = new Transitions();
  private readonly current = new Int32Array(this.transitions.codes.buffer);
  private readonly codes = new Uint8Array(256);
  private readonly words = new Int32Array(this.codes.buffer);
  /** The sample that is being read. */
  private readonly kept: Int32Array;
  private readonly keptWeights: Float64Array;
  /** The layer that is being made. */
  private readonly states: Int32Array;
  private readonly weights: Float64Array;
  /** A hash table with linear probing. A bucket holds a state's index plus 1, or 0. */
  private readonly buckets: Int32Array;
  private mask = 0;
  /** The weights are in units of e to the power of this. */
  private logScale = 0;

  constructor(
    slots: number,
    private readonly size: number,
    private readonly random: () => number,
  ) {
    const room = ROOM * size + MAX_WAYS;
    this.stateWords = Math.ceil(slots / 4);
    this.kept = new Int32Array((size + 1) * this.stateWords);
    this.keptWeights = new Float64Array(size + 1);
    this.states = new Int32Array(room * this.stateWords);
    this.weights = new Float64Array(room);
    this.buckets = new Int32Array(2 << (32 - Math.clz32(room)));
    this.restart();
  }

  restart(): void {
    this.states.fill(0, 0, this.stateWords);
    this.weights[0] = 1;
    this.count = 1;
    this.logScale = 0;
    this.isThinned = false;
  }

  /** The logarithm of the sum of the weights. After the last turn that is of the loops. */
  logTotal(): number {
    return (
      this.logScale + Math.log(this.weights.subarray(0, this.count).reduce((a, b) => a + b, 0))
    );
  }

  /** Thins the layer and takes a turn. Without factors every state has the same chance. */
  take(step: Step, monitor: Monitor, factors?: Factors): void {
    const { kept, keptWeights, weights, stateWords } = this;
    this.thin(this.size, factors);
    const { count } = this;
    kept.set(this.states.subarray(0, count * stateWords));
    let largest = 0;
    for (let index = 0; index < count; index++) largest = Math.max(largest, weights[index]);
    for (let index = 0; index < count; index++) keptWeights[index] = weights[index] / largest;
    this.logScale += Math.log(largest);
    this.count = 0;
    this.mask = Math.min(this.buckets.length, 2 << (32 - Math.clz32(MAX_WAYS * count))) - 1;
    this.buckets.fill(0, 0, this.mask + 1);
    for (let first = 0; first < count; first += STRIDE) {
      const last = Math.min(count, first + STRIDE);
      monitor.charge((last - first) * workPerState(4 * stateWords));
      for (let index = first; index < last; index++) this.expand(step, index, factors);
    }
  }

  /** How many states of this layer the other sample has too. */
  sharedWith(other: Sample): number {
    let shared = 0;
    for (let index = 0; index < this.count; index++) {
      if (other.buckets[other.bucketOf(this.states, index * this.stateWords)] !== 0) shared++;
    }
    return shared;
  }

  private expand(step: Step, index: number, factors?: Factors): void {
    const { transitions, current, kept, words, codes, stateWords } = this;
    if (this.count > ROOM * this.size) this.makeRoom(factors);
    for (let word = 0; word < stateWords; word++) current[word] = kept[index * stateWords + word];
    const ways = transitions.list(step);
    const weight =
      this.keptWeights[index] /
      (factors ? worthOf(transitions.codes, factors.slots, factors.before) : 1);
    for (let way = 0; way < ways; way++) {
      for (let word = 0; word < stateWords; word++) words[word] = current[word];
      const to = transitions.to[way];
      if (to !== NO_SLOT) {
        const fromEnd = this.extend(transitions.from[way]);
        const toEnd = this.extend(to);
        if (transitions.closes[way] === 0) {
          if (fromEnd === to) continue;
          codes[fromEnd] = toEnd + MATE_BIAS;
          codes[toEnd] = fromEnd + MATE_BIAS;
        }
      }
      codes[step.slot] = UNTOUCHED;
      codes[PARITY] ^= transitions.flips[way];
      this.add(factors ? weight * worthOf(codes, factors.slots, factors.after) : weight);
    }
  }

  /** Gives a vertex an edge, and returns the far end of its strand: itself if it had no edge. */
  private extend(slot: number): number {
    const code = this.codes[slot];
    this.codes[slot] = FULL;
    return code === UNTOUCHED ? slot : code - MATE_BIAS;
  }

  private add(weight: number): void {
    const { words, states, buckets, stateWords } = this;
    const bucket = this.bucketOf(words, 0);
    if (buckets[bucket] !== 0) {
      this.weights[buckets[bucket] - 1] += weight;
      return;
    }
    const index = this.count++;
    for (let word = 0; word < stateWords; word++) states[index * stateWords + word] = words[word];
    this.weights[index] = weight;
    buckets[bucket] = index + 1;
  }

  /** The bucket that holds a state, or the empty one where it belongs. */
  private bucketOf(words: Int32Array, first: number): number {
    const { states, buckets, mask, stateWords } = this;
    let bucket = hashOf(words, first, stateWords) & mask;
    for (; buckets[bucket] !== 0; bucket = (bucket + 1) & mask) {
      const other = (buckets[bucket] - 1) * stateWords;
      let word = 0;
      while (word < stateWords && states[other + word] === words[first + word]) word++;
      if (word === stateWords) break;
    }
    return bucket;
  }

  private makeRoom(factors?: Factors): void {
    this.thin((ROOM / 2) * this.size, factors);
    this.buckets.fill(0, 0, this.mask + 1);
    for (let index = 0; index < this.count; index++) {
      this.buckets[this.bucketOf(this.states, index * this.stateWords)] = index + 1;
    }
  }

  /**
   * Keeps a state with the probability weight / threshold, or for certain if that is more than 1.
   * One random number serves for all: the probabilities are added up, and a state is kept whenever
   * the sum passes a whole number. Neighbours in the layer are related, so this spreads the sample.
   */
  private thin(size: number, factors?: Factors): void {
    const { states, weights, stateWords, count } = this;
    if (count <= size) return;
    this.isThinned = true;
    if (!factors) weights.fill(1, 0, count);
    const threshold = thresholdOf(weights.subarray(0, count), size);
    let sum = (this.random() + 0.5) / 2 ** 32;
    let kept = 0;
    // Each state is written to the next place, as a branch on whether it stays could not be predicted.
    for (let index = 0; index < count; index++) {
      const weight = weights[index];
      for (let word = 0; word < stateWords; word++) {
        states[kept * stateWords + word] = states[index * stateWords + word];
      }
      weights[kept] = Math.max(weight, threshold);
      sum += Math.min(1, weight / threshold);
      const isKept = +(sum >= 1);
      sum -= isKept;
      kept += isKept;
    }
    this.count = kept;
  }
}

function worthOf(codes: Uint8Array, slots: readonly number[], factors: Float64Array): number {
  let worth = 1;
  for (let index = 0; index < slots.length; index++) {
    const code = codes[slots[index]];
    // The lesser of the code and 3, without a branch.
    worth *= factors[4 * index + ((code | ((END - code) >> 31)) & END)];
  }
  return worth;
}

/** The threshold at which the probabilities add up to `size`, or to a little less. */
function thresholdOf(weights: Float64Array, size: number): number {
  let threshold = Number.POSITIVE_INFINITY;
  for (;;) {
    let certain = 0;
    let rest = 0;
    for (let index = 0; index < weights.length; index++) {
      if (weights[index] >= threshold) certain++;
      else rest += weights[index];
    }
    const next = rest / (size - certain);
    if (!(next > 0)) return threshold;
    if (next > 0.95 * threshold) return Math.min(next, threshold);
    threshold = next;
  }
}
