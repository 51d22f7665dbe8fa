import { describe, expect, test } from "vitest";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { proveByNarrowEnds } from "../../../../src/core/knight/proofs/narrow-ends.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { writeFormula } from "../../../../src/core/knight/route/formula.js";
import { routeLength, squaresFrom } from "../../../../src/core/knight/route/route.js";
import { solveNarrow } from "../../../../src/core/knight/solvers/narrow/narrow.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import TOUR_ENDS from "../../../reference/tour-ends.json" with { type: "json" };
import { freeSquares, isTourFor } from "../../../support/brute-force.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { findReason, tourRequest } from "../../../support/tour-requests.js";

/** The verified formula of the tour, or null for a proof that there is none. */
function formulaFor(request) {
  if (findReason(request)) return null;
  const route = solveNarrow(problemOf(request));
  if (route.kind === "exhausted") return null;
  const formula = writeFormula(route.rule);
  expect(route.start).toEqual(request.start ?? route.start);
  expect(findTourFault({ ...request, start: route.start, formula })).toBeNull();
  if (routeLength(route) <= 200) {
    expect(isTourFor(request, squaresFrom(route, 1, routeLength(route)))).toBe(true);
  }
  return formula;
}

function turned(request) {
  const { board, start, end } = request;
  const turn = (square) => square && { x: square.y, y: square.x };
  return tourRequest(board.height, board.width, {
    closed: request.closed,
    seed: request.seed,
    start: turn(start),
    end: turn(end),
  });
}

describe("narrow boards against the table of tour ends", () => {
  test.each(Object.entries(TOUR_ENDS))("%s has exactly the listed tours", (size, pairs) => {
    const [width, height] = size.split("x").map(Number);
    const listed = new Set(pairs.split(" "));
    const squares = freeSquares(tourRequest(width, height).board);
    const joins = (a, b, closed) =>
      (!closed || Math.abs((a.x - b.x) * (a.y - b.y)) === 2) &&
      (listed.has(`${squareName(a)}-${squareName(b)}`) ||
        listed.has(`${squareName(b)}-${squareName(a)}`));
    const wrong = [];
    for (const closed of [false, true]) {
      for (const start of [undefined, ...squares]) {
        for (const end of [undefined, ...squares]) {
          const exists = (start ? [start] : squares).some((first) =>
            (end ? [end] : squares).some((last) => joins(first, last, closed)),
          );
          const request = tourRequest(width, height, { start, end, closed });
          for (const each of [request, turned(request)]) {
            if ((formulaFor(each) !== null) !== exists) wrong.push(each);
          }
        }
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe("long narrow boards", () => {
  test.each([3, 4, 5])("at width %i, ends that no proof rules out get a tour", (width) => {
    const random = createRandom(width);
    const gap = () => random() % [4, 16, 40, 333_333_333][random() % 4];
    for (let seed = 0, toured = 0; toured < 120; seed++) {
      const [below, between, above] = [gap(), gap(), gap()];
      const height = 1 + below + between + above;
      const rows = [1 + below, 1 + below + between];
      const [start, end] = (seed % 2 ? rows : rows.reverse()).map((y) => [
        1 + (random() % width),
        y,
      ]);
      const upright = tourRequest(width, height, { start, end, seed });
      const request = random() % 2 ? upright : turned(upright);
      if (height < 14 || findReason(request)) continue;
      expect(formulaFor(request)?.length).toBeLessThan(16_000);
      toured++;
    }
  });

  test.each([
    [3, 1e9, { closed: true }],
    [3, 1e9, { closed: true, start: [2, 123_456_789] }],
    [5, 1e9, { closed: true, end: "c2" }],
    [5, 1e9, { closed: true, start: "c2", end: "e1" }],
    [3, 1e9, { start: "b3" }],
    [5, 1e9, { end: [3, 1e9 - 1] }],
    [3, 1e9 - 1, { start: "a3" }],
    [4, 1e9, {}],
    [5, 1e9 - 1, {}],
    [1, 1, {}],
  ])("%i×%i has a tour for %j, either way round", (width, height, options) => {
    const request = tourRequest(width, height, options);
    expect(formulaFor(request)).not.toBeNull();
    expect(formulaFor(turned(request))).not.toBeNull();
  });

  test.each([3, 4, 5])("at width %i, the seed alone chooses the tour", (width) => {
    const tourFor = (seed) =>
      formulaFor(tourRequest(width, 1000, { start: "a1", end: "a500", seed }));
    const seeds = Array.from({ length: 10 }, (_, seed) => seed);
    const tours = seeds.map(tourFor);
    expect(new Set(tours).size).toBeGreaterThan(7);
    expect(seeds.toReversed().map(tourFor)).toEqual(tours.toReversed());
  });
});

describe("the patterns at a short edge", () => {
  test.each([
    [3, 1e9, "b3", "a501", "the corners a1 and c1"],
    [3, 100, "a1", "b98", "the corners a100 and c100"],
    [100, 5, "b3", "z2", "the corners a1 and a5"],
    [3, 101, "c3", "a3", "b1 has moves only to a3 and c3"],
    [3, 101, "b4", "c3", "c3–b1–a3–c2–a1–b3–c1–a2–b4"],
  ])("on %i×%i, the proof for %s to %s names its squares", (width, height, start, end, words) => {
    const request = tourRequest(width, height, { start, end });
    expect(proveByNarrowEnds(request)).toContain(words);
  });

  test("they say nothing of a wider board, or of one with a blocked square", () => {
    const request = tourRequest(3, 20, { start: "b3", end: "a9" });
    const board = boardWithout(3, 20, [0, 57]);
    expect(findReason(request)).toContain("the corners");
    expect(findReason({ ...request, board })).toBeNull();
    expect(proveByNarrowEnds(tourRequest(6, 20, { start: "b3", end: "a9" }))).toBeNull();
  });
});
