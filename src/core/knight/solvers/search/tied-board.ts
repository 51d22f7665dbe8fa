// Ties and requirements in terms of squares, for `TiedEdges`. A path has one ghost.
import { area, type Board } from "../../board/board.js";
import type { Move } from "../../board/pivots.js";
import type { Square } from "../../board/square.js";
import { BoardGraph } from "../../board-graph.js";
import type { Monitor } from "../../monitor.js";
import { coloursOf, suitsEnd } from "../../proofs/colours.js";
import { addLink, routeOfLinks } from "../../route/links.js";
import type { Route } from "../../route/route.js";
import { TiedEdges } from "./tied-edges.js";

/** A square, or null for the ghost: its move to a square makes that an end. */
type Place = Square | null;

export class TiedBoard {
  private readonly edges: TiedEdges;
  private readonly graph: BoardGraph;

  /** For three or more free squares. */
  constructor(board: Board, isLoop: boolean, random: () => number) {
    this.graph = new BoardGraph(board, {
      ghosts: isLoop ? [] : [() => true],
      areGhostsLast: false,
    });
    this.edges = new TiedEdges(this.graph, random);
    if (isLoop) return;
    const colours = coloursOf(board);
    for (const vertex of this.graph.squares.keys()) {
      const square = this.graph.squareOf(vertex);
      if (!suitsEnd(colours, square)) this.require(square, null, false);
    }
  }

  require(from: Square, to: Place, isChosen = true): void {
    this.edges.require(this.edgeBetween(from, to), isChosen);
  }

  /** The tour has to make just so many of these moves. */
  requireSome(moves: readonly Move[], count: number): void {
    this.edges.requireSome(
      moves.map(([from, to]) => this.edgeBetween(from, to)),
      count,
    );
  }

  /** Ties each move to the one between its squares' images, where `applies` says so. */
  tie(
    imageOf: (square: Square) => Square,
    applies = (_from: Square, _to: Place): boolean => true,
  ): void {
    for (let edge = 0; edge < this.graph.edgeCount; edge++) {
      const [from, to] = this.placesOf(edge);
      if (applies(from, to))
        this.edges.tie(edge, this.edgeBetween(imageOf(from), to && imageOf(to)));
    }
  }

  /** One run of the search. A loop is read from its first free square. */
  run(monitor: Monitor): Route | "exhausted" | "gave up" {
    const { graph, edges } = this;
    const { board } = graph;
    const loop = edges.run(monitor);
    if (typeof loop === "string") return loop;
    const links = new Uint8Array(area(board));
    let start = graph.squareOf(0);
    for (const edge of loop) {
      const [from, to] = this.placesOf(edge);
      if (to) addLink(links, board, from, to);
      else start = from;
    }
    return routeOfLinks(board, links, start);
  }

  private placesOf(edge: number): [Square, Place] {
    const { graph } = this;
    const to = graph.secondOf[edge];
    return [graph.squareOf(graph.firstOf[edge]), graph.isGhost(to) ? null : graph.squareOf(to)];
  }

  private edgeBetween(from: Square, to: Place): number {
    const { graph } = this;
    return graph.edgeBetween(graph.vertexOf(from), to ? graph.vertexOf(to) : graph.squares.length);
  }
}
