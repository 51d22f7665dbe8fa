/**
 * The free squares as a graph in which a tour is one loop through every vertex. Ghost vertices
 * close an open tour: one when its ends share a colour, and otherwise two, joined to each other.
 * So every edge joins a dark vertex to a light one, and there are equally many of each.
 */
import { area, freeSquareCount, indexOfSquare, squareOfIndex } from "../../board/board.js";
import { holeMask } from "../../board/holes.js";
import { lowestMove, MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { moveByOffset } from "../../board/moves.js";
import { isDark, type Square } from "../../board/square.js";
import type { Moves, Problem } from "../../problem/problem.js";

/** The moves to the right, which name each edge once. */
const RIGHTWARDS = 0x0f;

export class LoopGraph {
  /** The first vertices are these squares, and the rest are ghosts. */
  private readonly squares: Int32Array;
  private readonly vertexAt: Int32Array;
  private readonly problem: Problem;
  vertexCount = 0;
  edgeCount = 0;
  readonly isDark: Uint8Array;
  /** The edges at a vertex run from `firstSlot[vertex]` to before `firstSlot[vertex + 1]`. */
  readonly edgeIn: Int32Array;
  readonly firstSlot: Int32Array;
  /** For each edge, its dark vertex and its light one. */
  readonly darkOf: Int32Array;
  readonly lightOf: Int32Array;
  /** The edges that every tour uses. */
  readonly required: number[] = [];
  /** The edges that stand for the links given to the constructor. */
  readonly linked: number[] = [];

  /** For three or more free squares whose colours allow the tour. `links` is a cover's. */
  constructor(problem: Problem, links?: Uint8Array, required?: Uint8Array) {
    this.problem = problem;
    const { board, isLoop } = problem;
    const { legal, offsets } = moveTable(board);
    const count = freeSquareCount(board);
    this.squares = new Int32Array(count);
    this.vertexAt = new Int32Array(area(board));
    this.isDark = new Uint8Array(count + 2);
    const blocked = holeMask(board);
    let mostEdges = isLoop ? 0 : count + 1;
    for (let index = 0; index < blocked.length; index++) {
      if (blocked[index] !== 0) continue;
      this.squares[this.vertexCount] = index;
      this.vertexAt[index] = this.addVertex(isDark(squareOfIndex(board, index)));
      mostEdges += MOVE_COUNT[legal[index] & RIGHTWARDS];
    }
    this.darkOf = new Int32Array(mostEdges);
    this.lightOf = new Int32Array(mostEdges);
    this.squares.forEach((index, vertex) => {
      for (let moves = legal[index] & RIGHTWARDS; moves !== 0; moves &= moves - 1) {
        const move = lowestMove(moves);
        const edge = this.addEdge(vertex, this.vertexAt[index + offsets[move]]);
        if (links && links[index] & (1 << move)) this.linked.push(edge);
        if (required && required[index] & (1 << move)) this.required.push(edge);
      }
    });
    if (!isLoop) this.addGhosts();
    this.firstSlot = new Int32Array(this.vertexCount + 1);
    this.edgeIn = new Int32Array(2 * this.edgeCount);
    this.listEdgesByVertex();
  }

  across(edge: number, vertex: number): number {
    return this.darkOf[edge] + this.lightOf[edge] - vertex;
  }

  edgesAt(vertex: number): Int32Array {
    return this.edgeIn.subarray(this.firstSlot[vertex], this.firstSlot[vertex + 1]);
  }

  /** Where a symmetry of the free squares takes each edge, or −1 for a ghost's. */
  edgeImages(imageOf: (square: number) => number): Int32Array {
    const images = this.squares.map((square) => this.vertexAt[imageOf(square)]);
    return new Int32Array(this.edgeCount).map((_, edge) => {
      const [a, b] = [this.darkOf[edge], this.lightOf[edge]];
      if (Math.max(a, b) >= images.length) return -1;
      return this.edgesAt(images[a]).find(
        (other) => this.across(other, images[a]) === images[b],
      ) as number;
    });
  }

  /** The tour that a loop through all vertices, in order, stands for. */
  tourOf(loop: Int32Array): Moves {
    const { board, start, end } = this.problem;
    const count = this.squares.length;
    const anchor = start ?? end;
    const cutAt = (place: number): boolean =>
      loop.length > count
        ? loop[place] < count && (loop.at(place - 1) as number) >= count
        : !anchor || loop[place] === this.vertexOf(anchor);
    const cut = loop.findIndex((_, place) => cutAt(place));
    const path = this.squares.map((_, step) => loop[(cut + step) % loop.length]);
    if (anchor && (path[0] === this.vertexOf(anchor)) !== (anchor === start)) path.reverse();
    const squareAt = (step: number): Square => squareOfIndex(board, this.squares[path[step]]);
    const moves = new Uint8Array(count - 1).map((_, step) => {
      const from = squareAt(step);
      const to = squareAt(step + 1);
      return moveByOffset(to.x - from.x, to.y - from.y);
    });
    return { start: squareAt(0), moves };
  }

  private vertexOf(square: Square): number {
    return this.vertexAt[indexOfSquare(this.problem.board, square)];
  }

  private addGhosts(): void {
    const count = this.squares.length;
    const surplus = 2 * this.isDark.reduce((sum, dark) => sum + dark, 0) - count;
    const ends = this.problem.ends.map((square) => this.vertexOf(square));
    const ghosts = (surplus === 0 ? [true, false] : [surplus < 0]).map((dark) => {
      const ghost = this.addVertex(dark);
      for (let vertex = 0; vertex < count; vertex++) {
        if (this.isDark[vertex] === this.isDark[ghost]) continue;
        const edge = this.addEdge(ghost, vertex);
        if (ends.includes(vertex)) this.required.push(edge);
      }
      return ghost;
    });
    if (ghosts.length === 2) this.required.push(this.addEdge(ghosts[0], ghosts[1]));
  }

  private addVertex(dark: boolean): number {
    this.isDark[this.vertexCount] = dark ? 1 : 0;
    return this.vertexCount++;
  }

  private addEdge(first: number, second: number): number {
    this.darkOf[this.edgeCount] = this.isDark[first] ? first : second;
    this.lightOf[this.edgeCount] = this.isDark[first] ? second : first;
    return this.edgeCount++;
  }

  /** A counting sort, which leaves each vertex's edges in ascending order. */
  private listEdgesByVertex(): void {
    const { firstSlot, edgeIn, darkOf, lightOf } = this;
    for (let edge = 0; edge < this.edgeCount; edge++) {
      firstSlot[darkOf[edge]]++;
      firstSlot[lightOf[edge]]++;
    }
    for (let vertex = 1; vertex < firstSlot.length; vertex++) {
      firstSlot[vertex] += firstSlot[vertex - 1];
    }
    for (let edge = this.edgeCount - 1; edge >= 0; edge--) {
      edgeIn[--firstSlot[darkOf[edge]]] = edge;
      edgeIn[--firstSlot[lightOf[edge]]] = edge;
    }
  }
}
