/** An undirected graph in flat arrays, with its vertices and edges numbered from 0. */
export class Graph {
  edgeCount = 0;
  /** The two vertices of each edge. */
  readonly firstOf: Int32Array;
  readonly secondOf: Int32Array;
  /** The edges at a vertex run from `firstSlot[vertex]` to before `firstSlot[vertex + 1]`. */
  edgeIn = new Int32Array(0);
  readonly firstSlot: Int32Array;

  constructor(
    readonly vertexCount: number,
    mostEdges: number,
  ) {
    this.firstOf = new Int32Array(mostEdges);
    this.secondOf = new Int32Array(mostEdges);
    this.firstSlot = new Int32Array(vertexCount + 1);
  }

  across(edge: number, vertex: number): number {
    return this.firstOf[edge] + this.secondOf[edge] - vertex;
  }

  edgesAt(vertex: number): Int32Array {
    return this.edgeIn.subarray(this.firstSlot[vertex], this.firstSlot[vertex + 1]);
  }

  /** −1 if there is none. */
  edgeBetween(a: number, b: number): number {
    const { firstSlot, edgeIn } = this;
    // A ghost comes last, and has by far the most edges.
    const near = Math.min(a, b);
    for (let slot = firstSlot[near]; slot < firstSlot[near + 1]; slot++) {
      if (this.across(edgeIn[slot], near) === a + b - near) return edgeIn[slot];
    }
    return -1;
  }

  addEdge(first: number, second: number): number {
    this.firstOf[this.edgeCount] = first;
    this.secondOf[this.edgeCount] = second;
    return this.edgeCount++;
  }

  /** Call it once, after the last edge is added. It is a counting sort, which leaves each vertex's edges in ascending order. */
  listEdgesByVertex(): void {
    this.edgeIn = new Int32Array(2 * this.edgeCount);
    const { firstSlot, edgeIn, firstOf, secondOf } = this;
    for (let edge = 0; edge < this.edgeCount; edge++) {
      firstSlot[firstOf[edge]]++;
      firstSlot[secondOf[edge]]++;
    }
    for (let vertex = 1; vertex < firstSlot.length; vertex++) {
      firstSlot[vertex] += firstSlot[vertex - 1];
    }
    for (let edge = this.edgeCount - 1; edge >= 0; edge--) {
      edgeIn[--firstSlot[firstOf[edge]]] = edge;
      edgeIn[--firstSlot[secondOf[edge]]] = edge;
    }
  }
}
