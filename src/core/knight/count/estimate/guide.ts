/**
 * A guess at how many ways a state has to be finished, so that thinning keeps the states that
 * matter. A bad guess adds noise but no bias. It is a product with a factor for each slot, from
 * belief propagation on the simpler problem of giving each vertex two edges, one loop or many.
 */

import type { Monitor } from "../../monitor.js";
import { firstEdgeAfter, type Graph } from "../graph/graph.js";
import type { MemoryBudget } from "../memory-budget.js";

const ROUNDS = 30;
/** The odds of an edge that is forced. Infinite odds would turn the sums into NaN. */
const MAX_ODDS = 1000;

export class Guide {
  /** From each edge to the last of its vertex: the sum of their odds, and of products of two. */
  private readonly singles: Float64Array;
  private readonly pairs: Float64Array;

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

  /** After a turn, the logarithm of the factor for a vertex that has no edge, and that has one. */
  factors(vertex: number, turn: number): [untouched: number, open: number] {
    const at = firstEdgeAfter(this.graph, vertex, turn);
    const hasEdges = at < this.graph.firstEdge[vertex + 1];
    const log = (sum: number): number => Math.log(Math.max(hasEdges ? sum : 0, MAX_ODDS ** -3));
    return [log(this.pairs[at]), log(this.singles[at])];
  }
}
