/**
 * Depth-first search with the low points of Hopcroft and Tarjan (1973), on an explicit stack. A
 * vertex's low point is the earliest time at which anything that its subtree touches was reached.
 * Cut vertices and strong components both follow from it.
 */

export const NO_NEIGHBOUR = -1;

/** The graph that is searched, and what is made of it. */
export interface Visitor {
  /** Goes on through a vertex's neighbours to the first that `touch` finds new, or `NO_NEIGHBOUR`. */
  next(vertex: number): number;
  /** Is called once a vertex's subtree is complete. The root is its own parent. */
  leave(vertex: number, parent: number, lowPoint: number): void;
}

export class LowPointSearch {
  /** When each vertex was reached, from 1. It is 0 for a vertex that was not. */
  readonly order: Int32Array;
  reached = 0;
  /** The low point so far of the vertex whose neighbours are being tried. */
  private lowPoint = 0;
  /** The vertices above that one, and their low points so far. */
  private readonly path: Int32Array;
  private readonly lowPoints: Int32Array;

  constructor(vertexCount: number) {
    this.order = new Int32Array(vertexCount);
    this.path = new Int32Array(vertexCount);
    this.lowPoints = new Int32Array(vertexCount);
  }

  forget(): void {
    this.order.fill(0);
    this.reached = 0;
  }

  /** Notes an edge from the present vertex. True if it leads to one that has not been reached. */
  touch(neighbour: number): boolean {
    const time = this.order[neighbour];
    if (time === 0) return true;
    if (time < this.lowPoint) this.lowPoint = time;
    return false;
  }

  /** Visits all that can be reached from `root` and has not been yet. */
  explore(root: number, visitor: Visitor): void {
    const { order, path, lowPoints } = this;
    this.lowPoint = order[root] = ++this.reached;
    for (let vertex = root, depth = 0; ; ) {
      const next = visitor.next(vertex);
      if (next !== NO_NEIGHBOUR) {
        path[depth] = vertex;
        lowPoints[depth++] = this.lowPoint;
        this.lowPoint = order[next] = ++this.reached;
        vertex = next;
        continue;
      }
      const parent = depth > 0 ? path[depth - 1] : root;
      visitor.leave(vertex, parent, this.lowPoint);
      if (--depth < 0) return;
      this.lowPoint = Math.min(this.lowPoint, lowPoints[depth]);
      vertex = parent;
    }
  }
}
