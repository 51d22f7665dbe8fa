import { type Board, indexOfSquare } from "../board/board.js";
import { lowestMove } from "../board/move-table.js";
import type { Square } from "../board/square.js";
import type { Window } from "../route/window.js";
import { workspaceOf } from "./workspace.js";

/** Marks a square that the search has to reach before it may stop. Other unseen squares are 0. */
const WANTED = -1;

/**
 * Searches outwards from a free square until all of a window is reached or nothing more can be.
 * The result gives the fewest moves to a square's index. It is exact within the window and for all
 * squares nearer than the window's farthest; elsewhere it may be null although a route exists.
 */
export function searchOutwards(
  board: Board,
  from: Square,
  window: Window,
): (index: number) => number | null {
  const { legal, offsets } = workspaceOf(board);
  const steps = new Int32Array(legal.length);
  const queue = new Int32Array(legal.length);
  queue[0] = indexOfSquare(board, from);
  steps[queue[0]] = 1;
  let wanted = 0;
  for (let row = 0; row < window.height; row++) {
    const first = indexOfSquare(board, window) + row * board.width;
    for (let square = first; square < first + window.width; square++) {
      if (legal[square] === 0 || steps[square] !== 0) continue;
      steps[square] = WANTED;
      wanted++;
    }
  }
  for (let head = 0, tail = 1; head < tail && wanted > 0; head++) {
    const square = queue[head];
    const nextStep = steps[square] + 1;
    for (let moves = legal[square]; moves !== 0; moves &= moves - 1) {
      const next = square + offsets[lowestMove(moves)];
      if (steps[next] > 0) continue;
      if (steps[next] === WANTED) wanted--;
      steps[next] = nextStep;
      queue[tail++] = next;
    }
  }
  return (index) => (steps[index] > 0 ? steps[index] - 1 : null);
}
