// The depth-first passes of loop breaking.
import type { Graph } from "../../graph.js";
import { LowPointSearch, NO_NEIGHBOUR, type Visitor } from "../../low-points.js";

/** Whether a pass may leave the vertex `from` by this edge. */
export type EdgeFilter = (edge: number, from: number) => boolean;

/** Tarjan's strong components. */
export class StrongComponents implements Visitor {
  private readonly search: LowPointSearch;
  private readonly nextSlot: Int32Array;
  private readonly component: Int32Array;
  /** The first `waiting` of these have been left, and have no component yet. */
  private readonly unplaced: Int32Array;
  private waiting = 0;

  constructor(
    private readonly graph: Graph,
    private readonly allows: EdgeFilter,
  ) {
    this.search = new LowPointSearch(graph.vertexCount);
    this.nextSlot = graph.firstSlot.slice();
    this.component = new Int32Array(graph.vertexCount);
    this.unplaced = new Int32Array(graph.vertexCount);
  }

  /** A label for each vertex, equal for those that can reach each other. The next call reuses it. */
  labels(): Int32Array {
    const { search, component } = this;
    search.forget();
    component.fill(0);
    this.nextSlot.set(this.graph.firstSlot);
    for (let root = 0; root < component.length; root++) {
      if (component[root] === 0) search.explore(root, this);
    }
    return component;
  }

  next(vertex: number): number {
    const { graph, nextSlot } = this;
    for (let slot = nextSlot[vertex]; slot < graph.firstSlot[vertex + 1]; slot++) {
      const edge = graph.edgeIn[slot];
      if (!this.allows(edge, vertex)) continue;
      const next = graph.across(edge, vertex);
      if (this.component[next] !== 0 || !this.search.touch(next)) continue;
      nextSlot[vertex] = slot + 1;
      return next;
    }
    return NO_NEIGHBOUR;
  }

  leave(vertex: number, _parent: number, lowPoint: number): void {
    const { unplaced, component } = this;
    const { order } = this.search;
    unplaced[this.waiting++] = vertex;
    if (lowPoint < order[vertex]) return;
    while (this.waiting > 0 && order[unplaced[this.waiting - 1]] >= lowPoint) {
      component[unplaced[--this.waiting]] = lowPoint;
    }
  }
}

/** Whether the edges whose state is not `absent` keep the graph whole without any one vertex. */
export class Biconnectivity implements Visitor {
  private readonly search: LowPointSearch;
  private readonly nextSlot: Int32Array;
  private blocks = 0;

  constructor(
    private readonly graph: Graph,
    private readonly states: Uint8Array,
    private readonly absent: number,
  ) {
    this.search = new LowPointSearch(graph.vertexCount);
    this.nextSlot = graph.firstSlot.slice();
  }

  holds(): boolean {
    const { graph, search } = this;
    search.forget();
    this.nextSlot.set(graph.firstSlot);
    this.blocks = 0;
    search.explore(0, this);
    return this.blocks === 1 && search.reached === graph.vertexCount;
  }

  next(vertex: number): number {
    const { graph, nextSlot } = this;
    for (let slot = nextSlot[vertex]; slot < graph.firstSlot[vertex + 1]; slot++) {
      const edge = graph.edgeIn[slot];
      if (this.states[edge] === this.absent) continue;
      const next = graph.across(edge, vertex);
      if (!this.search.touch(next)) continue;
      nextSlot[vertex] = slot + 1;
      return next;
    }
    return NO_NEIGHBOUR;
  }

  leave(vertex: number, parent: number, lowPoint: number): void {
    if (vertex !== parent && lowPoint >= this.search.order[parent]) this.blocks++;
  }
}
