/**
 * What a search knows about a tour: each move between two squares is chosen, ruled out or open.
 *
 * The tour is treated as one loop in which every square has two links. An open tour gets a ghost
 * square, linked to both of its ends. Three rules draw the consequences of each decision:
 *
 * 1. A square that has both links loses its other moves.
 * 2. A square with only as many moves as it lacks links takes them all. With fewer, it is stuck.
 * 3. The move between the two tips of a chain is ruled out, unless it would complete the loop.
 *
 * No rule discards a tour that agrees with the decisions. Every change is logged, to be undone.
 */

import { type Board, freeSquareCount, indexOfSquare } from "../../board/board.js";
import { forEachHole } from "../../board/holes.js";
import { lowestMove, MOVE_COUNT, moveTable } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";

/** A log entry is `square << 5 | kind | move`, which leaves room for 2^27 squares. */
const RULED_OUT = 0;
const CHOSEN = 8;
const MADE_END = 16;
const KIND_BITS = CHOSEN | MADE_END;
/** Up to this many squares, all are looked at again as soon as a free end is settled. */
const REVIEW_LIMIT = 1024;

export class WalkLinks {
  /** For each square, the moves not yet decided. */
  readonly open: Uint8Array;
  readonly chosen: Uint8Array;
  /** How many links each square still lacks. */
  private readonly lacking: Uint8Array;
  /** For a square at one tip of a chain, the other tip. */
  private readonly otherTip: Int32Array;
  readonly offsets: Int32Array;
  private readonly ghost: number;
  /** The length of the log: `undoTo` takes an earlier value. */
  mark = 0;
  private readonly log: Int32Array;
  private readonly pending: Int32Array;
  private readonly isPending: Uint8Array;
  private mayEnd: (square: number) => boolean = () => false;
  private pendingCount = 0;
  private readonly squareCount: number;
  private linksLeft = 0;

  constructor(board: Board) {
    const { legal, offsets } = moveTable(board);
    const size = legal.length + 1;
    this.ghost = legal.length;
    this.offsets = offsets;
    this.open = new Uint8Array(size);
    this.open.set(legal);
    this.chosen = new Uint8Array(size);
    this.lacking = new Uint8Array(size).fill(2);
    forEachHole(board, (x, y) => {
      this.lacking[indexOfSquare(board, { x, y })] = 0;
    });
    this.otherTip = new Int32Array(size);
    for (let square = 0; square < size; square++) this.otherTip[square] = square;
    this.log = new Int32Array(4 * size);
    this.pending = new Int32Array(size);
    this.isPending = new Uint8Array(size);
    this.squareCount = freeSquareCount(board);
  }

  /**
   * Starts afresh on a path with up to two fixed ends, or on a loop. `mayEnd` says where a free end
   * may lie. False on a contradiction.
   */
  begin(
    ends: readonly number[],
    mayEnd: (square: number) => boolean,
    isPath = ends.length > 0,
  ): boolean {
    this.undoTo(0);
    this.mayEnd = mayEnd;
    this.lacking[this.ghost] = isPath ? 2 : 0;
    this.linksLeft = this.squareCount + (isPath ? 1 : 0);
    for (const square of ends) this.makeEnd(square);
    this.reviewAll();
    return this.settle();
  }

  /** Decides an open move. False on a contradiction, which the caller has to undo. */
  decide(square: number, move: number, isChosen: boolean): boolean {
    if (isChosen) this.choose(square, move);
    else this.ruleOut(square, move);
    return this.settle();
  }

  /** Looks again at a square for which `mayEnd` has changed. False on a contradiction. */
  reconsider(square: number): boolean {
    this.review(square);
    return this.settle();
  }

  squareOfEntry(place: number): number {
    return this.log[place] >>> 5;
  }

  /** The other square that an entry of the log changed, or the same one if it became an end. */
  targetOfEntry(place: number): number {
    const entry = this.log[place];
    return (entry >>> 5) + ((entry & KIND_BITS) === MADE_END ? 0 : this.offsets[entry & 7]);
  }

