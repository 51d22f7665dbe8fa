import { oppositeMove } from "../../board/piece.js";
import { type Cover, moveFrom } from "./cover.js";

/** Turns one full cover into another that uses a given move. */
export class Shaker {
  /** The squares that all shakes so far have searched. */
  searched = 0;
  /** One more than the move by which the search came to each square, or 0. */
  private readonly cameBy: Uint8Array;
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(
    private readonly cover: Cover,
    private readonly random: () => number,
  ) {
    this.cameBy = new Uint8Array(cover.links.length);
    this.queue = new Int32Array(cover.squares.length);
  }

  /**
   * Links `square` by `move` in place of one of its links, and mends the cover along an alternating
   * path. That path stops at the square that lost the link or at a free end, which thereby moves.
   * Returns false, with nothing changed, if there is none within `reach` squares.
   */
  shake(square: number, move: number, reach: number, mustMoveEnd: boolean): boolean {
    const { cover, random } = this;
    if ((cover.unused(square) & (1 << move)) === 0) return false;
    // A free end takes the move, and a partner of its target becomes the end.
    if (cover.lack(square) > 0) return cover.takeLink(square, move, random);
    const dropped = moveFrom(cover.links[square], random());
    cover.toggle(square, dropped);
    const avoided = mustMoveEnd ? square + cover.offsets[dropped] : -1;
    const last = this.search(square, move, reach, avoided);
    if (last < 0) cover.toggle(square, dropped);
    for (let at = last; last >= 0 && at !== square; ) {
      const back = oppositeMove(this.cameBy[at] - 1);
      cover.toggle(at, back);
      at += cover.offsets[back];
    }
    for (let i = 0; i < this.queued; i++) this.cameBy[this.queue[i]] = 0;
    this.searched += this.queued;
    return last >= 0;
  }

  /** Breadth first, by unused moves and links in turn, to a square that lacks a link, or -1. */
  private search(origin: number, firstMove: number, reach: number, avoided: number): number {
    const { cover, queue, cameBy } = this;
    const { links, offsets } = cover;
    this.queued = 0;
    this.visit(origin, 0);
    // The queue holds a level at a time. Odd levels are left by a link.
    for (let head = 0, levelEnd = 1, level = 0; head < this.queued && head < reach; head++) {
      if (head === levelEnd) {
        levelEnd = this.queued;
        level++;
      }
      const square = queue[head];
      const byLink = level % 2 === 1;
      let moves = byLink ? links[square] : cover.unused(square);
      if (level === 0) moves = 1 << firstMove;
      for (const turn = this.random(); moves !== 0; ) {
        const move = moveFrom(moves, turn);
        moves ^= 1 << move;
        const target = square + offsets[move];
        if (cameBy[target] !== 0) continue;
        this.visit(target, move);
        if (!byLink && target !== avoided && cover.lack(target) > 0) return target;
      }
    }
    return -1;
  }

  private visit(square: number, move: number): void {
    this.cameBy[square] = move + 1;
    this.queue[this.queued++] = square;
  }
}
