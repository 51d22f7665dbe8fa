/**
 * A board inside a margin of cells that are never free, so that a move is one addition and needs no
 * test for the edge. A set of moves is a byte, whose bits are places in the order of moves: the lowest
 * bit is the move that a textbook program tries first.
 */
import { type Board } from "../board/board.js";
import type { Square } from "../board/square.js";
export declare class Grid {
  private readonly board;
  /** 1 for a cell that the piece may still land on. */
  readonly free: Uint8Array;
  /** What each move adds to a cell. It is 0 for one that never fits, as the piece's own cell is not free. */
  readonly steps: Int32Array<ArrayBuffer>;
  private readonly stride;
  private readonly origin;
  constructor(board: Board, order: readonly number[]);
  /** Frees every square but the holes. */
  clear(): void;
  cellOf({ x, y }: Square): number;
  squareOf(cell: number): Square;
  indexOf(cell: number): number;
  /** The cell of each square, in the order of their indices. */
  cells(): Int32Array;
}
/** The set of moves from a cell that land on a free one. It has no branch for a processor to guess. */
export declare function openMoves(free: Uint8Array, steps: Int32Array, cell: number): number;
