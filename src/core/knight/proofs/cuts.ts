/**
 * Squares that are cut off, and cut squares, whose removal splits the rest. A route passes a cut
 * square once, so whatever lies behind one holds an end. One depth-first pass finds them all.
 */

import { isBlocked } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import { LowPointSearch, NO_NEIGHBOUR, type Visitor } from "../low-points.js";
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

export function proveByCuts(survey: Survey, monitor: Monitor): Proof | null {
  const { legal, board, drawn, squareAt: at, ends, squareCount } = survey;
  const real = (count: number | null): number | null => (drawn === board ? count : null);
  const root = ends[0] ?? legal.findIndex((moves) => moves !== 0);
  const search = new LowPointSearch(legal.length);
  const cuts = new Cuts(survey, root, search, monitor);
  search.explore(root, cuts);
  const { order, reached } = search;
  const { splitter, pockets } = cuts;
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

class Cuts implements Visitor {
  /** A square whose removal leaves more parts than a route can join, if there is one. */
  splitter: Split | null = null;
  /** Up to three pockets that do not overlap and hold no known end. */
  readonly pockets: Pocket<number>[] = [];
  private readonly untried: Uint8Array;
  private readonly partsBehind: Uint8Array;
  private lastEntrance = 0;

  constructor(
    private readonly survey: Survey,
    private readonly root: number,
    private readonly search: LowPointSearch,
    private readonly monitor: Monitor,
  ) {
    this.untried = survey.legal.slice();
    this.partsBehind = new Uint8Array(survey.legal.length);
  }

  next(square: number): number {
    const { untried, search } = this;
    const { offsets } = this.survey;
    for (let moves = untried[square]; moves !== 0; moves &= moves - 1) {
      const target = square + offsets[lowestMove(moves)];
      if (!search.touch(target)) continue;
      untried[square] = moves & (moves - 1);
      this.monitor.charge(WORK_PER_SQUARE);
      return target;
    }
    return NO_NEIGHBOUR;
  }

  leave(square: number, gate: number, lowPoint: number): void {
    if (square === this.root || lowPoint < this.search.order[gate]) return;
    if (isFree(this.survey, square)) this.notePart(square, gate);
  }

  /** Only `gate` joins the subtree of `square` to the rest. */
  private notePart(square: number, gate: number): void {
    const { root, pockets } = this;
    const { ends, isLoop } = this.survey;
    const { order, reached } = this.search;
    const isRoot = gate === root;
    const parts = ++this.partsBehind[gate] + (isRoot ? 0 : 1);
    if (parts > (isLoop || ends.includes(gate) ? 1 : 2)) {
      // The root's first part begins with the second square reached.
      this.splitter ??= { gate, cutOff: square, other: isRoot ? order.indexOf(2) : root };
    }
    // The subtree of `square` is all that has been reached since it was.
    const first = order[square];
    const holdsPocket = this.lastEntrance >= first;
    if (isRoot || holdsPocket || ends.some((end) => order[end] >= first)) return;
    this.lastEntrance = first;
    if (pockets.length < 3) pockets.push({ gate, entrance: square, size: reached - first + 1 });
  }
}
