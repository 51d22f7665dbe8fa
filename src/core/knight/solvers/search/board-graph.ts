/**
 * The free squares as a graph in which a tour is one loop through every vertex. Ghost vertices
 * close an open tour: an edge from a ghost to a square makes that square an end.
 */
import {
  area,
  type Board,
  freeSquareCount,
  indexOfSquare,
  squareOfIndex,
} from "../../board/board.js";
import { holeMask } from "../../board/holes.js";
import { lowestMove, MOVE_COUNT, moveTable } from "../../board/move-table.js";
import type { Square } from "../../board/square.js";

/** The moves to the right, which name each edge once. */
const RIGHTWARDS = 0x0f;

export interface GraphOptions {
  /** For each ghost, whether it has an edge to a square. Two ghosts are joined by the last edge. */
  readonly ghosts: readonly ((square: Square) => boolean)[];
  /**
   * Whether the ghosts' edges come after all moves, or each after its own square's. A search tries
   * edges in order, so this decides which tour a seed gives.
   */
  readonly areGhostsLast: boolean;
  /** Is told of each edge that is a move, with the index of the square that it leaves. */
  readonly onMove?: (edge: number, index: number, move: number) => void;
}

export class BoardGraph {
  /** The first vertices are the squares with these indices, and the rest are ghosts. */
  readonly squares: Int32Array;
  readonly vertexCount: number;
  edgeCount = 0;
  /** The two vertices of each edge. As built, a square comes before a ghost. */
  readonly firstOf: Int32Array;
  readonly secondOf: Int32Array;
  /** The edges at a vertex run from `firstSlot[vertex]` to before `firstSlot[vertex + 1]`. */
  readonly edgeIn: Int32Array;
  readonly firstSlot: Int32Array;
  protected readonly vertexAt: Int32Array;

  constructor(
    readonly board: Board,
    { ghosts, areGhostsLast, onMove }: GraphOptions,
  ) {
    const { legal, offsets } = moveTable(board);
    const count = freeSquareCount(board);
    this.squares = new Int32Array(count);
    this.vertexAt = new Int32Array(area(board));
    this.vertexCount = count + ghosts.length;
    const { squares, vertexAt } = this;
    const blocked = holeMask(board);
    let mostEdges = ghosts.length * count + 1;
    for (let index = 0, vertex = 0; index < blocked.length; index++) {
      if (blocked[index] !== 0) continue;
      squares[vertex] = index;
      vertexAt[index] = vertex++;
      mostEdges += MOVE_COUNT[legal[index] & RIGHTWARDS];
    }
    this.firstOf = new Int32Array(mostEdges);
    this.secondOf = new Int32Array(mostEdges);
    const joinGhost = (vertex: number, ghost: number): void => {
      if (ghosts[ghost](this.squareOf(vertex))) this.addEdge(vertex, count + ghost);
    };
    squares.forEach((index, vertex) => {
      for (let moves = legal[index] & RIGHTWARDS; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        const edge = this.addEdge(vertex, vertexAt[index + offsets[move]]);
        onMove?.(edge, index, move);
      }
      if (!areGhostsLast) for (const ghost of ghosts.keys()) joinGhost(vertex, ghost);
    });
    for (const ghost of areGhostsLast ? ghosts.keys() : []) {
      for (let vertex = 0; vertex < count; vertex++) joinGhost(vertex, ghost);
    }
    if (ghosts.length === 2) this.addEdge(count, count + 1);
    this.firstSlot = new Int32Array(this.vertexCount + 1);
    this.edgeIn = new Int32Array(2 * this.edgeCount);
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

  private addEdge(first: number, second: number): number {
    this.firstOf[this.edgeCount] = first;
    this.secondOf[this.edgeCount] = second;
    return this.edgeCount++;
  }

  /** A counting sort, which leaves each vertex's edges in ascending order. */
  private listEdgesByVertex(): void {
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
