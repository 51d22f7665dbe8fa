/** The depth-first passes of loop breaking, by Tarjan's low points and on explicit stacks. */
import type { LoopGraph } from "./loop-graph.js";

/** Whether a pass may leave the vertex `from` by this edge. */
export type EdgeFilter = (edge: number, from: number) => boolean;

export class Connectivity {
  /** When each vertex was reached, from 1, and the earliest such time that its subtree touches. */
  private readonly order: Int32Array;
  private readonly low: Int32Array;
  private readonly nextSlot: Int32Array;
  private readonly path: Int32Array;
  /** The vertices that have been reached and have no component yet. */
  private readonly unplaced: Int32Array;
  private readonly component: Int32Array;

  constructor(private readonly graph: LoopGraph) {
    const perVertex = (): Int32Array => new Int32Array(graph.vertexCount);
    this.order = perVertex();
    this.low = perVertex();
    this.nextSlot = perVertex();
    this.path = perVertex();
    this.unplaced = perVertex();
    this.component = perVertex();
  }

  /** A label for each vertex, equal for those that can reach each other. The next call reuses it. */
  strongComponents(allows: EdgeFilter): Int32Array {
    const { graph, order, low, nextSlot, path, unplaced, component } = this;
    order.fill(0);
    component.fill(0);
    let reached = 0;
    let waiting = 0;
    for (let root = 0; root < order.length; root++) {
      if (order[root] !== 0) continue;
      path[0] = root;
      for (let depth = 0; depth >= 0; ) {
        const vertex = path[depth];
        if (order[vertex] === 0) {
          this.enter(vertex, ++reached);
          unplaced[waiting++] = vertex;
        }
        if (nextSlot[vertex] < graph.firstSlot[vertex + 1]) {
          const edge = graph.edgeIn[nextSlot[vertex]++];
          if (!allows(edge, vertex)) continue;
          const next = graph.across(edge, vertex);
          if (order[next] === 0) path[++depth] = next;
          else if (component[next] === 0) low[vertex] = Math.min(low[vertex], order[next]);
          continue;
        }
        while (low[vertex] === order[vertex] && component[vertex] === 0) {
          component[unplaced[--waiting]] = order[vertex];
        }
        if (--depth >= 0) low[path[depth]] = Math.min(low[path[depth]], low[vertex]);
      }
    }
    return component;
  }

  /** Whether the edges whose state is not `absent` keep the graph whole without any one vertex. */
  isBiconnected(states: Uint8Array, absent: number): boolean {
    const { graph, order, low, nextSlot, path } = this;
    order.fill(0);
    let reached = 0;
    path[0] = 0;
    for (let depth = 0; ; ) {
      const vertex = path[depth];
      if (order[vertex] === 0) this.enter(vertex, ++reached);
      if (nextSlot[vertex] < graph.firstSlot[vertex + 1]) {
        const edge = graph.edgeIn[nextSlot[vertex]++];
        if (states[edge] === absent) continue;
        const next = graph.across(edge, vertex);
        if (order[next] === 0) path[++depth] = next;
        else low[vertex] = Math.min(low[vertex], order[next]);
        continue;
      }
      // The root's first subtree has to hold every other vertex.
      if (--depth <= 0) return reached === order.length;
      if (low[vertex] >= order[path[depth]]) return false;
      low[path[depth]] = Math.min(low[path[depth]], low[vertex]);
    }
  }

  private enter(vertex: number, time: number): void {
    this.order[vertex] = time;
    this.low[vertex] = time;
    this.nextSlot[vertex] = this.graph.firstSlot[vertex];
  }
}
