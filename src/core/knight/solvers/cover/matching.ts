/**
 * Finds a cover as a flow from dark squares to light ones: a greedy start, then push-relabel. With no
 * colours there is no flow, and `Pairing` completes the start.
 */

import { lowestMove, MOVE_COUNT } from "../../board/move-table.js";
import type { Monitor } from "../../monitor.js";
import type { Cover } from "./cover.js";
import { Pairing } from "./pairing.js";
import { linkTightestFirst } from "./tightest-first.js";

/** Leaves room for a move beside a height, in one small integer. */
const UNREACHABLE = 2 ** 27 - 1;
/** Heights are measured afresh after this many pushes for each square, or twice as many for long leaps. */
const PUSHES_PER_SQUARE = 0.25;
const WORK_PER_GREEDY_SQUARE = 3;
const MOST_FAILED_PASSES = 12;

export class Matching {
  /** At most the length of the shortest alternating path to a light square that lacks a link. */
  private readonly height: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly cover: Cover,
    /** The links still to be made. */
    private missing: number,
    private readonly random: () => number,
    private readonly monitor: Monitor,
  ) {
    this.height = new Int32Array(cover.links.length);
    this.queue = new Int32Array(cover.squares.length + 1);
  }

  /** "stuck" leaves a coloured cover with as many links as the board allows. Of another it proves nothing. */
  run(onProgress: (missing: number) => void): "covered" | "stuck" {
    const { cover, monitor } = this;
    if (!cover.hasLongLeaps) this.linkGreedily();
    else this.missing -= linkTightestFirst(cover, this.missing, this.random, monitor);
    if (!cover.isColoured) return this.pairUp(onProgress);
    let waiting = lackingLinks(cover, cover.byColour[0]);
    while (this.missing > 0) {
      onProgress(this.missing);
      monitor.charge(cover.squares.length / 2);
      this.measureHeights();
      waiting = waiting.filter((square) => this.height[square] < UNREACHABLE);
      if (waiting.length === 0) return "stuck";
      monitor.charge(cover.squares.length / 2);
      waiting = this.pushInTurn(waiting);
    }
    return "covered";
  }

  private pairUp(onProgress: (missing: number) => void): "covered" | "stuck" {
    const pairing = new Pairing(this.cover, this.random, this.monitor);
    for (let failures = 0; this.missing > 0; ) {
      onProgress(this.missing);
      const added = pairing.pass(this.missing);
      this.missing -= added;
      if (added === 0 && ++failures > MOST_FAILED_PASSES) return "stuck";
    }
    return "covered";
  }

  /** Sweeps the board, linking each square to the neighbours that have the least choice left. */
  private linkGreedily(): void {
    const { cover, random } = this;
    const { squares, legal, offsets } = cover;
    const choices = new Uint8Array(legal.length);
    for (let i = 0; i < squares.length; i++) choices[squares[i]] = MOVE_COUNT[legal[squares[i]]];
    for (let i = 0; i < squares.length; i++) {
      this.monitor.charge(WORK_PER_GREEDY_SQUARE);
      const square = squares[i];
      while (cover.lack(square) > 0 && this.missing > 0) {
        let best = -1;
        let bestScore = UNREACHABLE;
        const noise = random();
        for (let moves = cover.unused(square); moves !== 0; moves &= moves - 1) {
          const move = lowestMove(moves);
          const target = square + offsets[move];
          const lack = cover.lack(target);
          const score = (choices[target] - lack) * 12 + ((noise >>> (4 * move)) & 15);
          if (lack === 0 || score >= bestScore) continue;
          best = move;
          bestScore = score;
        }
        if (best < 0) break;
        cover.toggle(square, best);
        this.missing--;
      }
      for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
        choices[square + offsets[lowestMove(moves)]]--;
      }
    }
  }

  /** Breadth-first search, backwards from the light squares that lack a link. */
  private measureHeights(): void {
    const { cover, height, queue } = this;
    const { legal, links, offsets } = cover;
    const light = cover.byColour[1];
    height.fill(UNREACHABLE);
    let size = 0;
    for (let i = 0; i < light.length; i++) {
      if (cover.lack(light[i]) === 0) continue;
      height[light[i]] = 0;
      queue[size++] = light[i];
    }
    for (let head = 0; head < size; head++) {
      const square = queue[head];
      const above = height[square] + 1;
      let moves = above & 1 ? legal[square] & ~links[square] : links[square];
      for (; moves !== 0; moves &= moves - 1) {
        const target = square + offsets[lowestMove(moves)];
        // A branch here would be a toss-up for the processor, and cost more than the writes.
        const rise = above - height[target];
        const isNew = rise >>> 31;
        height[target] += rise & -isNew;
        queue[size] = target;
        size += isNew;
      }
    }
  }

  /** Each waiting square takes a link from its lowest neighbour, whose former partner then waits. */
  private pushInTurn(waiting: number[]): number[] {
    const { cover, height } = this;
    const { links, offsets } = cover;
    let count = waiting.length;
    let pushes = cover.squares.length * PUSHES_PER_SQUARE * (cover.hasLongLeaps ? 2 : 1);
    while (pushes > 0 && count > 0) {
      const turn = this.random() & 7;
      let kept = 0;
      pushes -= count;
      for (let i = 0; i < count; i++) {
        const dark = waiting[i];
        const move = this.relabel(dark, cover.unused(dark), turn + i);
        if (height[dark] >= UNREACHABLE) continue;
        const light = dark + offsets[move];
        cover.toggle(dark, move);
        if (cover.lack(light) >= 0) {
          if (--this.missing === 0) return [];
          continue;
        }
        const dropped = this.relabel(light, links[light], turn + i);
        cover.toggle(light, dropped);
        waiting[kept++] = light + offsets[dropped];
      }
      count = kept;
    }
    return waiting.slice(0, count);
  }

  /** Puts a square just above the lowest target of `moves`, and returns the move to that target. */
  private relabel(square: number, moves: number, turn: number): number {
    const { height } = this;
    const { offsets } = this.cover;
    // Eight times a height, plus the move counted from `turn`, which settles ties.
    let lowest = 8 * UNREACHABLE;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestMove(rest);
      const rise = ((height[square + offsets[move]] << 3) | ((move - turn) & 7)) - lowest;
      lowest += rise & (rise >> 31);
    }
    height[square] = Math.min((lowest >> 3) + 1, UNREACHABLE);
    return (lowest + turn) & 7;
  }
}

/** Each of the squares, once for every link that it lacks. */
export function lackingLinks(cover: Cover, squares: Int32Array): number[] {
  const lacking: number[] = [];
  for (let i = 0; i < squares.length; i++) {
    for (let lack = cover.lack(squares[i]); lack > 0; lack--) lacking.push(squares[i]);
  }
  return lacking;
}
