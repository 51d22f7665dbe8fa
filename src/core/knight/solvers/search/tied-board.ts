// A board as a graph for `TiedEdges`. A path becomes a loop through one more vertex, the ghost.
import {
  area,
  type Board,
  freeSquareCount,
  indexOfSquare,
  squareOfIndex,
} from "../../board/board.js";
import { holeMask } from "../../board/holes.js";
import { lowestMove, moveTable } from "../../board/move-table.js";
import { moveByOffset } from "../../board/moves.js";
import { isDark, type Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { countColours } from "../../proofs/colours.js";
import { routeOfLinks, toggleLink } from "../../route/links.js";
import type { Route } from "../../route/route.js";
import { TiedEdges } from "./tied-edges.js";

/** A square, or null for the ghost: its move to a square makes that an end. */
type Place = Square | null;

export class TiedBoard {
  private readonly edges: TiedEdges;
  private readonly places: Place[] = [];
  private readonly vertexAt: Int32Array;

  /** For three or more free squares. */
  constructor(
    private readonly board: Board,
    isLoop: boolean,
    random: () => number,
  ) {
    const { legal, offsets } = moveTable(board);
    const ghost = freeSquareCount(board);
    const { dark, light } = countColours(board);
    const free = [...holeMask(board).entries()].flatMap(([index, isHole]) => (isHole ? [] : index));
    this.edges = new TiedEdges(ghost + +!isLoop, random);
    this.vertexAt = new Int32Array(area(board));
    for (const index of free)
      this.vertexAt[index] = this.places.push(squareOfIndex(board, index)) - 1;
    this.places.push(null);
    for (const [vertex, index] of free.entries()) {
      for (let moves = legal[index] & 0x0f; moves !== 0; moves &= moves - 1) {
        this.edges.add(vertex, this.vertexAt[index + offsets[lowestMove(moves)]]);
      }
      if (isLoop) continue;
      const edge = this.edges.add(vertex, ghost);
      if (dark !== light && isDark(squareOfIndex(board, index)) !== dark > light)
        this.edges.require(edge, false);
    }
  }

  require(from: Square, to: Place, isChosen = true): void {
    this.edges.require(this.edgeBetween(from, to), isChosen);
  }

  /** Ties each move to the one between its squares' images, where `applies` says so. */
  tie(
    imageOf: (square: Square) => Square,
    applies = (_from: Square, _to: Place): boolean => true,
  ): void {
    const { tips } = this.edges;
    for (let edge = 0; 2 * edge < tips.length; edge++) {
      const [from, to] = [this.places[tips[2 * edge]] as Square, this.places[tips[2 * edge + 1]]];
      if (applies(from, to))
        this.edges.tie(edge, this.edgeBetween(imageOf(from), to && imageOf(to)));
    }
  }

  /** One run of the search. A loop is read from its first free square. */
  run(monitor: Monitor): Route | "exhausted" | "gave up" {
    const { board, edges, places } = this;
    const loop = edges.run(monitor);
    if (typeof loop === "string") return loop;
    const links = new Uint8Array(area(board));
    let start = places[0] as Square;
    for (const edge of loop) {
      const [from, to] = [places[edges.tips[2 * edge]] as Square, places[edges.tips[2 * edge + 1]]];
      if (!to) start = from;
      else
        toggleLink(
          links,
          board.width,
          indexOfSquare(board, from),
          moveByOffset(to.x - from.x, to.y - from.y),
        );
    }
    return routeOfLinks(board, links, start);
  }

  private edgeBetween(from: Square, to: Place): number {
    const vertexOf = (place: Place): number =>
      place ? this.vertexAt[indexOfSquare(this.board, place)] : this.places.length - 1;
    return this.edges.edgeBetween(vertexOf(from), vertexOf(to));
  }
}
