/**
 * Squares that are cut off, and cut squares, whose removal splits the rest. A route passes a cut
 * square once, so whatever lies behind one holds an end. One depth-first pass finds them all.
 */

import { counted, listed } from "../../common/words.js";
import { isPlain, sidesOf } from "../board/board.js";
import { isBlocked } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import { LowPointSearch, NO_NEIGHBOUR } from "../low-points.js";
import type { Monitor } from "../monitor.js";
import { type Survey, spareEnds } from "./survey.js";
import { endsLimit, endsPremise } from "./wording/known-ends.js";
import { named } from "./wording/names.js";

const WORK_PER_SQUARE = 2;
/** No plain board this many reaches wide is known to have a cut square, and the pass is slow. */
const ROOMY_REACHES = 4;

export function proveByCuts(survey: Survey, monitor: Monitor): string | null {
  const { legal, offsets, board, drawn, squareAt, ends, isLoop, squareCount } = survey;
  if (isPlain(board) && sidesOf(board).short >= ROOMY_REACHES * board.piece.reach) return null;
  const root = ends[0] ?? legal.findIndex((moves) => moves !== 0);
  const search = new LowPointSearch(legal.length);
  const { order } = search;
  const untried = legal.slice();
  const partsBehind = new Uint8Array(legal.length);
  // A model leaves some holes out, and a group of just those would need no visit.
  const isFree = (square: number): boolean => !isBlocked(board, squareAt(square));
  // Nor does a model have as many squares as its board.
  const sized = (count: number): string =>
    drawn === board ? counted(count, "square") : "some squares";
  /** The first square whose removal leaves more parts than a route can join. */
  let split: string | undefined;
  /** Groups behind one square that do not overlap and hold no known end. */
  const pockets: string[] = [];
  let lastEntrance = 0;

  function next(square: number): number {
    for (let moves = untried[square]; moves !== 0; moves &= moves - 1) {
      const target = square + offsets[lowestMove(moves)];
      if (!search.touch(target)) continue;
      untried[square] = moves & (moves - 1);
      monitor.charge(WORK_PER_SQUARE);
      return target;
    }
    return NO_NEIGHBOUR;
  }

  function leave(square: number, gate: number, lowPoint: number): void {
    if (square === root || lowPoint < order[gate] || !isFree(square)) return;
    // Only `gate` joins the subtree of `square` to the rest.
    const isRoot = gate === root;
    const parts = ++partsBehind[gate] + (isRoot ? 0 : 1);
    if (parts > (isLoop || ends.includes(gate) ? 1 : 2)) {
      // The root's first part begins with the second square reached.
      split ??= describeSplit(survey, gate, square, isRoot ? order.indexOf(2) : root);
    }
    // The subtree of `square` is all that has been reached since it was.
    const first = order[square];
    const holdsPocket = lastEntrance >= first;
    if (isRoot || holdsPocket || ends.some((end) => order[end] >= first)) return;
    lastEntrance = first;
    if (pockets.length > spareEnds(survey)) return;
    pockets.push(
      `${named(squareAt(gate))} is the only way into a group of ${sized(search.reached - first + 1)} that includes ${named(squareAt(square))}`,
    );
  }

  search.explore(root, { next, leave });
  if (search.reached < squareCount) {
    const lost = legal.findIndex(
      (moves, square) => moves !== 0 && order[square] === 0 && isFree(square),
    );
    if (lost < 0) return null;
    return `${sized(squareCount - search.reached)}, such as ${named(squareAt(lost))}, cannot be reached from ${named(squareAt(root))}`;
  }
  if (split) return split;
  if (pockets.length <= spareEnds(survey)) return null;
  return `${endsPremise(survey)}${listed(pockets)}, so ${pockets.length === 1 ? "that" : "each"} group must hold an end, but ${endsLimit(survey)}`;
}

/** Without `gate`, no moves lead from `cutOff` to `other`. */
function describeSplit(survey: Survey, gate: number, cutOff: number, other: number): string {
  const { squareAt, isLoop, ends } = survey;
  const premise = `without ${named(squareAt(gate))} the other squares fall into`;
  const groups = `separate groups (${named(squareAt(cutOff))} is cut off from ${named(squareAt(other))})`;
  if (isLoop) return `${premise} ${groups}, so a closed tour would have to visit it twice`;
  return ends.includes(gate)
    ? `${premise} ${groups}, and a route with an end there can enter only one`
    : `${premise} three or more ${groups}, and one visit to it can join only two`;
}
