import { MAX_MOVES } from "../../board/piece.js";

/**
 * Every count is one of loops through all the vertices of a graph. The vertices are numbered in the
 * order in which a sweep gives them their turns. Two of them may be joined by several edges.
 */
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
  /** How far a vertex lies to one side of the mirror: a whole number, and the opposite for its image. */
  readonly sideOf: (vertex: number) => number;
  readonly halves: Halves | null;
}

/**
 * Paths with two free ends, on a board whose symmetry exchanges the early half of the sweep with the
 * late one. As many have both ends in the one as in the other. So a sweep drops those with both in the
 * early half, which would need many states, and counts those with both in the late half twice.
 */
export interface Halves {
  /** They lack two edges between them until a square becomes an end. No square has an edge to both. */
  readonly ghosts: readonly number[];
  /** -1 for a square of the early half, 1 for one of the late half, and 0 for any other vertex. */
  readonly halfOf: (vertex: number) => number;
}

export const NO_VERTEX = -1;

/** From this many vertices on, turns repeat often enough to be replayed. */
export const LONG_GRAPH = 256;

/** The most edges that a vertex has to later ones: a square's moves, and one to each of two ghosts. */
export const MAX_LATER_EDGES = MAX_MOVES + 2;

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
