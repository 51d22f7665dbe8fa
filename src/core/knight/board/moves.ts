import type { Square } from "./square.js";

/** A move is a digit from 0 to 7, clockwise from (+1, +2). These give its two offsets. */
export const MOVE_DX: Readonly<Int8Array> = Int8Array.of(1, 2, 2, 1, -1, -2, -2, -1);
export const MOVE_DY: Readonly<Int8Array> = Int8Array.of(2, 1, -1, -2, -2, -1, 1, 2);

export function oppositeMove(move: number): number {
  return move ^ 4;
}

const MOVE_BY_OFFSET = new Int8Array(25).fill(-1);
for (let move = 0; move < 8; move++) MOVE_BY_OFFSET[MOVE_DY[move] * 5 + MOVE_DX[move] + 12] = move;

/** The move with these offsets, or -1 when a knight has none. */
export function moveByOffset(dx: number, dy: number): number {
  return Math.abs(dx) > 2 || Math.abs(dy) > 2 ? -1 : MOVE_BY_OFFSET[dy * 5 + dx + 12];
}

export function isKnightMove(from: Square, to: Square): boolean {
  return moveByOffset(to.x - from.x, to.y - from.y) >= 0;
}

export function afterMove({ x, y }: Square, move: number): Square {
  return { x: x + MOVE_DX[move], y: y + MOVE_DY[move] };
}
