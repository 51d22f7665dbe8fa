import { describe, expect, it } from "vitest";
import { indexOfSquare, rectangle } from "../../../../src/core/knight/board/board.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { readSquare } from "../../../../src/core/knight/board/square.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { proveByEnds } from "../../../../src/core/knight/proofs/ends.js";
import { explain } from "../../../../src/core/knight/proofs/wording/explain.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { coverAndMerge } from "../../../../src/core/knight/solvers/cover/cover-and-merge.js";
import { findTourFault } from "../../../../src/core/knight/verify/verify.js";
import { firstTour, freeSquares } from "../../../support/brute-force.js";
import { boardWithout, randomWalkBoard, scatteredBoard } from "../../../support/holey-boards.js";

/** The solver's answer, with any tour verified. */
function solve(fields, effort = 1, monitor = new Monitor({ timeLimitSeconds: 60 })) {
  const request = { closed: false, strategy: "AUTO", seed: 0, ...fields };
  // No solver is given ends that contradict each other.
  const result = proveByEnds(request)
    ? "gave up"
    : coverAndMerge(problemOf(request), monitor, effort);
  if (result.kind) return { reason: explain(result, request) };
  if (result.moves) {
    const claim = { ...request, start: request.start ?? result.start };
    expect(result.start).toEqual(claim.start);
    expect(findTourFault({ ...claim, formula: result.moves.join("") })).toBeNull();
  }
  return result;
}

function everyKindOfEnds(board, start, end) {
  return [false, true].flatMap((closed) =>
    [{}, { start }, { end }, { start, end }].map((ends) => ({ board, closed, ...ends })),
  );
}

function without(width, height, names) {
  const board = rectangle(width, height);
  const blocked = names.map((name) => indexOfSquare(board, readSquare(name, "blocked")));
  return boardWithout(width, height, blocked);
}

describe("cover and merge", () => {
  it.each([
    ["13,14", 244, true],
    ["17,30", 247, false],
    ["6,55", 268, true],
    ["0,19+0,20", 201, true],
  ])("tours with the long leap %s on a side of %i, in little work", (id, side, closed) => {
    const board = rectangle(side, side, readPiece(id));
    for (const seed of [0, 1, 2]) {
      const monitor = new Monitor({ workLimit: 22 * side * side });
      expect(solve({ board, closed, seed }, 1, monitor)).toHaveProperty("moves");
    }
  });

  it("agrees with brute force on small boards, for every kind of ends", () => {
    const random = createRandom(1);
    const seen = { tours: 0, reasons: 0, missed: 0 };
    for (let seed = 0; seed < 4000; seed++) {
      const [width, height] = [3 + (random() % 3), 3 + (random() % 4)];
      const board =
        seed % 2
          ? randomWalkBoard(width, height, seed).board
          : scatteredBoard(width, height, (15 + (random() % 35)) / 100, seed);
      const squares = freeSquares(board);
      if (squares.length < 3 || squares.length > 17) continue;
      const [start, end] = [0, 1].map(() => squares[random() % squares.length]);
      for (const request of everyKindOfEnds(board, start, end)) {
        const result = solve({ ...request, seed }, 4);
        if (result.moves) seen.tours++;
        else if (result.reason) {
          expect(firstTour(request), result.reason).toBeNull();
          seen.reasons++;
        } else if (firstTour(request)) seen.missed++;
      }
    }
    expect(seen.reasons).toBeGreaterThan(2000);
    expect(seen.tours).toBeGreaterThan(2000);
    expect(seen.missed).toBeLessThan(seen.tours / 100);
  }, 60_000);

  it("tours the squares of a random walk, and never calls them impossible", () => {
    let missed = 0;
    for (let seed = 0; seed < 200; seed++) {
      const [width, height] = [
        [8, 8],
        [4, 60],
        [30, 30],
        [100, 100],
      ][seed % 4];
      const { board, start, end } = randomWalkBoard(width, height, seed);
      for (const ends of [{}, { start }, { end }, { start, end }]) {
        const result = solve({ board, seed, ...ends }, 4);
        expect(result.reason).toBeUndefined();
        if (!result.moves) missed++;
      }
    }
    expect(missed).toBeLessThan(8);
  }, 60_000);

  it("tours a large board with holes for every kind of ends", () => {
    const board = without(120, 90, ["j10", "j11", "z40", "z41"]);
    for (const request of everyKindOfEnds(board, { x: 50, y: 50 }, { x: 51, y: 52 })) {
      expect(solve(request).moves).toHaveLength(120 * 90 - 5);
    }
  });

  it("names the squares that are short of moves", () => {
    // Without b3, the corner a1 has the one move to c2.
    expect(solve({ board: without(8, 8, ["b3", "e5"]), closed: true }).reason).toMatch(
      /at least 2 moves .* dark square a1 .* light square c2 .* only 1 /,
    );
  });

  it("repeats its tour for a seed and an effort, and varies it with either", () => {
    const board = without(12, 12, ["e5", "e6"]);
    const tour = (seed, effort) => solve({ board, seed }, effort).moves.join("");
    expect(tour(1, 1)).toBe(tour(1, 1));
    expect(new Set([tour(1, 1), tour(2, 1), tour(1, 2), tour(2, 2)]).size).toBe(4);
  });

  it("gives up on a board that has a cover but no tour, unless the time runs out first", () => {
    // Schwenk (1991): no board with a side of 4 has a closed tour.
    const request = { board: rectangle(4, 50), closed: true };
    expect(solve(request)).toBe("gave up");
    expect(() => solve(request, 2 ** 30, new Monitor({ timeLimitSeconds: 0.02 }))).toThrow(
      "out of time",
    );
  });
});
