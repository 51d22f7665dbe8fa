// Boards to test on, and slow answers that ask the product only which squares are blocked.
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { isBlocked } from "../../../../src/core/knight/board/holes.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { boardWithout } from "../../../support/holey-boards.js";

const JUMPS = [1, -1, 2, -2].flatMap((dx) =>
  [1, -1].map((sign) => [dx, (sign * 2) / Math.abs(dx)]),
);

export function withBlocked(width, height, isHole) {
  const indices = Uint32Array.from({ length: width * height }, (_, index) => index);
  const blocked = indices.filter((index) =>
    isHole((index % width) + 1, Math.floor(index / width) + 1),
  );
  return boardWithout(width, height, blocked);
}

export function* plainBoards(longestSide) {
  for (let width = 1; width <= longestSide; width++) {
    for (let height = 1; height <= longestSide; height++) yield rectangle(width, height);
  }
}

export function* boardsWithHoles(count, longestSide) {
  for (let seed = 0; seed < count; seed++) {
    const random = createRandom(seed);
    const side = () => 2 + (random() % (longestSide - 1));
    const percent = 5 + (random() % 45);
    yield withBlocked(side(), side(), () => random() % 100 < percent);
  }
}

function isFree(board, { x, y }) {
  const isInside = x >= 1 && x <= board.width && y >= 1 && y <= board.height;
  return (board.infinite || isInside) && !isBlocked(board, { x, y });
}

/** Tries every walk of exactly this many moves that could still arrive. */
export function countWalks({ board, from, to }, moves) {
  const gap = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (gap > 2 * moves || !isFree(board, from)) return 0;
  if (moves === 0) return 1;
  let walks = 0;
  for (const [dx, dy] of JUMPS) {
    walks += countWalks({ board, from: { x: from.x + dx, y: from.y + dy }, to }, moves - 1);
  }
  return walks;
}

/** Whether a route makes the journey in this many knight's moves, over free squares. */
export function makesJourney(route, { board, from, to }, moves) {
  const squares = squaresFrom(route, 1, moves + 2);
  const isAt = (square, { x, y }) => square.x === x && square.y === y;
  const isJump = (a, b) => Math.abs((a.x - b.x) * (a.y - b.y)) === 2;
  return (
    squares.length === moves + 1 &&
    isAt(squares[0], from) &&
    isAt(squares[moves], to) &&
    squares.every(
      (square, i) => isFree(board, square) && (i === 0 || isJump(squares[i - 1], square)),
    )
  );
}
