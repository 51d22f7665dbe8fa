import { area, type Board } from "../knight/board/board.js";

/**
 * A board's blocked squares as they are stored, one bit a square, written as a `bytea` literal to
 * travel in JSON. Null when there are none.
 */
export function packBlocked(board: Board): string | null {
  if (board.blocked.length === 0) return null;
  const bitmap = Buffer.alloc(Math.ceil(area(board) / 8));
  for (const index of board.blocked) bitmap[index >>> 3] |= 1 << (index & 7);
  return `\\x${bitmap.toString("hex")}`;
}

export function unpackBlocked(bitmap: Uint8Array | null | undefined, count: number): Uint32Array {
  const blocked = new Uint32Array(count);
  let found = 0;
  bitmap?.forEach((byte, position) => {
    for (let bits = byte; bits !== 0; bits &= bits - 1) {
      blocked[found++] = position * 8 + 31 - Math.clz32(bits & -bits);
    }
  });
  return blocked;
}
