// What a drawing costs, kept up to date as single moves come and go.
import { area, type Size } from "../../board/board.js";
import { KNIGHT, oppositeMove } from "../../board/piece.js";
import type { Measure } from "../../input.js";
import { CROSSING_REACH, crossedLines, LINES_PER_SQUARE } from "../../stats/crossers.js";

export interface Prices {
  /** What the move from a square adds to the rest of the drawing, whether or not it is drawn. */
  price(square: number, move: number): number;
  /** Hears that the move has been drawn (1) or rubbed out (−1). */
  note(square: number, move: number, change: number): void;
  /** What two moves in a straight line take off each other's price. */
  readonly straightSaves: number;
}

export const FREE: Prices = { price: () => 0, note() {}, straightSaves: 0 };

/** `links` has to be empty at first, and is the caller's to change. */
export function pricesOf(measure: Measure, size: Size, links: Uint8Array): Prices {
  return measure === "TURNS" ? new TurnPrices(size, links) : new CrossingPrices(size);
}

/** Each square that is not an end is a turn or a straight, so fewer turns are more straights. */
class TurnPrices implements Prices {
  readonly straightSaves = 1;
  private readonly offsets: Int32Array;

  constructor(
    { width }: Size,
    private readonly links: Uint8Array,
  ) {
    this.offsets = Int32Array.from(KNIGHT.dx, (dx, move) => dx + KNIGHT.dy[move] * width);
  }

  price(square: number, move: number): number {
    const behind = (this.links[square] >> oppositeMove(move)) & 1;
    return 0 - behind - ((this.links[square + this.offsets[move]] >> move) & 1);
  }

  note(): void {}
}

class CrossingPrices implements Prices {
  readonly straightSaves = 0;
  /** For each line on a board with a margin, how many drawn moves cross it. */
  private readonly counts: Int8Array;
  private readonly linesAt: Int32Array;
  /** From a square's first line to the one that each of its moves draws. */
  private readonly offsets: Int32Array;
  private readonly crossed: Int32Array[];

  constructor(size: Size) {
    const width = size.width + 2 * CROSSING_REACH;
    this.counts = new Int8Array(width * (size.height + 2 * CROSSING_REACH) * LINES_PER_SQUARE);
    this.linesAt = new Int32Array(area(size)).map((_, square) => {
      const [column, row] = [square % size.width, Math.floor(square / size.width)];
      return ((row + CROSSING_REACH) * width + column + CROSSING_REACH) * LINES_PER_SQUARE;
    });
    this.offsets = Int32Array.from(
      KNIGHT.dx,
      (dx, move) => (move & 3) + (dx > 0 ? 0 : (dx + KNIGHT.dy[move] * width) * LINES_PER_SQUARE),
    );
    this.crossed = crossedLines(width);
  }

  price(square: number, move: number): number {
    return this.counts[this.linesAt[square] + this.offsets[move]];
  }

  note(square: number, move: number, change: number): void {
    const first = this.linesAt[square] + this.offsets[move] - (move & 3);
    const lines = this.crossed[move & 3];
    for (let i = 0; i < lines.length; i++) this.counts[first + lines[i]] += change;
  }
}
