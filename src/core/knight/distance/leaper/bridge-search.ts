/**
 * A shortest route for any piece, at a cost that depends on what is near its ends.
 *
 * A gap is what is left of the journey after some first moves and some last ones. No route through
 * it is shorter than those moves plus the gap's distance on the open board. The search takes the gap
 * with the least such bound, and tries to bridge it with just that many moves. If it can, no route
 * is shorter. If not, it replaces the gap by those that each move from one of its ends leaves, so
 * every route still passes through some gap. Which end it picks decides only how long that takes.
 */
import { type AnyBoard, isFree, isInfinite, isPlain } from "../../board/board.js";
import { afterMove, oppositeMove } from "../../board/piece.js";
import type { Square } from "../../board/square.js";
import type { Monitor } from "../../monitor.js";
import { repeatRule } from "../../route/edit.js";
import { joinRules, type Rule, ruleOfMoves } from "../../route/rule.js";
import { GAVE_UP } from "../a-star.js";
import { timesBeforeHole } from "../legs.js";
import type { IsCutOff } from "../wall-watch.js";
import { type Arrangement, arrange, type Leg, type Policy } from "./arrange.js";
import { type OpenBoard, openBoardOf } from "./open-board.js";

const WORK_PER_LINE = 2;
const WORK_PER_GAP = 30;
const GAPS_PER_FLOOD_TURN = 4;
const WORK_PER_LEG_OF_RULE = 300;
/** Moves can always be ordered to stay within this many reaches of the straight line (Steinitz's lemma). */
const SWING = 4;
/** Holes at least this many moves from both ends of a gap may be passed at a distance. */
const MIDWAY = 32;
/** Wide enough for a wall of all the holes that a huge board may have by default. */
const BERTH = 2048;

interface Gap {
  readonly from: Square;
  readonly to: Square;
  /** The moves before it and after it. */
  readonly played: number;
  /** The gap that it came from, and the move that narrowed that. */
  readonly wider?: Gap;
  readonly move: number;
}

interface Bridge {
  readonly gap: Gap;
  readonly legs: readonly Leg[];
  readonly moves: number;
}

export class BridgeSearch {
  private readonly open: OpenBoard;
  private readonly policies: readonly Policy[];

  /** It gives up once it has used its `allowance` of work, which a caller may renew. */
  constructor(
    private readonly board: AnyBoard,
    public allowance: number,
    private readonly monitor?: Monitor,
    private readonly isCutOff?: IsCutOff,
  ) {
    this.open = openBoardOf(board.piece);
    this.policies = isPlain(board) ? ["rare moves first"] : ["rare moves first", "rare moves last"];
  }

  /** The fewest moves from a free square. */
  distance(from: Square, to: Square): number | null | typeof GAVE_UP {
    if (this.isInTheOpen(from) && this.isInTheOpen(to)) return this.openDistance(from, to);
    const bridge = this.search(from, to);
    return bridge === null || bridge === GAVE_UP ? bridge : bridge.moves;
  }

  /** The moves of one shortest route from a free square. */
  rule(from: Square, to: Square): Rule | null | typeof GAVE_UP {
    const bridge = this.search(from, to);
    if (bridge === null || bridge === GAVE_UP) return bridge;
    const { piece } = this.board;
    const before: number[] = [];
    const after: number[] = [];
    for (let { gap } = bridge; gap.wider; gap = gap.wider) {
      if (gap.from === gap.wider.from) after.push(oppositeMove(gap.move));
      else before.push(gap.move);
    }
    this.monitor?.charge(bridge.legs.length * WORK_PER_LEG_OF_RULE);
    const legs = bridge.legs.map(({ moves, times }) =>
      repeatRule(ruleOfMoves(piece, moves), times),
    );
    return joinRules([ruleOfMoves(piece, before.reverse()), ...legs, ruleOfMoves(piece, after)]);
  }

  private isInTheOpen({ x, y }: Square): boolean {
    const { board } = this;
    if (!isPlain(board)) return false;
    if (isInfinite(board)) return true;
    return Math.min(x - 1, y - 1, board.width - x, board.height - y) >= SWING * board.piece.reach;
  }

