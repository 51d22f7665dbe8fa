/**
 * Coordinates for travel in one of the eight directions of the compass.
 *
 * The squares that a knight can reach in n moves fill an octagon, and a heading faces one of its
 * sides. A square's level is how far ahead of the origin it is, and its place is how far to the
 * left. Two moves gain the most levels: 2 along a row or column, and 3 along a diagonal.
 */
import { type AnyBoard, isInfinite } from "../../board/board.js";
import { KNIGHT } from "../../board/piece.js";
import type { Square } from "../../board/square.js";

/** The direction in which a square lies, as a number below 9: that of the side which reaches it. */
export function directionOf(origin: Square, { x, y }: Square): number {
  const dx = x - origin.x;
  const dy = y - origin.y;
  const aheadX = 2 * Math.abs(dx) < Math.abs(dy) ? 0 : Math.sign(dx);
  const aheadY = 2 * Math.abs(dy) < Math.abs(dx) ? 0 : Math.sign(dy);
  return dx === 0 && dy === 0 ? 5 : 3 * (aheadY + 1) + aheadX + 1;
}

export class Heading {
  private readonly aheadX: number;
  private readonly aheadY: number;
  /** How many levels lie between two lines that have squares of the same colour. */
  readonly spacing: number;
  /** The most levels that a move gains. */
  readonly gain: number;
  /** For each move, how many levels fewer than that it gains, and how it changes the place. */
  readonly moves: readonly { readonly loss: number; readonly shift: number }[];

  constructor(
    readonly origin: Square,
    direction: number,
  ) {
    const aheadX = (direction % 3) - 1;
    const aheadY = Math.floor(direction / 3) - 1;
    this.aheadX = aheadX;
    this.aheadY = aheadY;
    this.spacing = aheadX ** 2 + aheadY ** 2;
    this.gain = this.spacing + 1;
    this.moves = Array.from(KNIGHT.dx, (dx, move) => ({
      loss: this.gain - aheadX * dx - aheadY * KNIGHT.dy[move],
      shift: aheadX * KNIGHT.dy[move] - aheadY * dx,
    }));
  }

  levelOf({ x, y }: Square): number {
    return this.aheadX * (x - this.origin.x) + this.aheadY * (y - this.origin.y);
  }

  placeOf({ x, y }: Square): number {
    return this.aheadX * (y - this.origin.y) - this.aheadY * (x - this.origin.x);
  }

  /** Whether an odd number of moves leads to a square. */
  isOdd({ x, y }: Square): boolean {
    return ((x - this.origin.x + y - this.origin.y) & 1) === 1;
  }

  squareAt(level: number, place: number): Square {
    const { origin, aheadX, aheadY, spacing } = this;
    return {
      x: origin.x + (aheadX * level - aheadY * place) / spacing,
      y: origin.y + (aheadY * level + aheadX * place) / spacing,
    };
  }

  /** The lowest and highest place of a level that is on the board. They cross if none is. */
  placesOn(board: AnyBoard, level: number): [low: number, high: number] {
    if (isInfinite(board)) return [-Infinity, Infinity];
    const { x, y } = this.squareAt(level, 0);
    const [lowX, highX] = placesWithin(x, -this.aheadY / this.spacing, board.width);
    const [lowY, highY] = placesWithin(y, this.aheadX / this.spacing, board.height);
    return [Math.max(lowX, lowY), Math.min(highX, highY)];
  }
}

/** The places at which a coordinate runs from 1 to `side`, if each place adds `slope` to it. */
function placesWithin(atZero: number, slope: number, side: number): [number, number] {
  if (slope === 0) return atZero >= 1 && atZero <= side ? [-Infinity, Infinity] : [1, 0];
  const first = (1 - atZero) / slope;
  const last = (side - atZero) / slope;
  return slope > 0 ? [first, last] : [last, first];
}
