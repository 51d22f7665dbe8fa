/**
 * Finds states that cannot be finished, by looking at up to 32 waiting vertices, each a bit of a
 * word. One that has too few neighbours left starves. One that has just enough takes them, which
 * may starve another. Whatever is not watched is taken to have edges to give, so that a state that
 * can be finished is never dropped.
 */
import { firstEdgeAfter, type Graph, MAX_LATER_EDGES } from "../graph/graph.js";

export interface Lookahead {
  /** The slot of each watched vertex, or `BEYOND`. The step's targets come first. */
  readonly watched: readonly number[];
  /** The bit of each of the step's targets. */
  readonly targetBits: readonly number[];
  /** The watched vertices that could starve. */
  readonly atRisk: number;
  /** For each watched vertex, its watched neighbours. Those between two that are at no risk are left out. */
  readonly partners: readonly number[];
  /** The vertices at risk that have one further edge. The others have none. */
  readonly withOther: number;
}

/** Stands in for the slot of a vertex beyond the frontier. */
export const BEYOND = 255;

const WORD_BITS = 32;
/** Along a chain of vertices at risk, a change seldom reaches further than this. */
const MAX_DISTANCE = 4;

/** Watches the vertices that are nearest to the turn's targets, as nothing else has changed. */
export function planLookahead(
  graph: Graph,
  turn: number,
  targets: readonly number[],
  frontier: ReadonlyMap<number, number>,
): Lookahead {
  const { firstEdge, edges } = graph;
  const neighboursOf = (vertex: number): number[] | null => {
    const first = firstEdgeAfter(graph, vertex, turn);
    // Only a ghost has so many, and it is then at no risk.
    if (firstEdge[vertex + 1] - first > MAX_LATER_EDGES) return null;
    const neighbours = [];
    for (let at = first; at < firstEdge[vertex + 1]; at++) neighbours.push(edges[at] >> 1);
    return neighbours;
  };
  // Vertices beyond the frontier are untouched in every state, and two of them are enough.
  const isAtRisk = (vertex: number): boolean => {
    const first = firstEdgeAfter(graph, vertex, turn);
    let untouched = 0;
    for (let at = firstEdge[vertex + 1] - 1; at >= first && untouched < 2; at--) {
      if (!frontier.has(edges[at] >> 1)) untouched++;
    }
    return untouched < 2 && firstEdge[vertex + 1] - first <= MAX_LATER_EDGES;
  };

  const places = new Map<number, number>();
  const distances = new Map<number, number>();
  const watch = (vertex: number, distance: number): void => {
    if (places.has(vertex) || places.size === WORD_BITS || distance > MAX_DISTANCE) return;
    places.set(vertex, places.size);
    distances.set(vertex, distance);
  };
  for (const target of targets) watch(target, 0);
  const exposed: number[] = [];
  for (const [vertex, distance] of distances) {
    const isRisk = isAtRisk(vertex);
    if (isRisk) exposed.push(vertex);
    for (const other of neighboursOf(vertex) ?? []) {
      if (!places.has(other) && ((isRisk && frontier.has(other)) || isAtRisk(other)))
        watch(other, distance + 1);
    }
  }
  const partners = new Array<number>(places.size).fill(0);
  let atRisk = 0;
  let withOther = 0;
  for (const vertex of exposed) {
    const place = places.get(vertex) as number;
    let seen = 0;
    let others = 0;
    for (const neighbour of neighboursOf(vertex) ?? []) {
      const other = places.get(neighbour);
      if (other === undefined || seen & (1 << other)) others++;
      if (other === undefined) continue;
      seen |= 1 << other;
      partners[other] |= 1 << place;
    }
    partners[place] |= seen;
    if (others < 2) atRisk |= 1 << place;
    if (others === 1) withOther |= 1 << place;
  }
  return {
    watched: [...places.keys()].map((vertex) => frontier.get(vertex) ?? BEYOND),
    targetBits: targets.map((vertex) => 1 << (places.get(vertex) as number)),
    atRisk,
    partners,
    withOther,
  };
}

/** The two sets hold the watched vertices that lack an edge, and those that lack both. */
export function starves(
  { atRisk, partners, withOther }: Lookahead,
  lackingAny: number,
  lackingBoth: number,
): boolean {
  let any = lackingAny;
  let both = lackingBoth;
  for (let due = atRisk; ; ) {
    // A vertex that lacks one edge and has a further one needs no partner.
    due &= atRisk & any & (both | ~withOther);
    if (due === 0) return false;
    const place = 31 - Math.clz32(due);
    const bit = 1 << place;
    due ^= bit;
    const taken = partners[place] & any;
    // If it needs two partners, one is set aside. It then needs exactly one of `spare`.
    const spare = taken & (taken - (((both & ~withOther) >>> place) & 1));
    if ((spare & (spare - 1)) !== 0) continue;
    if (spare === 0) return true;
    const filled = taken & ~both;
    any &= ~(bit | filled);
    both &= ~(bit | taken);
    // The neighbours of a partner that is now full have lost it. There are two such partners at most.
    if (filled !== 0) {
      due |= partners[31 - Math.clz32(filled)] | partners[31 - Math.clz32(filled & -filled)];
    }
  }
}
