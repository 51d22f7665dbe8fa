import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { pieceOfLeaps } from "../../../../src/core/knight/board/piece.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { MEASURES, SYMMETRIES } from "../../../../src/core/knight/input.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { tourStats } from "../../../../src/core/knight/stats/stats.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";
import { drawingOf, everyTour, statsByHand } from "../../../support/drawings.js";
import { SMALL_PIECES } from "../../../support/pieces.js";
import { boardOfWalk, checkVerdict, symmetricCases } from "../../../support/symmetric-tours.js";

const solve = (request) =>
  solveAndVerify(
    { closed: false, strategy: "AUTO", seed: 0, ...request },
    { timeLimitSeconds: 100 },
  );
const boardOf = (id, width, height) => rectangle(width, height, readPiece(id));
const random = createRandom(23);

test("whether a symmetric tour exists agrees with brute force, for every small piece", () => {
  const found = Object.fromEntries(SYMMETRIES.map((name) => [name, 0]));
  const boards = [
    ...SMALL_PIECES.flatMap((leaps) =>
      Array.from({ length: 5 }, () => boardOfWalk(random, pieceOfLeaps(leaps), 8)),
    ),
    // These have many moves across a mirror's axis, or only moves along it.
    boardOf("wazir", 2, 7),
    boardOf("wazir", 6, 2),
    boardOf("0,1+2,2", 5, 2),
    boardOf("0,1+0,2", 1, 6),
  ];
  for (const [seed, board] of boards.entries()) {
    for (const one of symmetricCases(random, board)) {
      checkVerdict(one, seed % 3);
      found[one.request.symmetry] += +one.exists;
    }
  }
  for (const count of Object.values(found)) expect(count).toBeGreaterThan(50);
});

test.each([
  ["wazir", 32, 32, "MIRROR"],
  ["wazir", 2, 300, "MIRROR"],
  ["king", 15, 15, "HALF_TURN"],
  ["king", 12, 12, "QUARTER_TURN"],
  ["zebra", 30, 30, "QUARTER_TURN"],
])("the %s has a tour of %i×%i with %s", (id, width, height, symmetry) => {
  expect(solve({ board: boardOf(id, width, height), symmetry, seed: 1 }).outcome).toBe("FOUND");
});

test("a huge board is refused for another piece, unless there is a proof", () => {
  const read = (symmetry) =>
    readTourRequest({ board: { width: 1e6, piece: "wazir" }, symmetry }, DEFAULT_CORE_LIMITS);
  expect(() => read("MIRROR")).toThrow("`symmetry` with a wazir on more than 1,024 free squares");
  expect(solve(read("QUARTER_TURN")).reason).toContain(
    "every move of a wazir on this board changes colour",
  );
});

test.each([
  ["king", 3, 3],
  ["wazir", 4, 4],
  ["0,1+0,2", 4, 2],
  ["0,1+2,2", 4, 3],
])(
  "closed tours of the %s on %i×%i get the fewest turns and crossings that brute force finds",
  (id, width, height) => {
    const board = boardOf(id, width, height);
    const all = everyTour(board, { closed: true }).map((squares) => statsByHand(board, squares));
    for (const measure of MEASURES) {
      const key = measure.toLowerCase();
      const { route } = solve({ board, closed: true, minimize: { measure, effort: 1 } });
      expect(tourStats(board, route)[key]).toBe(Math.min(...all.map((stats) => stats[key])));
    }
  },
);

test.each([
  ["wazir", 30, "TURNS", 1 / 3],
  ["king", 30, "TURNS", 1 / 3],
  ["zebra", 48, "TURNS", 2 / 3],
  ["giraffe", 20, "CROSSINGS", 0.95],
])("the %s on a side of %i gets far fewer %s than a plain tour has", (id, side, measure, share) => {
  const board = boardOf(id, side, side);
  const [plain, few] = [undefined, { measure, effort: 0.2 }].map(
    (minimize) => tourStats(board, solve({ board, minimize }).route)[measure.toLowerCase()],
  );
  expect(few).toBeLessThan(share * plain);
});

test.each([
  ["wazir", 6],
  ["king", 4],
])("seeds are spread over the closed tours of the %s on a side of %i", (id, side) => {
  const board = boardOf(id, side, side);
  const drawings = Array.from({ length: 200 }, (_, seed) =>
    drawingOf(squaresFrom(solve({ board, closed: true, seed }).route, 1, side * side), true),
  );
  // There are 1,072 and 2,830 (OEIS A003763 and A140519), so an even choice would give 183 and 193.
  expect(new Set(drawings).size).toBeGreaterThan(160);
});
