import { expect, test } from "vitest";
import { breadthFirstOn } from "../../../../bench/baselines/breadth-first.js";
import { indexOfSquare, isFree, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { BreadthFirstSearch } from "../../../../src/core/knight/distance/breadth-first.js";
import { countShortestRoutes } from "../../../../src/core/knight/distance/count.js";
import { searchOn } from "../../../../src/core/knight/distance/pairs.js";
import { fewestMoves, shortestRoute } from "../../../../src/core/knight/distance/shortest.js";
import { WallWatch } from "../../../../src/core/knight/distance/wall-watch.js";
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
        new WallWatch(board, free(), [free()]).isCutOff();
        const watch = new WallWatch(board, from, [to]);
        const verdict = Array.from({ length: 200 }).some(watch.isCutOff);
        expect(verdict, `round ${round}, journey ${journey}`).toBe(search(from, to) === null);
        verdicts.add(verdict);
        if (!verdict) continue;
        const reached = [];
        watch.forEachReached((square) => reached.push(square));
        const region = new BreadthFirstSearch(board);
        region.run(indexOfSquare(board, from), [...Array(board.width * board.height).keys()]);
        expect(Int32Array.from(reached).sort()).toEqual(region.reached().toSorted());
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

test.each(["knight", "zebra", "camel", "king", "wazir"])(
  "the %s's journeys among pockets of many sizes are those of breadth-first search, in any order",
  (piece) => {
    const random = createRandom(2);
    const nulls = new Set();
    // Few holes leave the quick methods a try, and many do not.
    for (const [pockets, share] of [
      [1, 0],
      [12, 0],
      [12, 5],
    ]) {
      const boxes = Array.from({ length: pockets }, (_, i) => ({
        x: i && random() % 280,
        y: i && random() % 280,
        radius: pockets === 1 ? 5 : 1 + (random() % [4, 40][i % 2]),
      }));
      const isWall = (x, y) =>
        boxes.some((box) => {
          const outside = Math.max(Math.abs(x - box.x), Math.abs(y - box.y)) - box.radius;
          return outside > 0 && outside <= 3;
        });
      const board = boardWhere(300, 300, piece, (x, y) => isWall(x, y) || random() % 100 < share);
      const search = breadthFirstOn(board);
      const anywhere = () => {
        const box = boxes[random() % (2 * pockets)] ?? { x: 150, y: 150, radius: 149 };
        const near = (centre) => centre - box.radius + (random() % (2 * box.radius + 1));
        const square = { x: near(box.x), y: near(box.y) };
        return isFree(board, square) ? square : anywhere();
      };
      const shared = searchOn({ ...board }, DEFAULT_CORE_LIMITS);
      for (let round = 0; round < 25; round++) {
        const from = anywhere();
        const targets = Array.from({ length: 1 + (random() % 3) }, anywhere);
        const expected = targets.map((to) => search(from, to));
        expect(shared.distances(from, targets)).toEqual(expected);
        expect(searchOn({ ...board }, DEFAULT_CORE_LIMITS).distances(from, targets)).toEqual(
          expected,
        );
        expect(targets.map((to) => fewestMoves({ board, from, to }))).toEqual(expected);
        const route = shortestRoute({
          board: round % 2 ? board : { ...board },
          from,
          to: targets[0],
        });
        expect(route?.rule.moves ?? null).toBe(expected[0]);
        nulls.add(expected[0] === null);
      }
    }
    expect(nulls.size).toBe(2);
  },
);

test.each(["knight", "zebra"])(
  "the %s's way out of a pocket costs less than its squares",
  (piece) => {
    const board = boardWhere(1000, 1000, piece, (x, y) => [21, 22, 23].includes(Math.max(x, y)));
    const [from, to] = ENDS;
    const shared = new Monitor();
    const pairs = searchOn({ ...board }, { ...DEFAULT_CORE_LIMITS, monitor: shared });
    expect(pairs.distances(from, [to])).toEqual([null]);
    expect(shared.work).toBeLessThan(100_000);
    // One journey finds that the board has a wall, and the next pays to set the flood up.
    for (let i = 0; i < 2; i++) fewestMoves({ board, from, to });
    const monitor = new Monitor();
    expect(fewestMoves({ board, from, to }, { ...DEFAULT_CORE_LIMITS, monitor })).toBeNull();
    expect(monitor.work).toBeGreaterThan(0);
    expect(monitor.work).toBeLessThan(20 * 20);
  },
);
