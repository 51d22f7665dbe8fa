/**
 * The graph of loop breaking. An open tour has one ghost when its ends share a colour, and otherwise
 * two. So every edge joins a dark vertex to a light one, and there are equally many of each.
 */
import { freeSquareCount } from "../../board/board.js";
import { moveByOffset } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import { BoardGraph } from "../../board-graph.js";
import type { Moves, Problem } from "../../problem/problem.js";
import { type Colours, countColours } from "../../proofs/colours.js";

/** For each ghost, whether it is dark. */
function ghostColours({ isLoop }: Problem, { dark, light }: Colours): boolean[] {
  if (isLoop) return [];
  return dark === light ? [true, false] : [dark < light];
}

export class LoopGraph extends BoardGraph {
  readonly isDark: Uint8Array;
  /** The vertices of each edge, once they are put in the order dark, light. */
  readonly darkOf = this.firstOf;
  readonly lightOf = this.secondOf;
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
    const squareColours = countColours(problem.board);
    const { isDark } = squareColours;
    const colours = ghostColours(problem, squareColours);
    const linked: number[] = [];
    const required: number[] = [];
    const firstGhost = freeSquareCount(problem.board);
    super(problem.board, {
      ghosts: colours.map((dark) => (square) => isDark(square) !== dark),
      areGhostsLast: true,
      joins: colours.length === 2 ? [[firstGhost, firstGhost + 1]] : [],
      onMove(edge, index, move) {
        if (links && links[index] & (1 << move)) linked.push(edge);
        if (requiredLinks && requiredLinks[index] & (1 << move)) required.push(edge);
      },
    });
    this.linked = linked;
    this.required = required;
    const { darkOf, lightOf } = this;
    this.isDark = new Uint8Array(this.vertexCount).map((_, vertex) =>
      Number(this.isGhost(vertex) ? colours[vertex - firstGhost] : isDark(this.squareOf(vertex))),
    );
    for (let edge = 0; edge < this.edgeCount; edge++) {
      const first = darkOf[edge];
      if (this.isDark[first]) continue;
      darkOf[edge] = lightOf[edge];
      lightOf[edge] = first;
    }
    const ends = problem.ends.map((square) => this.vertexOf(square));
    for (let ghost = firstGhost; ghost < this.vertexCount; ghost++) {
      required.push(
        ...this.edgesAt(ghost).filter((edge) => ends.includes(this.across(edge, ghost))),
      );
    }
    if (colours.length === 2) required.push(this.edgeCount - 1);
  }

  /** Where a symmetry of the free squares takes each edge, or −1 for a ghost's. */
  edgeImages(imageOf: (square: number) => number): Int32Array {
    const images = this.squares.map((square) => this.vertexAt[imageOf(square)]);
    return new Int32Array(this.edgeCount).map((_, edge) => {
      const [a, b] = [this.darkOf[edge], this.lightOf[edge]];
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
}
