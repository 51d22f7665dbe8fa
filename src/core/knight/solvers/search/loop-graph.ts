/**
 * The graph of loop breaking, and the two-coloured graph in which its covers are flows.
 *
 * With a colouring they are one graph. An open tour has one ghost when its ends share a colour, and
 * otherwise two. So every edge joins a dark vertex to a light one, and there are equally many of each.
 *
 * With none, the flow graph has a dark and a light copy of each vertex, and two halves for each edge.
 * A tour is a flow that uses both halves of its edges, though a flow may also use one half alone.
 */
import { freeSquareCount } from "../../board/board.js";
import { moveByOffset } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { BoardGraph } from "../../board-graph.js";
import { Graph } from "../../graph.js";
import type { Moves, Problem } from "../../problem/problem.js";
import { type Colours, coloursOf } from "../../proofs/colours.js";

/** Each edge has a dark vertex first and a light one second. */
export interface FlowGraph {
  readonly graph: Graph;
  readonly isDark: Uint8Array;
}

/** For each ghost, whether it is dark. */
function ghostColours({ isLoop }: Problem, colours: Colours | null): boolean[] {
  if (isLoop) return [];
  if (!colours) return [true];
  return colours.dark === colours.light ? [true, false] : [colours.dark < colours.light];
}

export class LoopGraph extends BoardGraph {
  /** The halves of an edge are its own number and, if there is a second, that plus `edgeCount`. */
  readonly flow: FlowGraph;
  /** The edges that every tour uses. */
  readonly required: number[];
  /** The edges that stand for the links given to the constructor. */
  readonly linked: number[];

  /** For three or more free squares whose colours allow the tour. `links` is a cover's. */
  constructor(
    private readonly problem: Problem,
    links?: Uint8Array,
    requiredLinks?: Uint8Array,
  ) {
    const colours = coloursOf(problem.board);
    const ghosts = ghostColours(problem, colours);
    const linked: number[] = [];
    const required: number[] = [];
    const firstGhost = freeSquareCount(problem.board);
    super(problem.board, {
      ghosts: ghosts.map((dark) => (square) => colours?.isDark(square) !== dark),
      areGhostsLast: true,
      joins: ghosts.length === 2 ? [[firstGhost, firstGhost + 1]] : [],
      onMove(edge, index, move) {
        if (links && links[index] & (1 << move)) linked.push(edge);
        if (requiredLinks && requiredLinks[index] & (1 << move)) required.push(edge);
      },
    });
    this.linked = linked;
    this.required = required;
    this.flow = colours ? this.coloured(colours, ghosts) : this.doubled();
    const ends = problem.ends.map((square) => this.vertexOf(square));
    for (let ghost = firstGhost; ghost < this.vertexCount; ghost++) {
      required.push(
        ...this.edgesAt(ghost).filter((edge) => ends.includes(this.across(edge, ghost))),
      );
    }
    if (ghosts.length === 2) required.push(this.edgeCount - 1);
  }

  /** Where a symmetry of the free squares takes each edge, or −1 for a ghost's. */
  edgeImages(imageOf: (square: number) => number): Int32Array {
    const images = this.squares.map((square) => this.vertexAt[imageOf(square)]);
    return new Int32Array(this.edgeCount).map((_, edge) => {
      const [a, b] = [this.firstOf[edge], this.secondOf[edge]];
      return this.isGhost(a) || this.isGhost(b) ? -1 : this.edgeBetween(images[a], images[b]);
    });
  }

  /** The tour that a loop through all vertices, in order, stands for. */
  tourOf(loop: Int32Array): Moves {
    const { start, end } = this.problem;
    const count = this.squares.length;
    const anchor = start ?? end;
    const cutAt = (place: number): boolean =>
      loop.length > count
        ? loop[place] < count && (loop.at(place - 1) as number) >= count
        : !anchor || loop[place] === this.vertexOf(anchor);
    const cut = loop.findIndex((_, place) => cutAt(place));
    const path = this.squares.map((_, step) => loop[(cut + step) % loop.length]);
    if (anchor && (path[0] === this.vertexOf(anchor)) !== (anchor === start)) path.reverse();
    const squareAt = (step: number): Square => this.squareOf(path[step]);
    const moves = new Uint8Array(count - 1).map((_, step) => {
      const from = squareAt(step);
      const to = squareAt(step + 1);
      return moveByOffset(this.board.piece, to.x - from.x, to.y - from.y);
    });
    return { start: squareAt(0), moves };
  }

  private coloured(colours: Colours, ghosts: readonly boolean[]): FlowGraph {
    const { firstOf, secondOf, squares } = this;
    const isDark = new Uint8Array(this.vertexCount).map((_, vertex) =>
      Number(
        this.isGhost(vertex)
          ? ghosts[vertex - squares.length]
          : colours.isDark(this.squareOf(vertex)),
      ),
    );
    for (let edge = 0; edge < this.edgeCount; edge++) {
      const first = firstOf[edge];
      if (isDark[first]) continue;
      firstOf[edge] = secondOf[edge];
      secondOf[edge] = first;
    }
    return { graph: this, isDark };
  }

  private doubled(): FlowGraph {
    const { firstOf, secondOf, vertexCount, edgeCount } = this;
    const graph = new Graph(2 * vertexCount, 2 * edgeCount);
    for (const [dark, light] of [
      [firstOf, secondOf],
      [secondOf, firstOf],
    ]) {
      for (let edge = 0; edge < edgeCount; edge++)
        graph.addEdge(dark[edge], vertexCount + light[edge]);
    }
    graph.listEdgesByVertex();
    return { graph, isDark: new Uint8Array(graph.vertexCount).fill(1, 0, vertexCount) };
  }
}
