/**
 * A board as a graph over square indices. A set of moves is a byte in which bit `move` stands for
 * that move, so a search needs neither coordinates nor tests for the edge of the board.
 */
import { area, type BareBoard, type Board } from "./board.js";
import { forEachHole } from "./holes.js";
import type { Piece } from "./piece.js";
import { oppositeMove } from "./piece.js";

export interface MoveTable {
  /** For each square, the moves that land on a free square. A blocked square has none. */
  readonly legal: Uint8Array;
  /** What each move adds to a square's index. */
  readonly offsets: Int32Array;
}

export function moveTable(board: Board): MoveTable {
  const { width, height, piece } = board;
  const offsets = offsetsOn(board);
  const legal = new Uint8Array(area(board));
  const byColumn = movesAlong(width, piece, piece.dx);
  const byRow = movesAlong(height, piece, piece.dy);
  for (let row = 0, square = 0; row < height; row++) {
    for (let column = 0; column < width; column++) legal[square++] = byColumn[column] & byRow[row];
  }
  forEachHole(board, (x, y) => {
    const square = (y - 1) * width + x - 1;
    for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
      const move = lowestMove(moves);
      legal[square + offsets[move]] &= ~(1 << oppositeMove(move));
    }
    legal[square] = 0;
  });
  return { legal, offsets };
}

/** What each move adds to a square's index. On a board narrower than its leaps, two may add the same. */
export function offsetsOn({ width, piece }: BareBoard): Int32Array {
  return Int32Array.from(piece.dx, (dx, move) => dx + piece.dy[move] * width);
}

/** For each position along one side, the moves that stay within that side. */
function movesAlong(length: number, piece: Piece, shifts: Readonly<Int8Array>): Uint8Array {
  const moves = new Uint8Array(length).fill(
    piece.moves.reduce((set, move) => set | (1 << move), 0),
  );
  shifts.forEach((shift, move) => {
    for (let inset = 0; inset < Math.min(Math.abs(shift), length); inset++) {
      moves[shift < 0 ? inset : length - 1 - inset] &= ~(1 << move);
    }
  });
  return moves;
}

/** The lowest-numbered move in a set that is not empty. */
export function lowestMove(moves: number): number {
  return 31 - Math.clz32(moves & -moves);
}

/** The size of each set of moves. */
export const MOVE_COUNT: Readonly<Uint8Array> = Uint8Array.from(
  { length: 256 },
  (_, moves) => moves.toString(2).replaceAll("0", "").length,
);
