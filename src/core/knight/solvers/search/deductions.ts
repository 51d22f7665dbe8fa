/**
 * What follows from decisions about the edges of a graph. A cover gives every vertex two
 * edges, so it is a set of loops, and a tour is a cover with one loop. The cover kept here holds
 * every chosen edge and none that is ruled out, which stays true when decisions are taken back.
 */

import { DisjointSets } from "../../disjoint-sets.js";
import type { Graph } from "../../graph.js";
import type { Monitor } from "../../monitor.js";
import { Biconnectivity, type EdgeFilter, StrongComponents } from "./connectivity.js";
import type { LoopGraph } from "./loop-graph.js";

export const OPEN = 0;
export const CHOSEN = 1;
export const RULED_OUT = 2;

export class Deductions {
  /** These two are indexed by the edges of the flow graph. */
  readonly states: Uint8Array;
  readonly inCover: Uint8Array;
  /** How many edges are decided: `undoTo` takes an earlier value. */
  mark = 0;
  private readonly flow: Graph;
  private readonly isDark: Uint8Array;
  private readonly decided: Int32Array;
  private readonly coverDegree: Uint8Array;
  private readonly components: StrongComponents;
  private readonly biconnectivity: Biconnectivity;
  /** While mending: one more than the edge by which each vertex was reached, or 0. */
  private readonly cameBy: Int32Array;
  /** The vertices that chosen edges join. */
  private readonly chains: DisjointSets;

  constructor(
    private readonly graph: LoopGraph,
    private readonly monitor: Monitor,
  ) {
    const { graph: flow, isDark } = graph.flow;
    this.flow = flow;
    this.isDark = isDark;
    this.states = new Uint8Array(flow.edgeCount);
    this.inCover = new Uint8Array(flow.edgeCount);
    this.decided = new Int32Array(flow.edgeCount);
    this.coverDegree = new Uint8Array(flow.vertexCount);
    this.components = new StrongComponents(flow, this.alternates);
    this.biconnectivity = new Biconnectivity(graph, this.states, RULED_OUT);
    this.cameBy = new Int32Array(flow.vertexCount);
    this.chains = new DisjointSets(graph.vertexCount);
    for (const edge of graph.linked) {
      for (let half = edge; half < flow.edgeCount; half += graph.edgeCount) this.flip(half);
    }
    for (const edge of graph.required) this.choose(edge);
  }

  /** For an open edge, both of whose vertices have fewer than two chosen edges. */
  choose(edge: number): void {
    const { graph, flow, inCover, states } = this;
    for (let half = edge; half < flow.edgeCount; half += graph.edgeCount) {
      this.decide(half, CHOSEN);
      if (inCover[half] === 1) continue;
      this.flip(half);
      for (const vertex of [flow.firstOf[half], flow.secondOf[half]]) {
        for (let slot = flow.firstSlot[vertex]; this.coverDegree[vertex] > 2; slot++) {
          const other = flow.edgeIn[slot];
          if (inCover[other] === 1 && states[other] === OPEN) this.flip(other);
        }
      }
    }
  }

  ruleOut(edge: number): void {
    for (let half = edge; half < this.flow.edgeCount; half += this.graph.edgeCount) {
      if (this.inCover[half] === 1) this.flip(half);
      this.decide(half, RULED_OUT);
    }
  }

  /** The edges of which the cover has just one half. While there are any, it is no set of loops. */
  halvedEdges(): number[] {
    const { inCover } = this;
    const { edgeCount } = this.graph;
    const halved: number[] = [];
    for (let edge = 0; edge + edgeCount < inCover.length; edge++) {
      if (inCover[edge] !== inCover[edge + edgeCount]) halved.push(edge);
    }
    return halved;
  }

  undoTo(mark: number): void {
    while (this.mark > mark) this.states[this.decided[--this.mark]] = OPEN;
  }