  undoTo(mark: number): void {
    const { open, chosen, log, offsets } = this;
    while (this.mark > mark) {
      const entry = log[--this.mark];
      const square = entry >>> 5;
      const kind = entry & KIND_BITS;
      if (kind === MADE_END) {
        this.unlink(square, this.ghost);
        continue;
      }
      const move = entry & 7;
      const target = square + offsets[move];
      open[square] |= 1 << move;
      open[target] |= 1 << oppositeMove(move);
      if (kind === CHOSEN) {
        chosen[square] ^= 1 << move;
        chosen[target] ^= 1 << oppositeMove(move);
        this.unlink(square, target);
      }
    }
  }

  /** Whether a square could take the ghost's last link in place of a move. */
  private canEnd(square: number): boolean {
    return (
      this.lacking[this.ghost] > 0 &&
      (this.otherTip[square] !== this.ghost || this.linksLeft === 1) &&
      this.mayEnd(square)
    );
  }

  private settle(): boolean {
    let consistent = true;
    while (this.pendingCount > 0) {
      const square = this.pending[--this.pendingCount];
      this.isPending[square] = 0;
      consistent &&= this.applyRules(square);
    }
    return consistent;
  }

  /** Makes at most one link, which brings the square up for review again. */
  private applyRules(square: number): boolean {
    const lacking = this.lacking[square];
    if (lacking === 0) return true;
    const moves = this.open[square];
    const spare = MOVE_COUNT[moves] - lacking;
    if (spare > 0) return true;
    if (!this.canEnd(square)) {
      if (spare < 0) return false;
      this.choose(square, lowestMove(moves));
    } else if (spare < 0) {
      this.makeEnd(square);
      // On a large board this would cost more than it saves: squares wait until they are touched.
      if (this.ghost <= REVIEW_LIMIT) this.reviewAll();
    }
    return true;
  }

  private makeEnd(square: number): void {
    this.log[this.mark++] = (square << 5) | MADE_END;
    this.link(square, this.ghost);
  }

  private choose(square: number, move: number): void {
    const target = this.close(square, move, CHOSEN);
    this.chosen[square] |= 1 << move;
    this.chosen[target] |= 1 << oppositeMove(move);
    this.link(square, target);
  }

  private ruleOut(square: number, move: number): void {
    this.review(this.close(square, move, RULED_OUT));
    this.review(square);
  }

  /** Takes a move off the open ones at both of its squares, and returns its target. */
  private close(square: number, move: number, kind: number): number {
    const target = square + this.offsets[move];
    this.open[square] ^= 1 << move;
    this.open[target] ^= 1 << oppositeMove(move);
    this.log[this.mark++] = (square << 5) | kind | move;
    return target;
  }

  private link(first: number, second: number): void {
    const { otherTip, offsets } = this;
    const firstTip = otherTip[first];
    const secondTip = otherTip[second];
    otherTip[firstTip] = secondTip;
    otherTip[secondTip] = firstTip;
    this.linksLeft--;
    this.spendLink(first);
    this.spendLink(second);
    // A tip may have lost its right to end the tour, or gained it with only one link to go.
    this.review(firstTip);
    this.review(secondTip);
    if (this.linksLeft <= 1) return;
    for (let moves = this.open[firstTip]; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      if (firstTip + offsets[move] === secondTip) this.ruleOut(firstTip, move);
    }
  }

  private spendLink(square: number): void {
    if (--this.lacking[square] > 0) return;
    while (this.open[square] !== 0) this.ruleOut(square, lowestMove(this.open[square]));
  }

  private unlink(first: number, second: number): void {
    this.linksLeft++;
    this.restoreTip(first);
    this.restoreTip(second);
  }

  /** A square inside a chain still holds the tip that it had when it took its second link. */
  private restoreTip(square: number): void {
    const tip = ++this.lacking[square] === 2 ? square : this.otherTip[square];
    this.otherTip[tip] = square;
  }

  private review(square: number): void {
    if (this.isPending[square] === 1 || square === this.ghost) return;
    this.isPending[square] = 1;
    this.pending[this.pendingCount++] = square;
  }

  private reviewAll(): void {
    const { open, lacking } = this;
    for (let square = 0; square < this.ghost; square++) {
      if (lacking[square] > 0 && MOVE_COUNT[open[square]] <= lacking[square]) this.review(square);
    }
  }
}
