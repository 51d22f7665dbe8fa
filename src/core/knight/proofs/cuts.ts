/**
 * Squares that are cut off, and cut squares, whose removal splits the rest. A route passes a cut
 * square once, so whatever lies behind one holds an end. One depth-first pass finds them all, by
 * the low points of Hopcroft and Tarjan (1973).
 */

import { affords } from "../afford.js";
import { isBlocked } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import type { Monitor } from "../monitor.js";
import type { Pocket, Proof } from "./proof.js";
import { knownEnds, type Survey, spareEnds } from "./survey.js";

const WORK_PER_SQUARE = 2;

/** Without `gate`, no moves lead from `cutOff` to `other`. */
interface Split {
  readonly gate: number;
  readonly cutOff: number;
  readonly other: number;
}

interface Exploration {
  /** When each square was reached, from 1. It is 0 for a square that was not. */
  readonly order: Int32Array;
  readonly reached: number;
  /** A square whose removal leaves more parts than a route can join, if there is one. */
  readonly splitter: Split | null;
  /** Up to three pockets that do not overlap and hold no known end. */
  readonly pockets: readonly Pocket<number>[];
}

export function proveByCuts(survey: Survey, monitor: Monitor): Proof | null | "out of time" {
  const { legal, board, drawn, squareAt: at, ends, squareCount } = survey;
  const real = (count: number | null): number | null => (drawn === board ? count : null);
  const root = ends[0] ?? legal.findIndex((moves) => moves !== 0);
  const explored = explore(survey, root, monitor);
  if (explored === "out of time") return explored;
  const { order, reached, splitter, pockets } = explored;
  if (reached < squareCount) {
    const lost = legal.findIndex(
      (moves, square) => moves !== 0 && order[square] === 0 && isFree(survey, square),
    );
    if (lost < 0) return null;
    return {
      kind: "cutOff",
      count: real(squareCount - reached),
      example: at(lost),
      from: at(root),
    };
  }
  if (splitter !== null) {
    const [gate, cutOff, other] = [splitter.gate, splitter.cutOff, splitter.other].map(at);
    return { kind: "split", gate, cutOff, other, ends: knownEnds(survey) };
  }
  if (pockets.length <= spareEnds(survey)) return null;
  const enough = pockets.slice(0, spareEnds(survey) + 1).map(({ gate, entrance, size }) => ({
    gate: at(gate),
    entrance: at(entrance),
    size: real(size),
  }));
  return { kind: "pockets", pockets: enough, ends: knownEnds(survey) };
}

/** A model leaves some holes out, and a group of just those would need no visit. */
function isFree({ board, squareAt }: Survey, square: number): boolean {
  return !isBlocked(board, squareAt(square));
}

function explore(survey: Survey, root: number, monitor: Monitor): Exploration | "out of time" {
  const { legal, offsets, ends, isLoop } = survey;
  const order = new Int32Array(legal.length);
  const untried = legal.slice();
  // By depth: the square, the earliest order that its subtree touches, and the parts behind it.
  const path = new Int32Array(legal.length);
  const lowPoint = new Int32Array(legal.length);
  const partsBehind = new Uint8Array(legal.length);
  const pockets: Pocket<number>[] = [];
  let splitter: Split | null = null;
  let lastEntrance = 0;
  let reached = 1;
  let depth = 0;
  path[0] = root;
  order[root] = 1;
  for (;;) {
    const square = path[depth];
    const moves = untried[square];
    if (moves !== 0) {
      untried[square] = moves & (moves - 1);
      const target = square + offsets[lowestMove(moves)];
      if (order[target] === 0) {
        if (!affords(monitor, WORK_PER_SQUARE)) return "out of time";
        order[target] = ++reached;
        path[++depth] = target;
        lowPoint[depth] = reached;
        partsBehind[depth] = 0;
      } else if (order[target] < lowPoint[depth]) lowPoint[depth] = order[target];
      continue;
    }
    if (depth === 0) return { order, reached, splitter, pockets };
    const low = lowPoint[depth--];
    const gate = path[depth];
    if (low < lowPoint[depth]) lowPoint[depth] = low;
    if (low < order[gate] || !isFree(survey, square)) continue;
    const parts = ++partsBehind[depth] + (depth > 0 ? 1 : 0);
    if (parts > (isLoop || ends.includes(gate) ? 1 : 2)) {
      // The root's first part begins with the second square reached.
      splitter ??= { gate, cutOff: square, other: depth > 0 ? root : order.indexOf(2) };
    }
    // The subtree of `square` is all that has been reached since it was.
    const first = order[square];
    const holdsPocket = lastEntrance >= first;
    if (depth === 0 || holdsPocket || ends.some((end) => order[end] >= first)) continue;
    lastEntrance = first;
    if (pockets.length < 3) pockets.push({ gate, entrance: square, size: reached - first + 1 });
  }
}
