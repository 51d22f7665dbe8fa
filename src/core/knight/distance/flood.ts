/**
 * Whether a journey has a route at all. A search that counts moves has to visit every square on its
 * side of a wall to learn that there is none. A flood need not keep the squares in order, so it holds
 * them as bits, plays each move for a word of 32 at once, and sweeps up and down the board until none
 * is new. On open ground that takes a few sweeps. In a maze it takes very many, so the flood never runs
 * alone: see wall-watch.ts.
 */
import { area, type Board } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { lowestMove } from "../board/move-table.js";
import type { Square } from "../board/square.js";

/** Passing over 32 words with no fresh square, as a share of playing the moves from one word. */
const WORK_PER_LOOK = 1 / 8;

/** A board's rows end to end, with enough unset bits round each that no move can wrap or leave. */
class Bitmap {
  readonly free: Int32Array;
  /** What each move adds to the number of a bit. */
  readonly offsets: Int32Array;
  private readonly stride: number;
  private readonly margin: number;

  constructor(board: Board) {
    const { width, height, piece } = board;
    const { dx, dy } = piece;
    const moves = piece.moves.filter((m) => Math.abs(dx[m]) < width && Math.abs(dy[m]) < height);
    this.stride = width + Math.min(piece.reach, width);
    this.offsets = Int32Array.from(moves, (move) => dx[move] + dy[move] * this.stride);
    const marginWords = (Math.max(0, ...this.offsets) >> 5) + 2;
    this.margin = 32 * marginWords;
    const words = Math.ceil((this.stride * height) / 32);
    const free = new Int32Array(words + 2 * marginWords).fill(-1, marginWords, -marginWords);
    const block = (bit: number): void => {
      free[bit >> 5] &= ~(1 << bit);
    };
    for (let y = 1; y <= height; y++) {
      const end = y < height ? this.bitOf(1, y + 1) : this.margin + 32 * words;
      for (let bit = this.bitOf(width + 1, y); bit < end; bit++) block(bit);
    }
    forEachHole(board, (x, y) => block(this.bitOf(x, y)));
    this.free = free;
  }

  bitOf(x: number, y: number): number {
    return this.margin + (y - 1) * this.stride + x - 1;
  }

  /** The index of a bit's square on a board of this width. */
  indexOf(bit: number, width: number): number {
    const row = Math.floor((bit - this.margin) / this.stride);
    return bit - this.margin - row * (this.stride - width);
  }
}

/** That is for its words, and for the unset bits after each row. */
export function workToSetUp(board: Board): number {
  return area(board) / 1024 + (board.height * Math.min(board.piece.reach, board.width)) / 16;
}

/** It can be started again and again, each time at the cost of the words that it last reached. */
export class Flood {
  private readonly bitmap: Bitmap;
  /** The free squares that have not been reached. */
  private readonly dry: Int32Array;
  /** The squares that have been reached, and whose moves have not been played. */
  private readonly fresh: Int32Array;
  /** A bit for each word that has fresh squares, in groups of 32. */
  private readonly pending: Int32Array;
  private pendingCount = 0;
  /** The words that have been reached. */
  private readonly wet: Int32Array;
  private wetCount = 0;
  /** The sweep's group, and the first and last that it may have to visit. */
  private group = 0;
  private low = 0;
  private high = 0;
  private direction = 1;

  constructor(private readonly board: Board) {
    this.bitmap = new Bitmap(board);
    this.dry = this.bitmap.free.slice();
    this.fresh = new Int32Array(this.dry.length);
    this.pending = new Int32Array((this.dry.length >> 5) + 1);
    this.wet = new Int32Array(this.dry.length);
  }

  start({ x, y }: Square): void {
    const { bitmap, dry, fresh, pending, wet } = this;
    for (let i = 0; i < this.wetCount; i++) {
      dry[wet[i]] = bitmap.free[wet[i]];
      fresh[wet[i]] = pending[wet[i] >> 5] = 0;
    }
    this.wetCount = this.pendingCount = 0;
    const origin = bitmap.bitOf(x, y);
    this.group = this.low = this.high = origin >> 10;
    this.reach(origin >> 5, 1 << origin);
  }

  /** Goes on for about so much work, and says how much. A unit plays the moves from one word. */
  spread(most: number): number {
    let work = 0;
    for (; work < most && this.pendingCount > 0; work += WORK_PER_LOOK) {
      const { group } = this;
      for (let words = this.pending[group]; words !== 0; words &= words - 1, work++)
        this.playFrom(32 * group + lowestMove(words));
      if (group === (this.direction > 0 ? this.high : this.low)) this.direction *= -1;
      else this.group += this.direction;
    }
    return work;
  }

  /** Whether it has reached all that it can. */
  get hasEnded(): boolean {
    return this.pendingCount === 0;
  }

  /** Whether a square is free and has not been reached. */
  isDry({ x, y }: Square): boolean {
    const bit = this.bitmap.bitOf(x, y);
    return (this.dry[bit >> 5] & (1 << bit)) !== 0;
  }

  /** Visits the index of each square that has been reached. */
  forEachReached(visit: (square: number) => void): void {
    const { bitmap, board, dry } = this;
    for (const word of this.wet.subarray(0, this.wetCount)) {
      for (let bits = bitmap.free[word] ^ dry[word]; bits !== 0; bits &= bits - 1)
        visit(bitmap.indexOf(32 * word + lowestMove(bits), board.width));
    }
  }

  private playFrom(word: number): void {
    const { offsets } = this.bitmap;
    const squares = this.fresh[word];
    this.fresh[word] = 0;
    this.pending[word >> 5] ^= 1 << word;
    this.pendingCount--;
    for (let move = 0; move < offsets.length; move++) {
      const shift = offsets[move] & 31;
      const landing = word + (offsets[move] >> 5);
      this.reach(landing, squares << shift);
      if (shift !== 0) this.reach(landing + 1, squares >>> (32 - shift));
    }
  }

  private reach(word: number, squares: number): void {
    const reached = this.dry[word] & squares;
    if (reached === 0) return;
    if (this.fresh[word] === 0) this.addPending(word);
    this.dry[word] ^= reached;
    this.fresh[word] |= reached;
  }

  private addPending(word: number): void {
    if (this.dry[word] === this.bitmap.free[word]) this.wet[this.wetCount++] = word;
    const group = word >> 5;
    this.pending[group] |= 1 << word;
    this.pendingCount++;
    if (group < this.low) this.low = group;
    if (group > this.high) this.high = group;
  }
}
