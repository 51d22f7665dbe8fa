/**
 * Every count is one of loops through all the vertices of a graph. The vertices are numbered in the
 * order in which a sweep gives them their turns. Two of them may be joined by several edges.
 */
import type { MemoryBudget } from "../memory-budget.js";
import type { Work } from "../work.js";

export interface Graph {
  readonly size: number;
  /** A vertex's edges lie from its entry up to the next vertex's. */
  readonly firstEdge: Int32Array;
  /** Twice the vertex at the other end, plus 1 if the edge is odd. Each vertex's are ascending. */
  readonly edges: Int32Array;
  /** Whether a loop counts only with an odd number of odd edges. Otherwise no edge is odd. */
  readonly isOdd: boolean;
  /** Each vertex's mirror image, or `NO_VERTEX`. It maps the edges between those that have one. */
  readonly mirror: Int32Array | null;
}

export const NO_VERTEX = -1;

export type Join = (from: number, to: number, isOdd?: boolean) => void;

/** `listEdges` is called twice, and has to name each edge once. */
export function* edgeLists(
  size: number,
  listEdges: (join: Join) => Work<void>,
  budget: MemoryBudget,
): Work<Pick<Graph, "size" | "firstEdge" | "edges">> {
  const firstEdge = budget.integers(size + 1);
  yield* listEdges((from, to) => {
    firstEdge[from + 1]++;
    firstEdge[to + 1]++;
  });
  for (let vertex = 0; vertex < size; vertex++) firstEdge[vertex + 1] += firstEdge[vertex];
  const edges = budget.integers(firstEdge[size]);
  const listed = budget.integers(size);
  const insert = (vertex: number, edge: number): void => {
    let at = firstEdge[vertex] + listed[vertex]++;
    for (; at > firstEdge[vertex] && edges[at - 1] > edge; at--) edges[at] = edges[at - 1];
    edges[at] = edge;
  };
  yield* listEdges((from, to, isOdd = false) => {
    insert(from, 2 * to + Number(isOdd));
    insert(to, 2 * from + Number(isOdd));
  });
  return { size, firstEdge, edges };
}

/** The first of a vertex's edges that leads to a vertex after `turn`. */
export function firstEdgeAfter({ firstEdge, edges }: Graph, vertex: number, turn: number): number {
  let low = firstEdge[vertex];
  let high = firstEdge[vertex + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (edges[middle] >> 1 <= turn) low = middle + 1;
    else high = middle;
  }
  return low;
}
