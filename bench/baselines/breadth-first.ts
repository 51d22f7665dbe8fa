import { type Board, indexOfSquare } from "../../dist/core/knight/board/board.js";
import { lowestMove, moveTable } from "../../dist/core/knight/board/move-table.js";
import type { Square } from "../../dist/core/knight/board/square.js";

/**
 * Fewest moves by breadth-first search on typed arrays, on a board that may have blocked squares.
 * The board is set up once. Each query stops at its target and clears only what it has visited.
 */
export function breadthFirstOn(board: Board): (from: Square, to: Square) => number | null {
  const { legal, offsets } = moveTable(board);
  const seen = new Uint8Array(legal.length);
  const queue = new Int32Array(legal.length);
  return (from, to) => {
    const target = indexOfSquare(board, to);
    queue[0] = indexOfSquare(board, from);
    seen[queue[0]] = 1;
    let head = 0;
    let tail = 1;
    let distance = 0;
    for (; head < tail && seen[target] === 0; distance++) {
      for (const layerEnd = tail; head < layerEnd && seen[target] === 0; head++) {
        const square = queue[head];
        for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
          const next = square + offsets[lowestMove(moves)];
          if (seen[next] === 1) continue;
          seen[next] = 1;
          queue[tail++] = next;
        }
      }
    }
    const reached = seen[target] === 1;
    for (let i = 0; i < tail; i++) seen[queue[i]] = 0;
    return reached ? distance : null;
  };
}