  private search(from: Square, to: Square): Bridge | null | typeof GAVE_UP {
    const { board } = this;
    const least = isFree(board, to) ? this.openDistance(from, to) : null;
    if (least === null) return null;
    // Gaps by how far their bound exceeds the least. Each list is a stack, so the search dives.
    const queue: Gap[][] = [[{ from, to, played: 0, move: 0 }]];
    const enqueue = (gap: Gap, excess: number): void => {
      queue[excess] ??= [];
      queue[excess].push(gap);
    };
    const narrowed = new Map<string, number>();
    for (let excess = 0; excess < queue.length; excess++) {
      for (let gap = queue[excess]?.pop(); gap; gap = queue[excess].pop()) {
        if (this.allowance < 0) return GAVE_UP;
        const key = gap.wider ? `${gap.from.x},${gap.from.y},${gap.to.x},${gap.to.y}` : "";
        if ((narrowed.get(key) ?? Infinity) <= gap.played) continue;
        const supply = this.supplyFor(gap);
        const moves = gap.played + total(supply);
        if (moves > least + excess) {
          enqueue(gap, moves - least);
          continue;
        }
        const legs = this.bridge(gap, supply);
        if (typeof legs !== "string") return { gap, legs, moves };
        narrowed.set(key, gap.played);
        if (narrowed.size % GAPS_PER_FLOOD_TURN === 0 && this.isCutOff?.()) return null;
        for (const next of this.narrow(gap, legs)) {
          const bound = next.played + (this.openDistance(next.from, next.to) as number);
          enqueue(next, Math.max(excess, bound - least));
        }
      }
    }
    return null;
  }

  /** How often to play each digit. No route across the gap has fewer moves than these. */
  private supplyFor({ from, to }: Gap): number[] {
    const { board } = this;
    const { piece } = board;
    const supply = this.openSupply(from, to);
    const most = Math.max(...supply);
    if (isPlain(board) || most === 0 || most < total(supply)) return supply;
    const straight = supply.indexOf(most);
    const next = afterMove(piece, from, straight);
    if (timesBeforeHole(board, from, next, next) >= most) return supply;
    // The straight line is blocked, so a route has a move that leaves it.
    const asides = piece.moves.filter(
      (move) => move !== straight && move !== oppositeMove(straight),
    );
    const detours = asides.map((move) => {
      const detour = this.openSupply(afterMove(piece, from, move), to);
      detour[move]++;
      return detour;
    });
    return detours.reduce((best, detour) => (total(detour) < total(best) ? detour : best));
  }

  /** The legs across a gap, or else its end that is nearer to what stopped them. */
  private bridge(gap: Gap, supply: readonly number[]): readonly Leg[] | "from" | "to" {
    let [fromStart, fromEnd] = [Infinity, Infinity];
    let stop = gap.from;
    for (const policy of this.policies) {
      const { legs, unplayed, end } = this.arrange(gap.from, supply, policy);
      if (unplayed === 0) return legs;
      fromStart = Math.min(fromStart, total(supply) - unplayed);
      fromEnd = Math.min(fromEnd, unplayed);
      stop = end;
    }
    const room = Math.min(fromStart, fromEnd);
    const isMidway = room >= MIDWAY && !isPlain(this.board);
    const bypass = isMidway && this.bypass(gap, total(supply), stop, Math.min(room >> 2, BERTH));
    return bypass || (fromStart < fromEnd ? "from" : "to");
  }

  /** Legs of so many moves in all that pass far to one side of `stop`: by `berth` moves of another kind. */
  private bypass({ from, to }: Gap, moves: number, stop: Square, berth: number): Leg[] | null {
    const { dx, dy, moves: digits } = this.board.piece;
    for (const more of digits) {
      for (const fewer of digits) {
        const x = stop.x + berth * (dx[more] - dx[fewer]);
        const y = stop.y + berth * (dy[more] - dy[fewer]);
        if (more === fewer || !isFree(this.board, { x, y })) continue;
        const [out, back] = [this.openSupply(from, { x, y }), this.openSupply({ x, y }, to)];
        if (total(out) + total(back) !== moves) continue;
        const first = this.arrange(from, out, "rare moves first");
        const second = this.arrange({ x, y }, back, "rare moves first");
        if (first.unplayed + second.unplayed === 0) return [...first.legs, ...second.legs];
      }
    }
    return null;
  }

  private arrange(from: Square, supply: readonly number[], policy: Policy): Arrangement {
    const arrangement = arrange(this.board, from, supply, policy);
    this.charge(arrangement.work);
    return arrangement;
  }

  private narrow(gap: Gap, end: "from" | "to"): Gap[] {
    const { board } = this;
    this.charge(WORK_PER_GAP);
    return board.piece.moves.flatMap((move) => {
      const square = afterMove(board.piece, gap[end], move);
      if (!isFree(board, square)) return [];
      const [from, to] = end === "from" ? [square, gap.to] : [gap.from, square];
      return [{ from, to, played: gap.played + 1, wider: gap, move }];
    });
  }

  /** A lower bound on the fewest moves. */
  openDistance(from: Square, to: Square): number | null {
    const { open } = this;
    const { lines } = open;
    const distance = open.distance(to.x - from.x, to.y - from.y);
    this.charge(1 + (open.lines - lines) * WORK_PER_LINE);
    return distance;
  }

  private openSupply(from: Square, to: Square): number[] {
    this.openDistance(from, to);
    return this.open.latestSupply();
  }

  private charge(work: number): void {
    this.allowance -= work;
    this.monitor?.charge(work);
  }
}

function total(supply: readonly number[]): number {
  return supply.reduce((sum, count) => sum + count);
}
