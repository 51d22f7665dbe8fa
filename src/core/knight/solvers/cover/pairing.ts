/**
 * Completes a cover that has no colours, and so is no flow. Every square that lacks a link grows a
 * tree by unused moves and links in turn. Where two trees meet in step, flipping the path between
 * their roots gives each a link. This is Edmonds's search without his blossoms, so it can miss a path
 * that runs round an odd ring, and its failure proves nothing.
 */
import { lowestMove } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Monitor } from "../../monitor.js";
import { type Cover, moveFrom } from "./cover.js";

export class Pairing {
  /** The root of the tree that holds each square, plus one. 0 if none does. */
  private readonly treeOf: Int32Array;
  /** The move from each square towards its root. */
  private readonly wayBack: Uint8Array;
  /** 1 for a square that its tree leaves by links, and 0 for one that it leaves by unused moves. */
  private readonly leavesByLink: Uint8Array;
  /** By tree. */
  private readonly isPaired: Uint8Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly cover: Cover,
    private readonly random: () => number,
    private readonly monitor: Monitor,
  ) {
    const size = cover.links.length;
    this.treeOf = new Int32Array(size);
    this.wayBack = new Uint8Array(size);
    this.leavesByLink = new Uint8Array(size);
    this.isPaired = new Uint8Array(size + 1);
    this.queue = new Int32Array(cover.squares.length);
  }

  /** Adds up to `most` links, and says how many. If it adds none, it moves the gaps for another try. */
  pass(most: number): number {
    const { cover, treeOf, wayBack, leavesByLink, isPaired, queue, random } = this;
    const { links, offsets } = cover;
    this.monitor.charge(cover.squares.length / 8);
    const roots = cover.squares.filter((square) => cover.lack(square) > 0);
    for (const marks of [treeOf, leavesByLink, isPaired]) marks.fill(0);
    for (const root of roots) treeOf[root] = root + 1;
    queue.set(roots);
    let added = 0;
    for (let head = 0, size = roots.length; head < size && added < most; head++) {
      this.monitor.charge(1);
      const square = queue[head];
      const tree = treeOf[square];
      const byLink = leavesByLink[square];
      let moves = byLink ? links[square] : cover.unused(square);
      for (; moves !== 0 && !isPaired[tree]; moves &= moves - 1) {
        const move = lowestMove(moves);
        const target = square + offsets[move];
        const other = treeOf[target];
        if (other === 0) {
          treeOf[target] = tree;
          wayBack[target] = oppositeMove(move);
          leavesByLink[target] = byLink ^ 1;
          queue[size++] = target;
        } else if (other !== tree && !isPaired[other] && leavesByLink[target] === byLink) {
          cover.toggle(square, move);
          this.flipToRoot(square);
          this.flipToRoot(target);
          added++;
        }
      }
    }
    for (const root of added === 0 ? roots : []) {
      const unused = cover.unused(root);
      if (unused !== 0) cover.takeLink(root, moveFrom(unused, random()), random);
    }
    return added;
  }

  private flipToRoot(from: number): void {
    const { cover, wayBack } = this;
    const tree = this.treeOf[from];
    this.isPaired[tree] = 1;
    for (let square = from; square + 1 !== tree; square += cover.offsets[wayBack[square]]) {
      cover.toggle(square, wayBack[square]);
    }
  }
}