  /** Draws every consequence, and leaves a whole cover. False when no tour can remain. */
  settle(): boolean {
    const { graph, monitor } = this;
    do {
      if (!this.mendCover()) return false;
      monitor.charge(2 * this.flow.edgeCount);
      this.settleSharedEdges();
    } while (this.ruleOutShortLoops());
    monitor.charge(graph.edgeCount);
    return this.biconnectivity.holds();
  }

  private decide(edge: number, state: number): void {
    this.states[edge] = state;
    this.decided[this.mark++] = edge;
  }

  private flip(edge: number): void {
    this.inCover[edge] ^= 1;
    const change = 2 * this.inCover[edge] - 1;
    this.coverDegree[this.flow.firstOf[edge]] += change;
    this.coverDegree[this.flow.secondOf[edge]] += change;
  }

  /** An alternating path leaves dark vertices by unused edges and light ones by used edges. */
  private readonly alternates: EdgeFilter = (edge, from) =>
    this.states[edge] === OPEN && this.inCover[edge] !== this.isDark[from];

  private mendCover(): boolean {
    for (let vertex = 0; vertex < this.flow.vertexCount; vertex++) {
      while (this.isDark[vertex] && this.coverDegree[vertex] < 2) {
        this.monitor.check();
        if (!this.augment(vertex)) return false;
      }
    }
    return true;
  }

  /**
   * Flips an alternating path from `root` to a light vertex that lacks an edge. A cover that was
   * given has few loops, so it is mended breadth first, which disturbs it least. Any other is
   * mended depth first.
   */
  private augment(root: number): boolean {
    const { flow, cameBy } = this;
    const isBreadthFirst = this.graph.linked.length > 0;
    const reached: number[] = [];
    const pending: number[] = [];
    let head = 0;
    let vertex = root;
    cameBy[root] = -1;
    while (vertex >= 0 && (this.isDark[vertex] || this.coverDegree[vertex] >= 2)) {
      reached.push(vertex);
      for (let slot = flow.firstSlot[vertex + 1] - 1; slot >= flow.firstSlot[vertex]; slot--) {
        if (this.alternates(flow.edgeIn[slot], vertex)) pending.push(flow.edgeIn[slot]);
      }
      for (vertex = -1; vertex < 0 && head < pending.length; ) {
        const edge = isBreadthFirst ? pending[head++] : (pending.pop() as number);
        const next = this.inCover[edge] === 1 ? flow.firstOf[edge] : flow.secondOf[edge];
        if (cameBy[next] !== 0) continue;
        cameBy[next] = edge + 1;
        vertex = next;
      }
    }
    if (vertex >= 0) {
      reached.push(vertex);
      for (let at = vertex; at !== root; at = flow.across(cameBy[at] - 1, at)) {
        this.flip(cameBy[at] - 1);
      }
    }
    for (const each of reached) cameBy[each] = 0;
    this.monitor.count(2 * reached.length);
    return vertex >= 0;
  }

  /** Covers differ by alternating cycles, so an edge on none is in all covers or in none. Both halves fare alike. */
  private settleSharedEdges(): void {
    const { flow, states } = this;
    const component = this.components.labels();
    for (let edge = 0; edge < states.length; edge++) {
      if (states[edge] !== OPEN) continue;
      if (component[flow.firstOf[edge]] === component[flow.secondOf[edge]]) continue;
      this.decide(edge, this.inCover[edge] === 1 ? CHOSEN : RULED_OUT);
    }
  }

  /** Rules out each edge that would close a chain too early. True if there was one. */
  private ruleOutShortLoops(): boolean {
    const { graph, states, chains, mark } = this;
    const { firstOf, secondOf } = graph;
    chains.separate();
    let count = graph.vertexCount;
    for (let edge = 0; edge < graph.edgeCount; edge++) {
      if (states[edge] === CHOSEN && chains.unite(firstOf[edge], secondOf[edge])) count--;
    }
    if (count === 1) return false;
    for (let edge = 0; edge < graph.edgeCount; edge++) {
      if (states[edge] !== OPEN) continue;
      if (chains.rootOf(firstOf[edge]) === chains.rootOf(secondOf[edge])) this.ruleOut(edge);
    }
    return this.mark > mark;
  }
}
