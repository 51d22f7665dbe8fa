/**
 * A complete search for one loop through all vertices of a graph in which edges may be tied
 * together: a loop has all of a tie or none of it. Ties express symmetry and repetition.
 *
 * It decides an edge at the vertex with the least choice, and draws the consequences: a vertex
 * takes two edges, and no edge may close a short loop. After some dead ends it starts again, with
 * more patience, from the vertices that failed most and the choices that it last made. A run that
 * ends within its patience has tried everything.
 */

import type { BoardGraph } from "../../board-graph.js";
import type { Monitor } from "../../monitor.js";
import { CHOSEN, OPEN, RULED_OUT } from "./deductions.js";

const FIRST_PATIENCE = 20;
const PATIENCE_GROWTH = 1.15;

export class TiedEdges {
  private readonly states: Uint8Array;
  /** The next edge in the ring of those that are tied together. */
  private readonly ties: Int32Array;
  private readonly wasChosen: Uint8Array;
  private readonly chosenAt: Int32Array;
  private readonly openAt: Int32Array;
  /** For the tip of a chain of chosen edges, its other tip. */
  private readonly farTip: Int32Array;
  private readonly failures: Float64Array;
  /** Each decided edge, and the two tips of the chain that it made. */
  private readonly trail: number[] = [];
  /** Edges and the states that they have to take. */
  private readonly pending: number[] = [];
  private quota = { edges: new Set<number>(), count: 0 };
  private chosenCount = 0;
  private patience = FIRST_PATIENCE;
  private isHopeless = false;

  constructor(
    private readonly graph: BoardGraph,
    private readonly random: () => number,
  ) {
    const { vertexCount, edgeCount, firstSlot } = graph;
    this.states = new Uint8Array(edgeCount);
    this.ties = new Int32Array(edgeCount).map((_, edge) => edge);
    this.wasChosen = new Uint8Array(edgeCount);
    this.chosenAt = new Int32Array(vertexCount);
    this.openAt = this.chosenAt.map((_, vertex) => firstSlot[vertex + 1] - firstSlot[vertex]);
    this.farTip = this.openAt.map((_, vertex) => vertex);
    this.failures = Float64Array.from(this.openAt, () => 1 + random() / 2 ** 38);
  }

  tie(a: number, b: number): void {
    const { ties } = this;
    for (let edge = ties[a]; edge !== a; edge = ties[edge]) if (edge === b) return;
    [ties[a], ties[b]] = [ties[b], ties[a]];
  }

  require(edge: number, isChosen: boolean): void {
    this.pending.push(edge, isChosen ? CHOSEN : RULED_OUT);
  }

  /** The loop has to have just so many of these edges. There can be one such rule. */
  requireSome(edges: readonly number[], count: number): void {
    this.quota = { edges: new Set(edges), count };
    this.isHopeless ||= !this.checkQuota();
  }

  /** One run. Gives the loop's edges, or "gave up" if it is worth calling again. */
  run(monitor: Monitor): number[] | "exhausted" | "gave up" {
    this.isHopeless ||=
      this.openAt.some((_, vertex) => !this.check(vertex)) || !this.settle(monitor);
    if (this.isHopeless) return "exhausted";
    const root = this.trail.length;
    const undecided = [...this.openAt.keys()].filter((vertex) => this.openAt[vertex] > 0);
    const decisions: { edge: number; mark: number }[] = [];
    this.patience *= PATIENCE_GROWTH;
    let deadEnds = 0;
    for (let isAlive = true; deadEnds < this.patience; isAlive = this.settle(monitor)) {
      monitor.check();
      if (isAlive && this.chosenCount === this.graph.vertexCount) {
        const loop = [...this.states.keys()].filter((edge) => this.states[edge] === CHOSEN);
        this.undoTo(root);
        this.wasChosen.fill(0);
        return loop;
      }
      if (isAlive) {
        monitor.count(undecided.length / 16);
        const edge = this.pickEdge(undecided);
        decisions.push({ edge, mark: this.trail.length });
        this.require(edge, true);
        continue;
      }
      const last = decisions.pop();
      this.isHopeless = !last;
      if (!last) return "exhausted";
      deadEnds++;
      this.undoTo(last.mark);
      this.require(last.edge, false);
    }
    this.undoTo(root);
    return "gave up";
  }

