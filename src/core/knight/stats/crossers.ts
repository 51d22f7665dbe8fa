// Which moves cross which. Two moves cross if they meet in just one point, which is inside both. A
// move and its opposite draw the same line, so a line is named by one of the moves 0 to 3, which go
// to the right or straight up, and by the square that this move leaves: its left square.
import type { Size } from "../board/board.js";
import type { Piece } from "../board/piece.js";
import { perPiece } from "./per-piece.js";

export const LINES_PER_SQUARE = 4;
const KNIGHT_CROSSERS = 9;
const WIDEST_KEPT = 300;

/** A number for each line of a rectangle. */
export type LineCounts = Uint8Array | Uint16Array;

export class Crossers {
  /** A crossing line's left square is no further than this from the crossed one's, across or up. */
  readonly margin: number;
  /** The most lines that cross one: 9 for the knight, and under 40,000 for any piece. */
  readonly most: number;
  /** That many as a multiple of the knight's, and at least 1. The work of drawing a move grows with it. */
  readonly tangle: number;
  /** For each of the four lines from a square, those that cross it. */
  private readonly all: { dx: number; dy: number; move: number }[][] = [[], [], [], []];
  private readonly byWidth: Int32Array[][] = [];

  constructor(readonly piece: Piece) {
    const side = (move: number, x: number, y: number): number =>
      piece.dx[move] * y - piece.dy[move] * x;
    const straddles = (line: number, x: number, y: number, move: number): boolean =>
      side(line, x, y) * side(line, x + piece.dx[move], y + piece.dy[move]) < 0;
    this.margin = 2 * piece.reach - 1;
    for (const [own, found] of this.all.entries()) {
      for (let dy = -this.margin; dy <= this.margin; dy++) {
        for (let dx = 1 - piece.reach; dx < piece.reach; dx++) {
          for (let move = 0; move < LINES_PER_SQUARE; move++) {
            if (straddles(own, dx, dy, move) && straddles(move, -dx, -dy, own))
              found.push({ dx, dy, move });
          }
        }
      }
    }
    this.most = Math.max(...this.all.map(({ length }) => length));
    this.tangle = Math.max(1, this.most / KNIGHT_CROSSERS);
  }

  /** A rectangle with room all round for the lines that cross its own. */
  withMargin({ width, height }: Size): Size {
    return { width: width + 2 * this.margin, height: height + 2 * this.margin };
  }

  newCounts({ width, height }: Size): LineCounts {
    return new (this.most < 256 ? Uint8Array : Uint16Array)(width * height * LINES_PER_SQUARE);
  }

  /** For each of the four lines from a square, the offsets of those that cross it, in rows of this width. */
  crossedLines(width: number): Int32Array[] {
    const lines =
      this.byWidth[width] ??
      this.all.map((found) =>
        Int32Array.from(found, ({ dx, dy, move }) => (dy * width + dx) * LINES_PER_SQUARE + move),
      );
    if (width <= WIDEST_KEPT) this.byWidth[width] = lines;
    return lines;
  }
}

export const crossersOf = perPiece((piece) => new Crossers(piece));
