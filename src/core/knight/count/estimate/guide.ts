/**
 * Guesses about a state, so that thinning keeps the states that matter. A bad guess adds noise but no
 * bias. Each is a product with a factor for each slot, from belief propagation on the simpler problem
 * of giving each vertex two edges, one loop or many.
 */

import type { Monitor } from "../../monitor.js";
import { firstEdgeAfter, type Graph } from "../graph/graph.js";
import type { MemoryBudget } from "../memory-budget.js";
import { BEYOND } from "../sweep/lookahead.js";
import type { Step, Steps } from "../sweep/steps.js";
import { UNTOUCHED } from "../sweep/transitions.js";
import { END, type Factors } from "./sample.js";

const ROUNDS = 30;
/** The odds of an edge that is forced. Infinite odds would turn the sums into NaN. */
const MAX_ODDS = 1000;

/**
 * A guess is trusted only to a power, and is corrected for each end, as it knows nothing of how ends
 * pair up: with more of them a state is less likely to make one loop, and its pattern has more
 * pairings. The numbers were found by trial on boards from 6×20 to 12×12.
 */
interface Trust {
  readonly power: number;
  readonly perEnd: number;
}
const PROMISE: Trust = { power: 0.85, perEnd: -0.1 };
const RARITY: Trust = { power: 0.7, perEnd: 0.5 };

export class Guide {
  /** From each edge to the last of its vertex: the sum of their odds, and of products of two. */
  private readonly singles: Float64Array;
  private readonly pairs: Float64Array;
  /** Each slot's factors after the last turn. So a guide serves one sweep, turn by turn. */
  private readonly factors = new Float64Array(4 * BEYOND).fill(1);

  constructor(
    private readonly graph: Graph,
    budget: MemoryBudget,
  ) {
    budget.spend(28 * graph.edges.length);
    this.singles = new Float64Array(graph.edges.length);
    this.pairs = new Float64Array(graph.edges.length);
  }

  /** Each vertex tells each neighbour the odds that it takes their edge, given all its others. */
  propagate(monitor: Monitor): void {
    const { singles, pairs } = this;
    const { size, firstEdge, edges } = this.graph;
    const odds = new Float64Array(edges.length).fill(1);
    // Both ends list their edges in ascending order, so the two entries of an edge meet in turn.
    const nextEdge = firstEdge.slice();
    const opposite = edges.map((edge) => nextEdge[edge >> 1]++);
    for (let round = 0; round <= ROUNDS; round++) {
      for (let vertex = 0; vertex < size; vertex++) {
        const [first, last] = [firstEdge[vertex], firstEdge[vertex + 1] - 1];
        for (let at = last; at >= first; at--) {
          singles[at] = odds[at] + (at < last ? singles[at + 1] : 0);
          pairs[at] = at < last ? pairs[at + 1] + odds[at] * singles[at + 1] : 0;
        }
        for (let at = first, single = 0, pair = 0; at <= last && round < ROUNDS; at++) {
          const later = at < last ? singles[at + 1] : 0;
          const without = pair + single * later + (at < last ? pairs[at + 1] : 0);
          const told = Math.min(MAX_ODDS, Math.max(1 / MAX_ODDS, (single + later) / without || 1));
          odds[opposite[at]] = Math.sqrt(odds[opposite[at]] * told);
          pair += single * odds[at];
          single += odds[at];
        }
        monitor.charge((last + 1 - first) / 2);
      }
    }
  }

  /** After a turn, how many ways a state has to be finished. */
  promise(steps: Steps, step: Step, turn: number): Factors {
    return this.factorsOf(steps, step, PROMISE, (vertex) => this.laterWays(vertex, turn));
  }

  /** After a turn, one over the number of ways that lead to a state. */
  rarity(steps: Steps, step: Step, turn: number): Factors {
    const { graph, singles, pairs } = this;
    return this.factorsOf(steps, step, RARITY, (vertex) => {
      const first = graph.firstEdge[vertex];
      const [laterPairs, laterSingles] = this.laterWays(vertex, turn);
      const one = singles[first] - laterSingles;
      const canBeFull = firstEdgeAfter(graph, vertex, turn) - first > 1;
      const two = canBeFull ? pairs[first] - laterPairs - one * laterSingles : 1;
      return [two, two / one];
    });
  }

  /** The odds of taking two edges to vertices after a turn, and of taking one. */
  private laterWays(vertex: number, turn: number): [two: number, one: number] {
    const at = firstEdgeAfter(this.graph, vertex, turn);
    return at < this.graph.firstEdge[vertex + 1] ? [this.pairs[at], this.singles[at]] : [0, 0];
  }

  /** `guess` gives a vertex's worth with no edge and with one, beside its worth with two. */
  private factorsOf(
    { frontier }: Steps,
    step: Step,
    { power, perEnd }: Trust,
    guess: (vertex: number) => [untouched: number, open: number],
  ): Factors {
    const { factors } = this;
    const trusted = (worth: number): number => Math.max(worth, MAX_ODDS ** -3) ** power;
    const slots = [...new Set([step.slot, ...step.targets])];
    const read = (): Float64Array =>
      new Float64Array(4 * slots.length).map((_, at) => factors[4 * slots[at >> 2] + (at & 3)]);
    const before = read();
    factors.fill(1, 4 * step.slot, 4 * (step.slot + 1));
    for (const [vertex, slot] of frontier) {
      if (!slots.includes(slot)) continue;
      const [untouched, open] = guess(vertex);
      factors[4 * slot + UNTOUCHED] = trusted(untouched);
      factors[4 * slot + END] = trusted(open) * Math.exp(perEnd);
    }
    return { slots, before, after: read() };
  }
}
