/**
 * A sweep counts loops as sets of edges, without listing them. The vertices take turns to settle
 * their edges, which form *strands*. The *frontier* is the vertices that wait for their turn and
 * that an earlier one could reach. Choices that look the same from there can be finished in the
 * same ways, so they are kept as one state with a number.
 *
 * This file turns a graph into steps that speak only of *slots*, so that the work for each state
 * needs no graph. A vertex holds one slot for as long as it is in the frontier.
 */
import type { Monitor } from "../../monitor.js";
import { firstEdgeAfter, type Graph, MAX_LATER_EDGES, NO_VERTEX } from "../graph/graph.js";
import { BEYOND, type Lookahead, planLookahead } from "./lookahead.js";

/** One vertex's turn. It is plain data, so that it can be sent to other threads. */
export interface Step {
  readonly slot: number;
  /** For each of its edges to a later vertex, that vertex's slot. */
  readonly targets: readonly number[];
  /** A bit for each of those edges that is odd. */
  readonly oddEdges: number;
  /** The frontier during the turn. Two vertices are in the same order in every step's line. */
  readonly line: readonly number[];
  /** Once no vertex lies beyond the frontier, the parity with which a loop may close. */
  readonly closingParity: number | null;
  readonly lookahead: Lookahead;
  /** Set when the vertices that are left after the turn are their own mirror image. */
  readonly reflection: Reflection | null;
  /** Set when the vertex can become an end, in one of the graph's `Halves`. */
  readonly ending: Ending | null;
}

/** The step's last target is a ghost. */
export interface Ending {
  /** The slot of each ghost, or `BEYOND`. */
  readonly ghosts: readonly number[];
  /** How often a way that takes the edge to the ghost counts, as the path's first end and as its second. */
  readonly asFirst: number;
  readonly asSecond: number;
}

/** The mirror reverses the line, but for the run in its middle that it leaves in place. */
export interface Reflection {
  /** The image of each slot. */
  readonly images: readonly number[];
  /**
   * What an edge weighs at each slot, and the opposite at its image. Of a pattern and its image, the
   * heavier is kept. Either gives the same count, but the one that is fuller where the next turns are
   * has fewer ways on.
   */
  readonly weights: readonly number[];
  readonly firstStill: number;
  readonly stillCount: number;
}

/** What planning a step costs for each slot, in the units of `Monitor`. */
const PLANNING_WORK = 20;

/** A later pair of images weighs this share of the last, which breaks ties. Found by trial on three pieces. */
const WEIGHT_DECAY = 0.9;

/** The size of the frontier during each turn. */
export function widthsOf(graph: Graph): Uint8Array {
  const { size, firstEdge, edges } = graph;
  const widths = new Uint8Array(size);
  for (let vertex = 0; vertex < size; vertex++) {
    const hasEdge = firstEdge[vertex] < firstEdge[vertex + 1];
    widths[hasEdge ? Math.min(vertex, edges[firstEdge[vertex]] >> 1) : vertex]++;
  }
  for (let turn = 1; turn < size; turn++) widths[turn] += widths[turn - 1] - 1;
  return widths;
}

export class Steps {
  /** How many slots a state has, with slot 0, which belongs to no vertex. */
  readonly slots: number;
  /** The slot of each vertex of the frontier. */
  readonly frontier = new Map<number, number>();
  private readonly freeSlots: number[];
  /** The vertices of the frontier, in the order of `Step.line`. */
  private readonly line: number[] = [];
  private turn = -1;
  private beyond: number;
  /** How many vertices are left whose mirror image is not. */
  private unmatched = 0;

  constructor(private readonly graph: Graph) {
    this.slots = 1 + widthsOf(graph).reduce((most, width) => Math.max(most, width));
    this.freeSlots = Array.from({ length: this.slots - 1 }, (_, index) => this.slots - 1 - index);
    this.beyond = graph.size;
    for (const image of graph.mirror ?? []) if (image === NO_VERTEX) this.unmatched++;
  }

  next(monitor: Monitor): Step {
    monitor.charge(PLANNING_WORK * this.slots);
    const { graph, frontier } = this;
    const turn = ++this.turn;
    const slot = this.enter(turn);
    const later = [
      ...graph.edges.subarray(firstEdgeAfter(graph, turn, turn), graph.firstEdge[turn + 1]),
    ];
    if (later.length > MAX_LATER_EDGES) throw new Error(`A turn has ${later.length} edges.`);
    const neighbours = later.map((edge) => edge >> 1);
    const targets = neighbours.map((vertex) => this.enter(vertex));
    const line = this.line.map((vertex) => frontier.get(vertex) as number);
    this.line.splice(this.line.indexOf(turn), 1);
    frontier.delete(turn);
    this.freeSlots.push(slot);
    return {
      slot,
      targets,
      oddEdges: later.reduce((bits, edge, index) => bits | ((edge & 1) << index), 0),
      line,
      closingParity: this.beyond === 0 ? Number(graph.isOdd) : null,
      lookahead: planLookahead(graph, turn, neighbours, frontier),
      reflection: this.reflection(line),
      ending: this.ending(neighbours),
    };
  }

  private ending(neighbours: readonly number[]): Ending | null {
    const { halves } = this.graph;
    const half = halves?.halfOf(this.turn);
    if (!half || !halves?.ghosts.some((ghost) => neighbours.includes(ghost))) return null;
    const ghosts = halves.ghosts.map((ghost) => this.frontier.get(ghost) ?? BEYOND);
    return half < 0 ? { ghosts, asFirst: 1, asSecond: 0 } : { ghosts, asFirst: 2, asSecond: 1 };
  }

  private enter(vertex: number): number {
    const { frontier, line } = this;
    if (!frontier.has(vertex)) {
      frontier.set(vertex, this.freeSlots.pop() as number);
      this.beyond--;
      const rank = this.rankOf(vertex);
      line.splice(line.findLastIndex((other) => this.rankOf(other) < rank) + 1, 0, vertex);
    }
    return frontier.get(vertex) as number;
  }

  /** Of vertices equally far from the mirror the earlier stands further out, and so does its image. */
  private rankOf(vertex: number): number {
    const { mirror, size, sideOf } = this.graph;
    const side = sideOf(vertex);
    const image = mirror?.[vertex] ?? NO_VERTEX;
    const earlier = image === NO_VERTEX ? vertex : Math.min(vertex, image);
    return 2 * side * size + (side > 0 ? -earlier : earlier);
  }

  private reflection(line: readonly number[]): Reflection | null {
    const { frontier, turn } = this;
    const { mirror } = this.graph;
    if (!mirror) return null;
    if (mirror[turn] !== turn) this.unmatched += mirror[turn] > turn ? 1 : -1;
    if (this.unmatched > 0) return null;
    const images = new Array<number>(this.slots).fill(0);
    const weights = [...images];
    let weight = 1;
    for (const [vertex, slot] of [...frontier].sort(([one], [other]) => one - other)) {
      const image = frontier.get(mirror[vertex]);
      if (image === undefined) return null;
      images[slot] = image;
      if (vertex >= mirror[vertex]) continue;
      weights[slot] = weight;
      weights[image] = -weight;
      weight *= WEIGHT_DECAY;
    }
    const isStill = (slot: number): boolean => images[slot] === slot;
    const firstStill = Math.max(0, line.findIndex(isStill));
    const stillCount = line.findLastIndex(isStill) + 1 - firstStill;
    return { images, weights, firstStill, stillCount };
  }
}
