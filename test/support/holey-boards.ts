// Seeded boards with holes, for tests and benchmarks.

import { rectangle } from "../../src/core/knight/board/board.js";
import { holeSquares, withHoles } from "../../src/core/knight/board/holes.js";
import { KNIGHT } from "../../src/core/knight/board/piece.js";
import { createRandom } from "../../src/core/knight/random.js";

/** A board without the squares at these indices, which count from 0, row by row from a1. */
export function boardWithout(width, height, indices) {
  const squareAt = (index) => ({ x: (index % width) + 1, y: Math.floor(index / width) + 1 });
  return withHoles(rectangle(width, height), Array.from(indices, squareAt));
}

export const blockedIndices = (board) =>
  holeSquares(board).map(({ x, y }) => (y - 1) * board.width + x - 1);

function boardOf(width, height, isBlocked) {
  const blocked = [];
  for (let index = 0; index < width * height; index++) if (isBlocked(index)) blocked.push(index);
  return boardWithout(width, height, blocked);
}

/** A board with about `share` of its squares blocked, equally many of each colour. */
export function scatteredBoard(width, height, share, seed) {
  const random = createRandom(seed);
  const holes = new Uint8Array(width * height);
  for (let left = 2 * Math.floor((width * height * share) / 2); left > 0; ) {
    const [column, row] = [random() % width, random() % height];
    if ((column + row) % 2 !== left % 2 || holes[row * width + column]) continue;
    holes[row * width + column] = 1;
    left--;
  }
  return boardOf(width, height, (index) => holes[index]);
}

/**
 * The squares of a random knight's walk that goes on until it is stuck, with all others blocked.
 * The walk is a tour of that board from `start` to `end`.
 */
export function randomWalkBoard(width, height, seed) {
  const random = createRandom(seed);
  const visited = new Uint8Array(width * height);
  const indexOf = ({ x, y }) => (y - 1) * width + x - 1;
  const isOpen = ({ x, y }) =>
    x >= 1 && x <= width && y >= 1 && y <= height && !visited[indexOf({ x, y })];
  const start = { x: 1 + (random() % width), y: 1 + (random() % height) };
  for (let end = start; ; ) {
    visited[indexOf(end)] = 1;
    const onward = Array.from(KNIGHT.dx, (dx, move) => ({
      x: end.x + dx,
      y: end.y + KNIGHT.dy[move],
    })).filter(isOpen);
    if (onward.length === 0) {
      return { board: boardOf(width, height, (index) => !visited[index]), start, end };
    }
    end = onward[random() % onward.length];
  }
}
