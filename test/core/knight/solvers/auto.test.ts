import { expect, test } from "vitest";
import { freeSquareCount, rectangle } from "../../../../src/core/knight/board/board.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { proveByColours } from "../../../../src/core/knight/proofs/colours.js";
import { proveByEnds } from "../../../../src/core/knight/proofs/ends.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { searchByBreakingLoops } from "../../../../src/core/knight/solvers/search/loop-breaking.js";
import { searchByWarnsdorff } from "../../../../src/core/knight/solvers/search/warnsdorff.js";
import { solveTour } from "../../../../src/core/knight/solvers/solve.js";
import {
  canBeFinished,
  freeSquares,
  isTourFor,
  prefixOf,
  randomWalk,
} from "../../../support/brute-force.js";
import { boardWithout, randomWalkBoard, scatteredBoard } from "../../../support/holey-boards.js";
import { decide, tourRequest } from "../../../support/tour-requests.js";

test("loop breaking and the walk, which share no pruning, agree on boards of up to 42 squares", () => {
  const random = createRandom(4);
  const tally = { found: 0, exhausted: 0 };
  for (let seed = 0; seed < 8000; seed++) {
    const [width, height] = [3 + (random() % 4), 4 + (random() % 4)];
    const blocked = Uint32Array.from(Array(width * height).keys()).filter(() => random() % 12 < 1);
    const board = boardWithout(width, height, blocked);
    const squares = freeSquares(board);
    const anyEnd = () => (random() % 2 ? squares[random() % squares.length] : undefined);
    const request = { board, closed: random() % 3 === 0, start: anyEnd(), end: anyEnd(), seed };
    if (blocked.length === 0 || proveByEnds(request) || proveByColours(request)) continue;
    const monitor = new Monitor({ timeLimitSeconds: 60 });
    const result = searchByBreakingLoops(problemOf(request), monitor);
    if (result.kind === "exhausted") {
      expect(searchByWarnsdorff(problemOf(request), monitor).kind, `trial ${seed}`).toBe(
        "exhausted",
      );
    } else {
      const tour = squaresFrom(
        { start: result.start, rule: ruleOfMoves(KNIGHT, result.moves) },
        1,
        99,
      );
      expect(isTourFor(request, tour), `trial ${seed}`).toBe(true);
    }
    tally[result.kind ?? "found"]++;
  }
  expect(Math.min(tally.found, tally.exhausted)).toBeGreaterThan(300);
});

test.each([8, 20, 60])("the board of a random walk on a side of %i always has a tour", (side) => {
  for (let seed = 0; seed < 150; seed++) {
    const { board, start, end } = randomWalkBoard(side, side, seed);
    for (const ends of [{}, { start }, { end }, { start, end }]) {
      const tour = decide(tourRequest(side, side, { board, seed, ...ends }));
      expect(tour, `seed ${seed}`).toHaveLength(freeSquareCount(board));
    }
  }
});

test.each([false, true])("each beginning of an 8×8 tour can be finished (closed: %s)", (closed) => {
  const tour = decide(tourRequest(8, 8, { closed, start: "e4" }));
  for (let length = 1; length <= 64; length++) {
    for (const end of [undefined, tour[63]]) {
      const request = tourRequest(8, 8, { closed, end, ...prefixOf(tour.slice(0, length)) });
      expect(decide(request)).toHaveLength(64);
    }
  }
});

test("random play on 8×8 is always decided, and is lost only where a plain search finds no way on", () => {
  const random = createRandom(5);
  const tally = { won: 0, lost: 0, confirmed: 0 };
  for (let seed = 0; seed < 1000; seed++) {
    const played = prefixOf(randomWalk(random, rectangle(8, 8), 2 + (seed % 30)));
    const request = tourRequest(8, 8, { seed, closed: seed % 7 < 3, ...played });
    if (decide(request)) {
      tally.won++;
      continue;
    }
    tally.lost++;
    const canFinish = canBeFinished(request, 200_000);
    expect(canFinish, `seed ${seed}`).not.toBe(true);
    if (canFinish === false) tally.confirmed++;
  }
  expect(tally.won).toBeGreaterThan(100);
  expect(tally.lost).toBeGreaterThan(100);
  expect(tally.confirmed).toBeGreaterThan(0.9 * tally.lost);
});

test("a prefix on 100×100 is finished as a closed tour", () => {
  const played = { start: [50, 50], prefix: Uint8Array.of(0, 1, 2, 3) };
  expect(decide(tourRequest(100, 100, { closed: true, ...played }))).toHaveLength(10_000);
});

test("with holes, seeds give different tours, and the same ones in any order", () => {
  const board = scatteredBoard(20, 20, 0.02, 1);
  const tourFor = (seed) => JSON.stringify(decide(tourRequest(20, 20, { board, seed })));
  const seeds = [1, 2, 3, 4, 5, 6];
  const tours = seeds.map(tourFor);
  expect(new Set(tours).size).toBe(seeds.length);
  expect(seeds.toReversed().map(tourFor).reverse()).toEqual(tours);
});

test("a proof after a prefix speaks of the squares left", () => {
  const played = { start: "a1", end: "a3", prefix: Uint8Array.of(0), strategy: "WARNSDORFF" };
  expect(solveTour(tourRequest(3, 7, played), { timeLimitSeconds: 60 }).reason).toMatch(
    /knight on b3 cannot visit the 19 squares left and end on a3/,
  );
});
