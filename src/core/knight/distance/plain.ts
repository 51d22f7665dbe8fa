/**
 * The knight's fewest moves on a board with nothing blocked, in constant time.
 *
 * A move gains at most 2 along one axis and 3 along both together, and it always changes colour.
 * On the infinite board the least number that respects these bounds is the answer, but for two
 * short offsets. The edges of a board with both sides 3 or more lengthen only a few short routes,
 * which `needsDetour` lists. docs/internals/distance.md has the table.
 */
import { type InfiniteBoard, isInfinite, type Size } from "../board/board.js";
import type { Square } from "../board/square.js";

/** Null when no route exists. Both squares have to lie on the board. */
export function plainDistance(
  board: Size | InfiniteBoard,
  from: Square,
  to: Square,
): number | null {
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  if (isInfinite(board)) return openDistance(dx, dy);
  if (board.width <= 2) return stripDistance(board.width, dy, dx);
  if (board.height <= 2) return stripDistance(board.height, dx, dy);
  const distance = openDistance(dx, dy);
  if (dx + dy > 3) return distance;
  if (dx + dy > 0 && (isLoneCentre(board, from) || isLoneCentre(board, to))) return null;
  return needsDetour(board, from, to) ? distance + 2 : distance;
}

/** Fewest moves for offsets of 0 or more, with no edge in the way. */
function openDistance(dx: number, dy: number): number {
  const sum = dx + dy;
  if (sum === 1) return 3;
  if (dx === 2 && dy === 2) return 4;
  const bound = Math.ceil(Math.max(dx / 2, dy / 2, sum / 3));
  return bound + ((bound ^ sum) & 1);
}

/** A strip 1 wide has no moves. On one 2 wide, each move goes two along and changes sides. */
function stripDistance(breadth: number, along: number, across: number): number | null {
  if (breadth === 1) return along === 0 ? 0 : null;
  return along % 4 === 2 * across ? along / 2 : null;
}

function isLoneCentre({ width, height }: Size, { x, y }: Square): boolean {
  return width === 3 && height === 3 && x === 2 && y === 2;
}

/** Whether the edges cut off every shortest route of the infinite board. That costs two moves. */
function needsDetour(board: Size, from: Square, to: Square): boolean {
  const { width, height } = board;
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  if (dx === 0) return needsDetourInLine(width, height, from.x, from.y, to.y);
  if (dy === 0) return needsDetourInLine(height, width, from.y, from.x, to.x);
  return dx === 1 && dy === 1 && (isCorner(board, from) || isCorner(board, to));
}

/** For two places on one row or column: line number `line` of `lines`, each `length` long. */
function needsDetourInLine(
  lines: number,
  length: number,
  line: number,
  from: number,
  to: number,
): boolean {
  const gap = Math.abs(to - from);
  if (line === 1 || line === lines) return length === 4 && gap === 3;
  if (lines !== 3) return false;
  return gap === 2 || (length === 4 && gap === 1 && from + to === 5);
}

function isCorner({ width, height }: Size, { x, y }: Square): boolean {
  return (x === 1 || x === width) && (y === 1 || y === height);
}
