/**
 * Whether a journey has a route at all. A search that counts moves has to visit every square on its
 * side of a wall to learn that there is none. A flood need not keep the squares in order, so it holds
 * them as bits, plays each move for 32 at once, and sweeps up and down the board until none is new.
 * On open ground that takes a few sweeps. In a maze it takes very many, so the flood never runs alone:
 * a search gives it a short turn now and then.
 */
import type { Board } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import type { Square } from "../board/square.js";
import type { Journey } from "./journey.js";

/** A turn ends at this much effort. Looking at a word counts 1, and playing the moves from it more. */
const EFFORT_PER_TURN = 8192;
const EFFORT_TO_SPREAD = 32;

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
}

/** A board has one, which each journey starts afresh at the cost of the rows that the last one reached. */
class Flood {
  private readonly bitmap: Bitmap;
  /** The free squares that have not been reached. */
  private readonly dry: Int32Array;
  /** The squares that have been reached, and whose moves have not been played. */
  private readonly fresh: Int32Array;
  private target = 0;
  /** The first and last words that have been reached. */
  private low = 0;
  private high = 0;
  private word = 0;
  private direction = 1;
  /** Whether the present sweep has found no fresh square. */
  private isStill = true;

  constructor(board: Board) {
    this.bitmap = new Bitmap(board);
    this.dry = this.bitmap.free.slice();
    this.fresh = new Int32Array(this.dry.length);
  }

  start(from: Square, to: Square): void {
    const { bitmap, low, high } = this;
    this.dry.set(bitmap.free.subarray(low, high + 1), low);
    this.fresh.fill(0, low, high + 1);
    const origin = bitmap.bitOf(from.x, from.y);
    this.target = bitmap.bitOf(to.x, to.y);
    this.low = this.high = this.word = origin >> 5;
    this.reach(this.word, 1 << origin);
  }

  /** True once the flood has ended short of its target. A blocked target never gives true. */
  takeTurn(): boolean {
    const { dry, fresh, target } = this;
    const { offsets } = this.bitmap;
    if ((dry[target >> 5] & (1 << target)) === 0) return false;
    for (let effort = 0; effort < EFFORT_PER_TURN; effort++) {
      const { word } = this;
      const squares = fresh[word];
      if (squares !== 0) {
        fresh[word] = 0;
        this.isStill = false;
        effort += EFFORT_TO_SPREAD;
        for (let move = 0; move < offsets.length; move++) {
          const shift = offsets[move] & 31;
          const landing = word + (offsets[move] >> 5);
          this.reach(landing, squares << shift);
          if (shift !== 0) this.reach(landing + 1, squares >>> (32 - shift));
        }
      }
      if (word !== (this.direction > 0 ? this.high : this.low)) this.word += this.direction;
      else if (this.isStill) return (dry[target >> 5] & (1 << target)) !== 0;
      else [this.direction, this.isStill] = [-this.direction, true];
    }
    return false;
  }

  private reach(word: number, squares: number): void {
    const reached = this.dry[word] & squares;
    if (reached === 0) return;
    this.dry[word] ^= reached;
    this.fresh[word] |= reached;
    if (word < this.low) this.low = word;
    if (word > this.high) this.high = word;
  }
}

const floods = new WeakMap<Board, Flood>();

/** Each call does a few microseconds of work. True means that there is no route, and false nothing. */
export type IsCutOff = () => boolean;

/** It costs nothing until it is first called, and must not be called after a later one for its board. */
export function floodFor(board: Board, { from, to }: Pick<Journey, "from" | "to">): IsCutOff {
  let flood: Flood | undefined;
  return () => {
    if (!flood) {
      flood = floods.get(board) ?? new Flood(board);
      floods.set(board, flood);
      flood.start(from, to);
    }
    return flood.takeTurn();
  };
}
