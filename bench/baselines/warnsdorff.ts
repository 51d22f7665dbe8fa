import type { Board } from "../../dist/core/knight/board/board.js";
import { holeSquares } from "../../dist/core/knight/board/holes.js";
import { KNIGHT } from "../../dist/core/knight/board/piece.js";
import type { Square } from "../../dist/core/knight/board/square.js";

const MARGIN = 2;
/** Added to a cell that cannot be entered. Eight departing neighbours still leave it above 8. */
const CLOSED = 64;

/**
 * One greedy pass with no backtracking: always move to the square with the fewest ways out, and
 * among those to the farthest from the centre (the tie-break of Arnd Roth), without which the pass
 * gets stuck early on large boards. Returns how many squares it reached.
 */
export function warnsdorffPass(board: Board, start: Square): number {
  const { width, height } = board;
  const stride = width + 2 * MARGIN;
  const cellOf = (x: number, y: number): number => (y - 1 + MARGIN) * stride + x - 1 + MARGIN;
  const offsets = Int32Array.from(KNIGHT.dx, (dx, move) => KNIGHT.dy[move] * stride + dx);
  const waysOut = new Uint8Array(stride * (height + 2 * MARGIN)).fill(CLOSED);

  for (let y = 1; y <= height; y++) waysOut.fill(8, cellOf(1, y), cellOf(width + 1, y));
  for (let y = 1; y <= height; y++) {
    const isOuterRow = y <= MARGIN || y > height - MARGIN;
    for (let x = 1; x <= width; x++) {
      if (!isOuterRow && x > MARGIN) x = Math.max(x, width - MARGIN + 1);
      for (const offset of offsets) {
        if (waysOut[cellOf(x, y) + offset] === CLOSED) waysOut[cellOf(x, y)]--;
      }
    }
  }
  for (const { x, y } of holeSquares(board)) {
    const cell = cellOf(x, y);
    waysOut[cell] += CLOSED;
    for (let move = 0; move < 8; move++) waysOut[cell + offsets[move]]--;
  }
  // Offsets from the centre are doubled, to keep them whole.
  const fromCentre = { x: 2 * start.x - width - 1, y: 2 * start.y - height - 1 };
  return walk(waysOut, offsets, cellOf(start.x, start.y), fromCentre);
}

function walk(waysOut: Uint8Array, offsets: Int32Array, cell: number, { x, y }: Square): number {
  const [moveX, moveY] = [KNIGHT.dx, KNIGHT.dy];
  for (let reached = 1; ; reached++) {
    waysOut[cell] += CLOSED;
    let best = -1;
    let fewest = 8;
    let farthest = 0;
    for (let move = 0; move < 8; move++) {
      const ways = --waysOut[cell + offsets[move]];
      if (ways > fewest) continue;
      // All moves are equally long, so this product orders them by distance from the centre.
      const outward = x * moveX[move] + y * moveY[move];
      if (ways < fewest || outward > farthest) {
        best = move;
        fewest = ways;
        farthest = outward;
      }
    }
    if (best < 0) return reached;
    cell += offsets[best];
    x += 2 * moveX[best];
    y += 2 * moveY[best];
  }
}
