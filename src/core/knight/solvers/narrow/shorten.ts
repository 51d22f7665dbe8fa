import type { Size } from "../../board/board.js";
import type { Square } from "../../board/square.js";

/** An upright board, whose rows run across its short side, with both ends of a tour. */
export interface Strip extends Size {
  readonly start: Square;
  readonly end: Square;
}

/** `BLOCK_ROWS` rows of a short strip, from `row` up, that the real one has `times` over. */
export interface Block {
  readonly row: number;
  readonly times: number;
}

export interface ShortStrip extends Strip {
  /** From the bottom up. */
  readonly blocks: readonly Block[];
}

/** Two rows, so that a block and its copies have the same colours. */
export const BLOCK_ROWS = 2;
/** A long gap keeps this many rows, or one more. With fewer, some tours would be lost. */
const KEPT_GAP = 12;
/** How far into its gap a block lies: clear of the moves forced at either side. */
const BLOCK_OFFSET = 5;

/** No strip of up to this many rows is shortened, wherever its ends lie. */
export const MAX_WHOLE_ROWS = KEPT_GAP + BLOCK_ROWS;

/** Takes pairs of rows out of the three gaps: edge to end, end to end and end to edge. */
export function shorten({ width, height, start, end }: Strip): ShortStrip {
  const marks = [1, Math.min(start.y, end.y), Math.max(start.y, end.y), height];
  const rows = [1];
  const blocks: Block[] = [];
  for (let i = 0; i < 3; i++) {
    const gap = marks[i + 1] - marks[i];
    const removed = Math.max(0, Math.floor((gap - KEPT_GAP) / BLOCK_ROWS));
    if (removed > 0) blocks.push({ row: rows[i] + BLOCK_OFFSET, times: removed + 1 });
    rows.push(rows[i] + gap - removed * BLOCK_ROWS);
  }
  const moved = ({ x, y }: Square): Square => ({ x, y: rows[marks.indexOf(y)] });
  return { width, height: rows[3], start: moved(start), end: moved(end), blocks };
}
