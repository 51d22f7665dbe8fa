import { expect, test } from "vitest";
import { INFINITE, MAX_SIDE, rectangle } from "../../../../src/core/knight/board/board.js";
import { distanceGrid } from "../../../../src/core/knight/distance/map.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { allDistances, freeSquares } from "../../../support/brute-force.js";
import { boardsWithHoles, plainBoards } from "./support.js";

test("whole maps and random windows agree with breadth-first search", () => {
  const random = createRandom(1);
  for (const board of [...plainBoards(6), ...boardsWithHoles(50, 10)]) {
    const { width, height } = board;
    const pairs = [...allDistances(board)];
    for (const from of freeSquares(board)) {
      const whole = Array.from({ length: height }, () => Array(width).fill(null));
      for (const { to, distance } of pairs.filter(
        (p) => p.from.x === from.x && p.from.y === from.y,
      )) {
        whole[height - to.y][to.x - 1] = distance;
      }
      expect(distanceGrid(board, from, { x: 1, y: 1, width, height })).toEqual(whole);

      const [left, right] = [random() % width, random() % width].sort();
      const [top, bottom] = [random() % height, random() % height].sort();
      const window = {
        x: left + 1,
        y: height - bottom,
        width: right - left + 1,
        height: bottom - top + 1,
      };
      expect(distanceGrid(board, from, window)).toEqual(
        whole.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)),
      );
    }
  }
});

test("a window on the infinite board may have negative coordinates", () => {
  expect(distanceGrid(INFINITE, { x: 0, y: 0 }, { x: -2, y: -1, width: 3, height: 2 })).toEqual([
    [2, 3, 0],
    [1, 2, 3],
  ]);
});

test("the far corner of a side of 10^9 is reached by gaining 3 with each move", () => {
  const corner = { x: MAX_SIDE, y: MAX_SIDE, width: 1, height: 1 };
  expect(distanceGrid(rectangle(MAX_SIDE, MAX_SIDE), { x: 1, y: 1 }, corner)).toEqual([
    [(2 * (MAX_SIDE - 1)) / 3],
  ]);
});
