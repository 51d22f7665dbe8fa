import { expect, test } from "vitest";
import { breadthFirstOn } from "../../../../bench/baselines/breadth-first.js";
import { isFree, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { countShortestRoutes } from "../../../../src/core/knight/distance/count.js";
import { floodFor } from "../../../../src/core/knight/distance/flood.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";

function boardWhere(width, height, piece, isHole) {
  const holes = [];
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) if (isHole(x, y)) holes.push({ x, y });
  }
  return withHoles(rectangle(width, height, readPiece(piece)), holes);
}

test.each(["knight", "wazir", "king", "camel", "zebra", "0,32", "1,33"])(
  "a flood of the %s ends short of just the squares that breadth-first search cannot reach",
  (piece) => {
    const random = createRandom(1);
    const side = () => 1 + (random() % [4, 40, 100][random() % 3]);
    const verdicts = new Set();
    for (let round = 0; round < 60; round++) {
      const share = random() % 70;
      const board = boardWhere(
        side(),
        side(),
        piece,
        (x, y) => x + y > 2 && random() % 100 < share,
      );
      const search = breadthFirstOn(board);
      const free = () => {
        const square = { x: 1 + (random() % board.width), y: 1 + (random() % board.height) };
        return isFree(board, square) ? square : free();
      };
      for (let journey = 0; journey < 8; journey++) {
        const [from, to] = [free(), free()];
        // One that is left half done must not show in the next.
        floodFor(board, { from: free(), to: free() })();
        const isCutOff = floodFor(board, { from, to });
        const verdict = Array.from({ length: 200 }).some(isCutOff);
        expect(verdict, `round ${round}, journey ${journey}`).toBe(search(from, to) === null);
        verdicts.add(verdict);
      }
    }
    expect(verdicts.size).toBe(2);
  },
);

const WALLS = {
  "round a corner": (x, y) => Math.max(x, y) > 30 && Math.max(x, y) <= 33,
  "down the middle": (x) => x > 300 && x <= 303,
};
const ENDS = [
  { x: 9, y: 20 },
  { x: 590, y: 580 },
];

test.each(Object.keys(WALLS))(
  "a wall %s leaves no route either way, until it has a gap",
  (name) => {
    for (const piece of ["knight", "zebra"]) {
      for (const gap of [0, 6]) {
        const board = boardWhere(600, 600, piece, (x, y) => y > gap && WALLS[name](x, y));
        const search = breadthFirstOn(board);
        for (const [from, to] of [ENDS, ENDS.toReversed()]) {
          const distance = search(from, to);
          expect(distance === null).toBe(gap === 0);
          expect(fewestMoves({ board, from, to })).toBe(distance);
          expect(shortestRoute({ board, from, to })?.rule.moves ?? null).toBe(distance);
          if (gap === 0) expect(countShortestRoutes({ board, from, to })).toBe(0n);
        }
      }
    }
  },
);

test("a wall down the middle is found for a small part of the work of searching one side", () => {
  const board = boardWhere(1000, 1000, "knight", (x) => x === 500 || x === 501);
  const journey = { board, from: { x: 1, y: 400 }, to: { x: 1000, y: 600 } };
  // The first journey pays for the board's tables.
  fewestMoves(journey);
  const monitor = new Monitor();
  expect(fewestMoves(journey, { ...DEFAULT_CORE_LIMITS, monitor })).toBeNull();
  expect(monitor.work).toBeLessThan(250_000);
});
