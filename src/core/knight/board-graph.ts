/**
 * The free squares as a graph in which a tour is one loop through every vertex. Ghost vertices
 * close an open tour: an edge from a ghost to a square makes that square an end. Ties, loop breaking
 * and counting all work on this graph.
 */
import { area, type Board, freeSquareCount, indexOfSquare, squareOfIndex } from "./board/board.js";
import { holeMask } from "./board/holes.js";
import { lowestMove, MOVE_COUNT, moveTable } from "./board/move-table.js";
import type { Square } from "./board/square.js";
import { Graph } from "./graph.js";
import type { Monitor } from "./monitor.js";

/** One of each opposite pair of moves, which name each edge once. */
const FORWARD_MOVES = 0x0f;

/** Which vertex each square is, and which moves are edges. Squares are given by their indices. */
export interface Layout {
  /** The square of each vertex but the ghosts, which come last. */
  readonly squares: Int32Array;
  /** The vertex at which a move to each square arrives. Several squares may share one. */
  readonly vertexAt: Int32Array;
  /** For each vertex, the set of its square's moves that become edges. They name each edge once. */
  readonly moves: Uint8Array;
  readonly offsets: Int32Array;
}

export interface GraphOptions {
  /** By default each free square is a vertex, in the order of their indices. */
  readonly layout?: Layout;
  /** For each ghost, whether it has an edge to a square. */
  readonly ghosts: readonly ((square: Square) => boolean)[];
  /**
   * Whether the ghosts' edges come after all moves, or each after its own square's. A search tries
   * edges in order, so this decides which tour a seed gives.
   */
  readonly areGhostsLast: boolean;
  /** Pairs of vertices that the last edges join. */
  readonly joins?: readonly (readonly [number, number])[];
  /** Is charged for each vertex in turn, so that it can stop the building of a large graph. */
  readonly monitor?: Monitor;
  /** Is told of each edge that is a move, with the index of the square that it leaves. */
  readonly onMove?: (edge: number, index: number, move: number) => void;
}

function plainLayout(board: Board): Layout {
  const { legal, offsets } = moveTable(board);
  const squares = new Int32Array(freeSquareCount(board));
  const vertexAt = new Int32Array(area(board));
  const moves = new Uint8Array(squares.length);
  const blocked = holeMask(board);
  for (let index = 0, vertex = 0; index < blocked.length; index++) {
    if (blocked[index] !== 0) continue;
    squares[vertex] = index;
    moves[vertex] = legal[index] & FORWARD_MOVES;
    vertexAt[index] = vertex++;
  }
  return { squares, vertexAt, moves, offsets };
}

export class BoardGraph extends Graph {
  /** The first vertices are the squares with these indices, and the rest are ghosts. As built, an edge has its square first. */
  readonly squares: Int32Array;
  protected readonly vertexAt: Int32Array;

  constructor(
    readonly board: Board,
    {
      layout = plainLayout(board),
      ghosts,
      areGhostsLast,
      joins = [],
      onMove,
      monitor,
    }: GraphOptions,
  ) {
    const { squares, vertexAt, moves, offsets } = layout;
    const count = squares.length;
    const moveEdges = moves.reduce((sum, set) => sum + MOVE_COUNT[set], 0);
    super(count + ghosts.length, moveEdges + ghosts.length * count + joins.length);
    this.squares = squares;
    this.vertexAt = vertexAt;
    const joinGhost = (vertex: number, ghost: number): void => {
      monitor?.charge(1 / 2);
      if (vertexAt[squares[vertex]] !== vertex) return;
      if (ghosts[ghost](this.squareOf(vertex))) this.addEdge(vertex, count + ghost);
    };
    squares.forEach((index, vertex) => {
      monitor?.charge(2);
      for (let left = moves[vertex]; left !== 0; left &= left - 1) {
        const move = lowestMove(left);
        const edge = this.addEdge(vertex, vertexAt[index + offsets[move]]);
        onMove?.(edge, index, move);
      }
      if (!areGhostsLast) for (const ghost of ghosts.keys()) joinGhost(vertex, ghost);
    });
    for (const ghost of areGhostsLast ? ghosts.keys() : []) {
      for (let vertex = 0; vertex < count; vertex++) joinGhost(vertex, ghost);
    }
    for (const [first, second] of joins) this.addEdge(first, second);
    this.listEdgesByVertex();
  }

  isGhost(vertex: number): boolean {
    return vertex >= this.squares.length;
  }

  squareOf(vertex: number): Square {
    return squareOfIndex(this.board, this.squares[vertex]);
  }

  vertexOf(square: Square): number {
    return this.vertexAt[indexOfSquare(this.board, square)];
  }
}
