/**
 * What follows from decisions about the edges of a graph. A cover gives every vertex two
 * edges, so it is a set of loops, and a tour is a cover with one loop. The cover kept here holds
 * every chosen edge and none that is ruled out, which stays true when decisions are taken back.
 */

import { DisjointSets } from "../../disjoint-sets.js";
import type { Monitor } from "../../monitor.js";
import { Biconnectivity, type EdgeFilter, StrongComponents } from "./connectivity.js";
import type { LoopGraph } from "./loop-graph.js";

export const OPEN = 0;
export const CHOSEN = 1;
export const RULED_OUT = 2;

export class Deductions {
  readonly states: Uint8Array;
  readonly inCover: Uint8Array;
  /** How many edges are decided: `undoTo` takes an earlier value. */
  mark = 0;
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
    this.states = new Uint8Array(graph.edgeCount);
    this.inCover = new Uint8Array(graph.edgeCount);
    this.decided = new Int32Array(graph.edgeCount);
    this.coverDegree = new Uint8Array(graph.vertexCount);
    this.components = new StrongComponents(graph, this.alternates);
    this.biconnectivity = new Biconnectivity(graph, this.states, RULED_OUT);
    this.cameBy = new Int32Array(graph.vertexCount);
    this.chains = new DisjointSets(graph.vertexCount);
    for (const edge of graph.linked) this.flip(edge);
    for (const edge of graph.required) this.choose(edge);
  }

  /** For an open edge, both of whose vertices have fewer than two chosen edges. */
  choose(edge: number): void {
    const { graph, inCover, states } = this;
    this.decide(edge, CHOSEN);
    if (inCover[edge] === 1) return;
    this.flip(edge);
    for (const vertex of [graph.darkOf[edge], graph.lightOf[edge]]) {
      for (let slot = graph.firstSlot[vertex]; this.coverDegree[vertex] > 2; slot++) {
        const other = graph.edgeIn[slot];
        if (inCover[other] === 1 && states[other] === OPEN) this.flip(other);
      }
    }
  }

  ruleOut(edge: number): void {
    if (this.inCover[edge] === 1) this.flip(edge);
    this.decide(edge, RULED_OUT);
  }

  undoTo(mark: number): void {
    while (this.mark > mark) this.states[this.decided[--this.mark]] = OPEN;
  }

  /** Draws every consequence, and leaves a whole cover. False when no tour can remain. */
  settle(): boolean {
    const { graph, monitor } = this;
    do {
      if (!this.mendCover()) return false;
      monitor.charge(2 * graph.edgeCount);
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
    this.coverDegree[this.graph.darkOf[edge]] += change;
    this.coverDegree[this.graph.lightOf[edge]] += change;
  }

  /** An alternating path leaves dark vertices by unused edges and light ones by used edges. */
  private readonly alternates: EdgeFilter = (edge, from) =>
    this.states[edge] === OPEN && this.inCover[edge] !== this.graph.isDark[from];

  private mendCover(): boolean {
    for (let vertex = 0; vertex < this.graph.vertexCount; vertex++) {
      while (this.graph.isDark[vertex] && this.coverDegree[vertex] < 2) {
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
    const { graph, cameBy } = this;
    const isBreadthFirst = graph.linked.length > 0;
    const reached: number[] = [];
    const pending: number[] = [];
    let head = 0;
    let vertex = root;
    cameBy[root] = -1;
    while (vertex >= 0 && (graph.isDark[vertex] || this.coverDegree[vertex] >= 2)) {
      reached.push(vertex);
      for (let slot = graph.firstSlot[vertex + 1] - 1; slot >= graph.firstSlot[vertex]; slot--) {
        if (this.alternates(graph.edgeIn[slot], vertex)) pending.push(graph.edgeIn[slot]);
      }
      for (vertex = -1; vertex < 0 && head < pending.length; ) {
        const edge = isBreadthFirst ? pending[head++] : (pending.pop() as number);
        const next = this.inCover[edge] === 1 ? graph.darkOf[edge] : graph.lightOf[edge];
        if (cameBy[next] !== 0) continue;
        cameBy[next] = edge + 1;
        vertex = next;
      }
    }
    if (vertex >= 0) {
      reached.push(vertex);
      for (let at = vertex; at !== root; at = graph.across(cameBy[at] - 1, at)) {
        this.flip(cameBy[at] - 1);
      }
    }
    for (const each of reached) cameBy[each] = 0;
    this.monitor.count(2 * reached.length);
    return vertex >= 0;
  }

  /** Covers differ by alternating cycles, so an edge on none is in all covers or in none. */
  private settleSharedEdges(): void {
    const { graph, states } = this;
    const component = this.components.labels();
    for (let edge = 0; edge < states.length; edge++) {
      if (states[edge] !== OPEN) continue;
      if (component[graph.darkOf[edge]] === component[graph.lightOf[edge]]) continue;
      this.decide(edge, this.inCover[edge] === 1 ? CHOSEN : RULED_OUT);
    }
  }

  /** Rules out each edge that would close a chain too early. True if there was one. */
  private ruleOutShortLoops(): boolean {
    const { graph, states, chains, mark } = this;
    const { darkOf, lightOf } = graph;
    chains.separate();
    let count = graph.vertexCount;
    for (let edge = 0; edge < states.length; edge++) {
      if (states[edge] === CHOSEN && chains.unite(darkOf[edge], lightOf[edge])) count--;
    }
    if (count === 1) return false;
    for (let edge = 0; edge < states.length; edge++) {
      if (states[edge] !== OPEN) continue;
      if (chains.rootOf(darkOf[edge]) === chains.rootOf(lightOf[edge])) this.ruleOut(edge);
    }
    return this.mark > mark;
  }
}