  private pickEdge(vertices: readonly number[]): number {
    const { openAt, chosenAt, failures } = this;
    let tightest = -1;
    let most = 0;
    for (const vertex of vertices) {
      if (openAt[vertex] === 0) continue;
      const urgency = failures[vertex] / (openAt[vertex] + chosenAt[vertex] / 2 - 1);
      if (urgency <= most) continue;
      tightest = vertex;
      most = urgency;
    }
    let best = -1;
    let least = Number.POSITIVE_INFINITY;
    const { firstSlot, edgeIn } = this.graph;
    for (let slot = firstSlot[tightest]; slot < firstSlot[tightest + 1]; slot++) {
      const edge = edgeIn[slot];
      if (this.states[edge] !== OPEN) continue;
      const other = this.graph.across(edge, tightest);
      const choice = this.wasChosen[edge] ? 0 : openAt[other] + 2 * chosenAt[other];
      const rank = choice + this.random() / 2 ** 31;
      if (rank < least) [best, least] = [edge, rank];
    }
    return best;
  }

  private settle(monitor: Monitor): boolean {
    const { pending, states, graph } = this;
    while (pending.length > 0) {
      const state = pending.pop() as number;
      const edge = pending.pop() as number;
      if (states[edge] === state) continue;
      monitor.count(2);
      if (states[edge] === OPEN && this.decide(edge, state)) continue;
      this.failures[graph.firstOf[edge]]++;
      this.failures[graph.secondOf[edge]]++;
      pending.length = 0;
      return false;
    }
    return true;
  }

  private decide(edge: number, state: number): boolean {
    const { graph, chosenAt, farTip } = this;
    const a = graph.firstOf[edge];
    const b = graph.secondOf[edge];
    const [farA, farB] = [farTip[a], farTip[b]];
    if (state === CHOSEN) {
      const left = this.graph.vertexCount - this.chosenCount - 1;
      if (chosenAt[a] === 2 || chosenAt[b] === 2 || (farA === b && left > 0)) return false;
      chosenAt[a]++;
      chosenAt[b]++;
      this.chosenCount++;
      farTip[farA] = farB;
      farTip[farB] = farA;
      const closing = left > 1 ? this.graph.edgeBetween(farA, farB) : -1;
      if (closing >= 0 && closing !== edge) this.require(closing, false);
    }
    this.states[edge] = state;
    this.wasChosen[edge] = state === CHOSEN ? 1 : 0;
    this.openAt[a]--;
    this.openAt[b]--;
    this.trail.push(edge, farA, farB);
    this.pending.push(this.ties[edge], state);
    const { edges } = this.quota;
    return (
      this.check(a) && this.check(b) && (edges.size === 0 || !edges.has(edge) || this.checkQuota())
    );
  }

  /** As `check`, for the edges of the quota. */
  private checkQuota(): boolean {
    const open: number[] = [];
    let lacking = this.quota.count;
    for (const edge of this.quota.edges) {
      if (this.states[edge] === OPEN) open.push(edge);
      else if (this.states[edge] === CHOSEN) lacking--;
    }
    if (lacking === 0 || lacking === open.length) {
      for (const edge of open) this.require(edge, lacking > 0);
    }
    return lacking >= 0 && lacking <= open.length;
  }

  /** False if the vertex cannot have two edges. If it has no choice left, its edges are queued. */
  private check(vertex: number): boolean {
    const chosen = this.chosenAt[vertex];
    const open = this.openAt[vertex];
    if (open > 0 && (chosen === 2 || chosen + open === 2)) {
      const { firstSlot, edgeIn } = this.graph;
      for (let slot = firstSlot[vertex]; slot < firstSlot[vertex + 1]; slot++) {
        if (this.states[edgeIn[slot]] === OPEN) this.require(edgeIn[slot], chosen < 2);
      }
    }
    return chosen + open >= 2;
  }

  private undoTo(mark: number): void {
    const { trail, graph, farTip } = this;
    while (trail.length > mark) {
      const farB = trail.pop() as number;
      const farA = trail.pop() as number;
      const edge = trail.pop() as number;
      const a = graph.firstOf[edge];
      const b = graph.secondOf[edge];
      if (this.states[edge] === CHOSEN) {
        this.chosenAt[a]--;
        this.chosenAt[b]--;
        this.chosenCount--;
        farTip[farA] = a;
        farTip[farB] = b;
      }
      this.states[edge] = OPEN;
      this.openAt[a]++;
      this.openAt[b]++;
    }
  }
}
