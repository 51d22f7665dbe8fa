/**
 * A complete search that is built for proofs. It keeps a cover of the
 * squares by loops. A tour lacks some edge of every short loop, so it branches on such an edge.
 * Each step costs a pass over the whole graph, and repays it by pruning far more than a walk can.
 */

import { area, freeSquareCount } from "../../board/board.js";
import type { Monitor } from "../../monitor.js";
import type { Problem } from "../../problem/problem.js";
import { EXHAUSTED } from "../../proofs/proof.js";
import { createRandom } from "../../random.js";
import type { SearchResult } from "../solution.js";
import { Deductions, OPEN } from "./deductions.js";
import { LoopGraph } from "./loop-graph.js";
import { MirroredEdges } from "./mirrored-edges.js";

const SET_UP_WORK_PER_SQUARE = 5;

export interface LoopBreakingOptions {
  /** The search gives up once its steps, times the graph's edges, come to more than this. */
  readonly budget?: number;
  /** The links of a cover to begin with. The fewer its loops, the fewer steps a tour takes. */
  readonly links?: Uint8Array;
  /** Links that the tour has to have. */
  readonly required?: Uint8Array;
  /** A symmetry, by the indices of squares, that has to map the tour's moves onto themselves. */
  readonly imageOf?: (square: number) => number;
}

/** For 3 or more free squares, once `findProof` has passed the problem. */
export function searchByBreakingLoops(
  problem: Problem,
  monitor: Monitor,
  { budget = Number.POSITIVE_INFINITY, links, required, imageOf }: LoopBreakingOptions = {},
): SearchResult | "gave up" {
  const { board, seed } = problem;
  const setUp = area(board) / 8 + SET_UP_WORK_PER_SQUARE * freeSquareCount(board);
  monitor.charge(setUp);
  const graph = new LoopGraph(problem, links, required);
  const deductions = new Deductions(graph, monitor);
  const mirrored = imageOf && new MirroredEdges(graph, deductions, imageOf);
  const random = createRandom(seed);
  /** How often a decision at each vertex has failed. Such vertices are where the trouble lies. */
  const failures = new Float64Array(graph.vertexCount).map(() => 1 + random() / 2 ** 32);

  /** Each edge on trial as ruled out, with the mark from before. */
  const trials: { edge: number; mark: number }[] = [];
  let edge = 0;
  for (let spent = 0; spent <= budget; spent += graph.edgeCount) {
    const isAlive = (mirrored ?? deductions).settle();
    monitor.charge(3 * graph.vertexCount);
    if (isAlive) {
      const halved = deductions.halvedEdges();
      let faults: Faults | undefined = { openEdges: halved, ends: [halved.length] };
      if (halved.length === 0) {
        const loops = loopsOf(graph, deductions);
        faults = loops.ends.length > 1 ? loops : unmatchedOf(loops, mirrored);
        if (!faults) return graph.tourOf(loops.vertices);
      }
      edge = pickEdge(graph, deductions, faults, failures);
      trials.push({ edge, mark: deductions.mark });
      deductions.ruleOut(edge);
    } else {
      const trial = trials.pop();
      if (!trial) return EXHAUSTED;
      failures[graph.firstOf[edge]]++;
      failures[graph.secondOf[edge]]++;
      edge = trial.edge;
      deductions.undoTo(trial.mark);
      deductions.choose(edge);
    }
  }
  return "gave up";
}

/** Groups of open edges on which a cover differs from every tour, with where each group ends. */
interface Faults {
  readonly openEdges: ArrayLike<number>;
  readonly ends: number[];
}

/** A cover's vertices and its open edges, loop by loop. */
interface Loops extends Faults {
  readonly vertices: Int32Array;
  readonly openEdges: Int32Array;
}

function loopsOf(graph: LoopGraph, { inCover, states }: Deductions): Loops {
  const { vertexCount, edgeIn, firstSlot } = graph;
  const seen = new Uint8Array(vertexCount);
  const vertices = new Int32Array(vertexCount);
  const openEdges = new Int32Array(vertexCount);
  const ends: number[] = [];
  for (let first = 0, traced = 0, open = 0; first < vertexCount; first++) {
    if (seen[first] === 1) continue;
    for (let vertex = first, arrival = -1; seen[vertex] === 0; ) {
      seen[vertex] = 1;
      vertices[traced++] = vertex;
      let slot = firstSlot[vertex];
      while (inCover[edgeIn[slot]] === 0 || edgeIn[slot] === arrival) slot++;
      arrival = edgeIn[slot];
      if (states[arrival] === OPEN) openEdges[open++] = arrival;
      vertex = graph.across(arrival, vertex);
    }
    ends.push(open);
  }
  return { vertices, openEdges, ends };
}

/** What keeps a single loop from being symmetric, if anything does. */
function unmatchedOf(loop: Loops, mirrored?: MirroredEdges): Faults | undefined {
  const openEdges = loop.openEdges
    .subarray(0, loop.ends[0])
    .filter((edge) => mirrored?.isUnmatched(edge));
  return openEdges.length > 0 ? { openEdges, ends: [openEdges.length] } : undefined;
}

/** Prefers a loop with few open edges, and vertices with many failures and little choice. */
function pickEdge(
  graph: LoopGraph,
  { states }: Deductions,
  { openEdges, ends }: Faults,
  failures: Float64Array,
): number {
  function urgencyAt(vertex: number): number {
    let choices = 0;
    for (let slot = graph.firstSlot[vertex]; slot < graph.firstSlot[vertex + 1]; slot++) {
      if (states[graph.edgeIn[slot]] === OPEN) choices++;
    }
    return failures[vertex] / choices;
  }
  let best = 0;
  let bestUrgency = 0;
  let begin = 0;
  for (const end of ends) {
    for (let place = begin; place < end; place++) {
      const edge = openEdges[place];
      const urgency =
        (urgencyAt(graph.firstOf[edge]) + urgencyAt(graph.secondOf[edge])) / (end - begin);
      if (urgency > bestUrgency) [best, bestUrgency] = [edge, urgency];
    }
    begin = end;
  }
  return best;
}
