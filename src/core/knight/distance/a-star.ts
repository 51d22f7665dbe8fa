/**
 * A shortest route of the knight among blocked squares by A*, with the plain distance as its estimate.
 *
 * The estimate is a true distance on a board with more moves, and every move changes colour, so a
 * move alters it by exactly 1. Moves made plus estimate therefore stays level or rises by 2, and the
 * priority queue is just two buckets. The level one is a stack, with the move that lands closest to
 * the end on top: the search dives along the straight line, where there is most room to dodge.
 */
import { area, type Board, indexOfSquare, squareOfIndex } from "../board/board.js";
import { lowestMove } from "../board/move-table.js";
import { afterMove, isKnight } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { plainDistance } from "./plain.js";
import type { IsCutOff } from "./wall-watch.js";
import { type Workspace, workspaceOf } from "./workspace.js";

export const GAVE_UP = "gave up";

export const WORK_PER_GUIDED_SQUARE = 8;

/** An entry of a bucket is a square's index above three bits for the move that lands on it. */
const MOVE_BITS = 3;
const MOVE_MASK = 7;
/** The flood gets a turn for each this many squares that bring the search no nearer. */
const DETOURS_PER_TURN = 128;

/**
 * A* pays several times as much for a square as breadth-first search does. Once it has settled this
 * many, its estimate is plainly no help, and breadth-first search should take over.
 */
export function guidedBudget(board: Board): number {
  return area(board) / 32;
}

/**
 * The moves of a shortest route, or null for none. It gives up after settling `budget` squares,
 * and at once for any piece but the knight. `onSettled` learns how many it did settle.
 */
export function searchTowards(
  board: Board,
  from: Square,
  to: Square,
  budget: number,
  onSettled?: (squares: number) => void,
  isCutOff?: IsCutOff,
): Uint8Array | null | typeof GAVE_UP {
  if (!isKnight(board.piece)) return GAVE_UP;
  const workspace = workspaceOf(board);
  // A settled square is marked with one more than the move that reached it.
  const { legal, offsets, marks } = workspace;
  const target = indexOfSquare(board, to);
  let length = plainDistance(board, from, to);
  if (length === null || (length > 0 && legal[target] === 0)) return null;

  const settled: number[] = [];
  let level = [indexOfSquare(board, from) << MOVE_BITS];
  let longer: number[] = [];
  let nearest = length;
  let detours = 0;
  try {
    for (; level.length > 0; length += 2) {
      for (let entry = level.pop(); entry !== undefined; entry = level.pop()) {
        const index = entry >> MOVE_BITS;
        if (marks[index] !== 0) continue;
        marks[index] = (entry & MOVE_MASK) + 1;
        settled.push(index);
        if (index === target) return retrace(workspace, target, length);
        if (settled.length > budget) return GAVE_UP;

        const square = squareOfIndex(board, index);
        const nearer = (plainDistance(board, square, to) as number) - 1;
        if (nearer < nearest) nearest = nearer;
        else if (++detours % DETOURS_PER_TURN === 0 && isCutOff?.()) return null;
        let closestGap = Number.POSITIVE_INFINITY;
        let closest = -1;
        for (let moves = legal[index]; moves !== 0; moves &= moves - 1) {
          const move = lowestMove(moves);
          if (marks[index + offsets[move]] !== 0) continue;
          const next = afterMove(board.piece, square, move);
          const nextEntry = ((index + offsets[move]) << MOVE_BITS) | move;
          if (plainDistance(board, next, to) !== nearer) {
            longer.push(nextEntry);
            continue;
          }
          const gap = (to.x - next.x) ** 2 + (to.y - next.y) ** 2;
          if (gap < closestGap) {
            if (closest >= 0) level.push(closest);
            closest = nextEntry;
            closestGap = gap;
          } else {
            level.push(nextEntry);
          }
        }
        if (closest >= 0) level.push(closest);
      }
      [level, longer] = [longer, level];
    }
    return null;
  } finally {
    for (const index of settled) marks[index] = 0;
    onSettled?.(settled.length);
  }
}

function retrace({ offsets, marks }: Workspace, target: number, length: number): Uint8Array {
  const moves = new Uint8Array(length);
  for (let i = length - 1, index = target; i >= 0; i--) {
    moves[i] = marks[index] - 1;
    index -= offsets[moves[i]];
  }
  return moves;
}
