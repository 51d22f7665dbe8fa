/**
 * A board as a graph over square indices. A set of moves is a byte in which bit `move` stands for
 * that move, so a search needs neither coordinates nor tests for the edge of the board.
 */
import { area, type Board } from "./board.js";
import { forEachHole } from "./holes.js";
import { MOVE_DX, MOVE_DY, oppositeMove } from "./moves.js";

export interface MoveTable {
  /** For each square, the moves that land on a free square. A blocked square has none. */
  readonly legal: Uint8Array;
  /** What each move adds to a square's index. */
  readonly offsets: Int32Array;
}

export function moveTable(board: Board): MoveTable {
  const { width, height } = board;
  const offsets = Int32Array.from(MOVE_DX, (dx, move) => dx + MOVE_DY[move] * width);
  const legal = new Uint8Array(area(board));
  const byColumn = movesAlong(width, MOVE_DX);
  const byRow = movesAlong(height, MOVE_DY);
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

/** For each position along one side, the moves that stay within that side. */
function movesAlong(length: number, shifts: Readonly<Int8Array>): Uint8Array {
  const moves = new Uint8Array(length).fill(0xff);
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
