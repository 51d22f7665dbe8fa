import { expect, test } from "vitest";
import { breadthFirstOn } from "../../../../bench/baselines/breadth-first.js";
import { holeSquares, isBlocked } from "../../../../src/core/knight/board/holes.js";
import { readJourney } from "../../../../src/core/knight/distance/journey.js";
import { fewestMovesForPairs } from "../../../../src/core/knight/distance/pairs.js";
import { fewestMoves } from "../../../../src/core/knight/distance/shortest.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { freeSquares } from "../../../support/brute-force.js";
import { boardsWithHoles, plainBoards } from "./support.js";

const ask = (board, pairs) => fewestMovesForPairs({ board, pairs }, DEFAULT_CORE_LIMITS);

function workOf(board, pairs) {
  const monitor = new Monitor();
  fewestMovesForPairs({ board, pairs }, { ...DEFAULT_CORE_LIMITS, monitor });
  return monitor.work;
}

test("every answer is that of a plain breadth-first search", () => {
  const random = createRandom(1);
  for (const board of [...plainBoards(5), ...boardsWithHoles(120, 40)]) {
    const { width, height } = board;
    const free = freeSquares(board);
    if (free.length === 0) continue;
    const anywhere = () => ({ x: 1 + (random() % width), y: 1 + (random() % height) });
    const hub = anywhere();
    const pairs = Array.from({ length: 60 }, (_, i) => ({
      from: free[i % 3 === 0 ? 0 : random() % free.length],
      to: i % 4 === 0 ? hub : anywhere(),
    }));
    const search = breadthFirstOn(board);
    expect(ask({ width, height, blocked: holeSquares(board) }, pairs)).toEqual(
      pairs.map(({ from, to }) => (isBlocked(board, to) ? null : search(from, to))),
    );
  }
});

test.each([{}, { avoidAttacksBy: "BLACK", blocked: ["h3"] }])(
  "on a chess position with %j, each pair has its own start and its own capture",
  (rest) => {
    const board = { fen: "r3k3/1p3b2/8/3q4/2PP4/1p6/2P2P2/N3K2R", ...rest };
    const names = [..."abcdefgh"].flatMap((file) => [1, 2, 3, 5, 7].map((rank) => file + rank));
    const starts = ["a1", "d5", "e4", "g1", "f7", "b1", "c2", "d3", "g8", "b6", "h5"];
    const pairs = starts.flatMap((from) => names.map((to) => ({ from, to })));
    expect(ask(board, pairs)).toEqual(
      pairs.map((pair) => fewestMoves(readJourney({ board, ...pair }, DEFAULT_CORE_LIMITS))),
    );
  },
);

test("a refusal names the pair, or the most pairs", () => {
  const good = { from: "a1", to: "h8" };
  expect(() => ask(null, [good, { from: "a1", to: "j9" }])).toThrow("`pairs[1].to` is off");
  expect(() => ask({ blocked: ["a1"] }, [good])).toThrow("`pairs[0].from` is blocked");
  expect(() => ask({ fen: "8/8/8/8/8/8/8/8" }, [{ from: 5, to: "a1" }])).toThrow("`pairs[0].from`");
  expect(() => ask({ width: 0 }, [])).toThrow("width is 0");
  expect(ask(null, Array(100_000).fill(good))).toHaveLength(100_000);
  expect(() => ask(null, Array(100_001).fill(good))).toThrow(
    "`pairs` has 100,001 pairs: ask for 100,000 at most at a time.",
  );
});

const SIDE = 300;
const wall = (length) =>
  Array.from({ length: 2 * length }, (_, i) => [150 + (i % 2), 1 + (i >> 1)]);
const lines = Array.from({ length: 200 }, (_, i) => i + 1);

test.each([
  ["one start", wall(290), (y) => ({ from: [1, 1], to: [290, y] })],
  ["one end", wall(290), (y) => ({ from: [290, y], to: [1, 1] })],
  ["no route", wall(SIDE), (y) => ({ from: [1, y], to: [290, y] })],
  ["near ends", wall(290), (y) => ({ from: [1, y], to: [9, y] })],
])("200 pairs with %s cost less than two searches of the board", (_, blocked, pairAt) => {
  expect(workOf({ width: SIDE, blocked }, lines.map(pairAt))).toBeLessThan(2 * SIDE ** 2);
});

test("searches that cannot be shared are each paid for", () => {
  const pairs = lines.slice(0, 10).map((y) => ({ from: [1, y], to: [290, y] }));
  expect(workOf({ width: SIDE, blocked: wall(290) }, pairs)).toBeGreaterThan(5 * SIDE ** 2);
});
