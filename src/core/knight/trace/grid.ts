/**
 * A board inside a margin of cells that are never free, so that a move is one addition and needs no
 * test for the edge. A set of moves is a byte, whose bits are places in the order of moves: the lowest
 * bit is the move that a textbook program tries first.
 */
import { area, type Board, indexOfSquare } from "../board/board.js";
import { forEachHole } from "../board/holes.js";
import { MAX_MOVES } from "../board/piece.js";
import type { Square } from "../board/square.js";

export class Grid {
  /** 1 for a cell that the piece may still land on. */
  readonly free: Uint8Array;
  /** What each move adds to a cell. It is 0 for one that never fits, as the piece's own cell is not free. */
  readonly steps = new Int32Array(MAX_MOVES);
  private readonly stride: number;
  private readonly origin: number;

  constructor(
    private readonly board: Board,
    order: readonly number[],
  ) {
    const { width, height, piece } = board;
    const { dx, dy, reach } = piece;
    const columns = Math.min(reach, width - 1);
    const rows = Math.min(reach, height - 1);
    // The margin to the right of one row is also that to the left of the next.
    this.stride = width + columns;
    this.origin = rows * this.stride + columns;
    this.free = new Uint8Array(height * this.stride + 2 * this.origin);
    order.forEach((move, place) => {
      const fits = Math.abs(dx[move]) < width && Math.abs(dy[move]) < height;
      if (fits) this.steps[place] = dx[move] + dy[move] * this.stride;
    });
  }

  /** Frees every square but the holes. */
  clear(): void {
    const { board, free, stride } = this;
    for (let row = 0, cell = this.origin; row < board.height; row++, cell += stride) {
      for (let column = 0; column < board.width; column++) free[cell + column] = 1;
    }
    forEachHole(board, (x, y) => {
      free[this.cellOf({ x, y })] = 0;
    });
  }

  cellOf({ x, y }: Square): number {
    return this.origin + (y - 1) * this.stride + x - 1;
  }

  squareOf(cell: number): Square {
    const offset = cell - this.origin;
    return { x: (offset % this.stride) + 1, y: Math.floor(offset / this.stride) + 1 };
  }

  indexOf(cell: number): number {
    return indexOfSquare(this.board, this.squareOf(cell));
  }

  /** The cell of each square, in the order of their indices. */
  cells(): Int32Array {
    const { board, origin, stride } = this;
    return new Int32Array(area(board)).map(
      (_, index) => origin + Math.floor(index / board.width) * stride + (index % board.width),
    );
  }
}

/** The set of moves from a cell that land on a free one. It has no branch for a processor to guess. */
export function openMoves(free: Uint8Array, steps: Int32Array, cell: number): number {
  return (
    free[cell + steps[0]] |
    (free[cell + steps[1]] << 1) |
    (free[cell + steps[2]] << 2) |
    (free[cell + steps[3]] << 3) |
    (free[cell + steps[4]] << 4) |
    (free[cell + steps[5]] << 5) |
    (free[cell + steps[6]] << 6) |
    (free[cell + steps[7]] << 7)
  );
}
