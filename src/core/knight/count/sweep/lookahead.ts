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
  /** Three numbers for each vertex at risk: its bit, its watched neighbours and its other edges. */
  readonly risks: readonly number[];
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

  const bits = new Map<number, number>();
  const distances = new Map<number, number>();
  const watch = (vertex: number, distance: number): void => {
    if (bits.has(vertex) || bits.size === WORD_BITS || distance > MAX_DISTANCE) return;
    bits.set(vertex, 1 << bits.size);
    distances.set(vertex, distance);
  };
  for (const target of targets) watch(target, 0);
  const atRisk: number[] = [];
  for (const [vertex, distance] of distances) {
    const isRisk = isAtRisk(vertex);
    if (isRisk) atRisk.push(vertex);
    for (const other of neighboursOf(vertex) ?? []) {
      if (!bits.has(other) && ((isRisk && frontier.has(other)) || isAtRisk(other)))
        watch(other, distance + 1);
    }
  }
  const risks = atRisk.flatMap((vertex) => {
    let partners = 0;
    let others = 0;
    for (const neighbour of neighboursOf(vertex) ?? []) {
      const bit = bits.get(neighbour) ?? 0;
      if (bit === 0 || partners & bit) others++;
      partners |= bit;
    }
    return others < 2 ? [bits.get(vertex) as number, partners, others] : [];
  });
  return {
    watched: [...bits.keys()].map((vertex) => frontier.get(vertex) ?? BEYOND),
    targetBits: targets.map((vertex) => bits.get(vertex) as number),
    risks,
  };
}

/** The two sets hold the watched vertices that lack an edge, and those that lack both. */
export function starves(
  risks: readonly number[],
  lackingAny: number,
  lackingBoth: number,
): boolean {
  let any = lackingAny;
  let both = lackingBoth;
  for (let before = 0; before !== any; ) {
    before = any;
    for (let at = 0; at < risks.length; at += 3) {
      const bit = risks[at];
      if ((any & bit) === 0) continue;
      const others = risks[at + 2];
      const partners = risks[at + 1] & any;
      let spare = partners;
      if ((both & bit) !== 0 && others === 0) spare &= spare - 1;
      else if ((both & bit) === 0 && others === 1) continue;
      // It needs exactly one of `spare`.
      if (spare === 0) return true;
      if ((spare & (spare - 1)) !== 0) continue;
      any &= ~(bit | (partners & ~both));
      both &= ~(bit | partners);
    }
  }
  return false;
}
