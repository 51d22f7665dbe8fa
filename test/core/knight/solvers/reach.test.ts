import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { freeSquareCount, rectangle } from "../../../../src/core/knight/board/board.js";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { findProof } from "../../../../src/core/knight/proofs/provers.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { Cover } from "../../../../src/core/knight/solvers/cover/cover.js";
import { Matching } from "../../../../src/core/knight/solvers/cover/matching.js";
import { searchByBreakingLoops } from "../../../../src/core/knight/solvers/search/loop-breaking.js";
import { firstTour, freeSquares, isTourFor } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { passageRequest } from "../../../support/passage-boards.js";
import { decide } from "../../../support/tour-requests.js";

const HARD = JSON.parse(readFileSync("test/reference/hard-boards.json", "utf8"));
const monitor = () => new Monitor({ timeLimitSeconds: 60 });

/** Loop breaking from a cover, as on a large board. Whether it gave a tour, which is checked. */
function breakLoops(request, budget) {
  const problem = problemOf(request);
  const size = freeSquareCount(problem.board);
  const cover = new Cover(problem.board, problem.ends);
  new Matching(cover, problem.isLoop ? size : size - 1, createRandom(1), monitor()).run(() => {});
  const result = searchByBreakingLoops(problem, monitor(), { links: cover.links, budget });
  if (result === "gave up") return result;
  if (result.kind) return "none";
  const tour = squaresFrom(
    { start: result.start, rule: ruleOfMoves(KNIGHT, result.moves) },
    1,
    size,
  );
  expect(isTourFor(request, tour)).toBe(true);
  return "tour";
}

test.each(HARD)("hard board %# is decided", ({ input, tourExists }) => {
  const tour = decide(readTourRequest(input, DEFAULT_CORE_LIMITS));
  expect(tour !== null).toBe(tourExists === true);
});

test("loop breaking from a given cover agrees with brute force", () => {
  const random = createRandom(6);
  const tally = { tour: 0, none: 0 };
  for (let seed = 0; seed < 2500; seed++) {
    const [width, height] = [3 + (random() % 2), 4 + (random() % 3)];
    const holes = Array.from({ length: 1 + (seed % 3) }, () => random() % (width * height));
    const board = boardWithout(width, height, holes);
    const squares = freeSquares(board);
    const anyEnd = () => (random() % 2 ? squares[random() % squares.length] : undefined);
    const request = { board, closed: random() % 4 === 0, start: anyEnd(), end: anyEnd(), seed };
    if (findProof(problemOf(request))) continue;
    const result = breakLoops(request);
    expect(result, `seed ${seed}`).toBe(firstTour(request) ? "tour" : "none");
    tally[result]++;
  }
  expect(Math.min(tally.tour, tally.none)).toBeGreaterThan(10);
});

test("loop breaking never denies a large board that has a tour", () => {
  let tours = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { prefix, ...request } = passageRequest(1200, seed);
    const tour = decide(request);
    if (!tour) continue;
    expect(breakLoops({ ...request, start: tour[0], end: tour.at(-1) }, 1e5)).not.toBe("none");
    tours++;
  }
  expect(tours).toBeGreaterThan(4);
});

test("loop breaking needs no deep stack on a corridor of 150,000 squares", () => {
  expect(breakLoops({ board: rectangle(3, 50_000), closed: true }, 0)).toBe("gave up");
});
