/**
 * What one vertex's turn can make of a state, for every kind of sweep. The vertex takes the edges
 * that it lacks in every possible way, and each way joins two slots by a strand. The ways depend
 * only on the state's *pattern*: how many edges each slot has. It is left to the sweep to know
 * where each strand ends, and so to drop a way that would close a loop too early.
 */
import { MAX_LATER_EDGES } from "../graph/graph.js";
import { BEYOND, starves } from "./lookahead.js";
import type { Step } from "./steps.js";

/** A state has a byte for each slot. Any code but these two means one edge. */
export const UNTOUCHED = 0;
export const FULL = 2;
/** This slot holds the parity of the odd edges that have been taken. */
export const PARITY = 0;
/** Both slots of the one way for a vertex that has its edges already. */
export const NO_SLOT = -1;

/**
 * The most ways to take two edges. `Steps` checks that no turn has more. A turn that lists the ways
 * through a ghost twice has an edge to one ghost only, which makes up for that.
 */
export const MAX_WAYS = (MAX_LATER_EDGES * (MAX_LATER_EDGES - 1)) / 2;

const lackOf = (code: number): number => (code === UNTOUCHED ? 2 : +(code !== FULL));

export class Transitions {
  /** The caller puts a state here. */
  readonly codes = new Uint8Array(BEYOND + 1);
  /** For each way, the two slots that it joins. One is the vertex's own if it lacked one edge. */
  readonly from = new Int32Array(MAX_WAYS);
  readonly to = new Int32Array(MAX_WAYS);
  /** For each way, 1 if it changes the parity. */
  readonly flips = new Uint8Array(MAX_WAYS);
  /** For each way, 1 if it gives the last vertices their edges, and so has to close the loop. */
  readonly closes = new Uint8Array(MAX_WAYS);
  private count = 0;

  /** Lists the ways, and returns how many there are. */
  list(step: Step): number {
    const { codes } = this;
    const { slot, targets, oddEdges, lookahead } = step;
    const { watched, targetBits } = lookahead;
    let any = 0;
    let both = 0;
    for (let index = 0; index < watched.length; index++) {
      const code = codes[watched[index]];
      any |= +(code !== FULL) << index;
      both |= +(code === UNTOUCHED) << index;
    }
    this.count = 0;
    if (codes[slot] === FULL) {
      if (!starves(lookahead, any, both)) this.add(NO_SLOT, NO_SLOT, 0, 0);
      return this.count;
    }
    const toClose = step.closingParity === null ? false : this.lacksOnlyThese(step);
    for (let first = 0; first < targets.length; first++) {
      const bit = targetBits[first];
      if ((any & bit) === 0) continue;
      const anyLeft = any & ~(bit & ~both);
      const bothLeft = both & ~bit;
      if (codes[slot] !== UNTOUCHED) {
        if (!toClose && starves(lookahead, anyLeft, bothLeft)) continue;
        this.offer(step, slot, targets[first], oddEdges >> first, toClose);
        continue;
      }
      for (let second = first + 1; second < targets.length; second++) {
        const other = targetBits[second];
        if ((anyLeft & other) === 0) continue;
        if (!toClose && starves(lookahead, anyLeft & ~(other & ~bothLeft), bothLeft & ~other))
          continue;
        const flips = (oddEdges >> first) ^ (oddEdges >> second);
        this.offer(step, targets[first], targets[second], flips, toClose);
      }
    }
    return this.count;
  }

  /** Whether the rest of the frontier lacks just as many edges as the vertex does. */
  private lacksOnlyThese({ slot, line }: Step): boolean {
    return this.lackOfAll(line) === 2 * lackOf(this.codes[slot]);
  }

  private lackOfAll(slots: readonly number[]): number {
    let lacking = 0;
    for (let index = 0; index < slots.length; index++) lacking += lackOf(this.codes[slots[index]]);
    return lacking;
  }

  private offer(step: Step, from: number, to: number, flips: number, closes: boolean): void {
    const parity = (this.codes[PARITY] ^ flips) & 1;
    if (closes ? parity !== step.closingParity : from === to) return;
    const { ending, targets } = step;
    let times = 1;
    if (ending !== null && to === targets[targets.length - 1]) {
      times = this.lackOfAll(ending.ghosts) === 2 ? ending.asFirst : ending.asSecond;
    }
    for (; times > 0; times--) this.add(from, to, flips & 1, +closes);
  }

  private add(from: number, to: number, flips: number, closes: number): void {
    const way = this.count++;
    this.from[way] = from;
    this.to[way] = to;
    this.flips[way] = flips;
    this.closes[way] = closes;
  }
}
