// What a drawing costs, kept up to date as single moves come and go.
import { area, type BareBoard } from "../../board/board.js";
import { MOVE_COUNT, offsetsOn } from "../../board/move-table.js";
import { oppositeMove } from "../../board/piece.js";
import type { Measure } from "../../input.js";
import { crossersOf, LINES_PER_SQUARE, type LineCounts } from "../../stats/crossers.js";
import { headingsOf } from "../../stats/headings.js";

export interface Prices {
  /** What the move from a square adds to the rest of the drawing, whether or not it is drawn. */
  price(square: number, move: number): number;
  /** Hears that the move has been drawn (1) or rubbed out (−1). */
  note(square: number, move: number, change: number): void;
  /** What two moves from one square take off each other's price. */
  saving(move: number, other: number): number;
  /** The work of `note`, where that for a knight's move is 1. */
  readonly work: number;
}

export const FREE: Prices = { price: () => 0, note() {}, saving: () => 0, work: 1 };

/** `links` has to be empty at first, and is the caller's to change. */
export function pricesOf(measure: Measure, board: BareBoard, links: Uint8Array): Prices {
  return measure === "TURNS" ? new TurnPrices(board, links) : new CrossingPrices(board);
}

/** Each square that is not an end is a turn or a straight, so fewer turns are more straights. */
class TurnPrices implements Prices {
  readonly work = 1;
  /** For each move, the set of those that go the same way. */
  private readonly alike: Uint8Array;
  private readonly offsets: Int32Array;

  constructor(
    board: BareBoard,
    private readonly links: Uint8Array,
  ) {
    this.offsets = offsetsOn(board);
    const headings = headingsOf(board.piece);
    this.alike = headings.map((own) =>
      headings.reduce((set, heading, move) => (heading === own ? set | (1 << move) : set), 0),
    );
  }

  price(square: number, move: number): number {
    const { links, alike } = this;
    const behind = links[square] & alike[oppositeMove(move)];
    return 0 - MOVE_COUNT[behind | (links[square + this.offsets[move]] & alike[move])];
  }

  saving(move: number, other: number): number {
    return (this.alike[oppositeMove(move)] >> other) & 1;
  }

  note(): void {}
}

class CrossingPrices implements Prices {
  readonly work: number;
  /** For each line on a board with a margin, how many drawn moves cross it. */
  private readonly counts: LineCounts;
  private readonly linesAt: Int32Array;
  /** From a square's first line to the one that each of its moves draws. */
  private readonly offsets: Int32Array;
  private readonly crossed: Int32Array[];

  constructor(board: BareBoard) {
    const crossers = crossersOf(board.piece);
    const { margin } = crossers;
    const padded = crossers.withMargin(board);
    const { width } = padded;
    this.work = crossers.tangle;
    this.counts = crossers.newCounts(padded);
    this.linesAt = new Int32Array(area(board)).map((_, square) => {
      const [column, row] = [square % board.width, Math.floor(square / board.width)];
      return ((row + margin) * width + column + margin) * LINES_PER_SQUARE;
    });
    this.offsets = offsetsOn({ ...board, width }).map(
      (offset, move) => (move & 3) + (move < LINES_PER_SQUARE ? 0 : offset * LINES_PER_SQUARE),
    );
    this.crossed = crossers.crossedLines(width);
  }

  price(square: number, move: number): number {
    return this.counts[this.linesAt[square] + this.offsets[move]];
  }

  saving(): number {
    return 0;
  }

  note(square: number, move: number, change: number): void {
    const first = this.linesAt[square] + this.offsets[move] - (move & 3);
    const lines = this.crossed[move & 3];
    for (let i = 0; i < lines.length; i++) this.counts[first + lines[i]] += change;
  }
}
