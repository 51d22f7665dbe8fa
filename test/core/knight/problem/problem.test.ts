import { expect, test } from "vitest";
import { holeSquares } from "../../../../src/core/knight/board/holes.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { problemOf } from "../../../../src/core/knight/problem/problem.js";
import { findProof } from "../../../../src/core/knight/proofs/provers.js";
import { solverFor } from "../../../../src/core/knight/solvers/solvers.js";
import { checkCombination } from "../../../../src/core/knight/solvers/unsupported.js";
import { boardWithout } from "../../../support/holey-boards.js";
import { tourRequest } from "../../../support/tour-requests.js";

/** a1 b3 c5. */
const played = { start: "a1", prefix: Uint8Array.of(0, 0) };

test.each([
  [{}, "path", "", ""],
  [{ end: "b3" }, "path", "b3", ""],
  [{ closed: true }, "loop", "", ""],
  [{ closed: true, start: "a1" }, "loop", "", ""],
  [{ closed: true, start: "a1", end: "b3" }, "path", "a1 b3", ""],
  [
    { closed: true, start: "a1", board: boardWithout(2, 3, [1, 2, 3, 4]) },
    "path",
    "a1",
    "b1 a2 b2 a3",
  ],
  [played, "path", "c5", "a1 b3"],
  [{ ...played, closed: true }, "path", "c5 a1", "b3"],
  [{ ...played, closed: true, end: "c2" }, "path", "c5 c2", "a1 b3"],
])("request %# is a loop or a path, with these ends and holes", (options, ...expected) => {
  const { isLoop, ends, board } = problemOf(tourRequest(8, 8, options));
  const names = [ends, holeSquares(board)].map((squares) => squares.map(squareName).join(" "));
  expect([isLoop ? "loop" : "path", ...names]).toEqual(expected);
});

test("a proof is data", () => {
  expect(findProof(problemOf(tourRequest(5, 5, { end: "b1" })))).toEqual({
    kind: "request",
    sentence:
      "Every move changes colour, so a tour of 13 dark and 12 light squares must end on a dark square, but b1 is light.",
  });
});

test("constraints that no solver honours together are refused by name", () => {
  const problem = { ...problemOf(tourRequest(8, 8)), constraints: ["WARNSDORFF", "BACKTRACKING"] };
  expect(solverFor(problem)).toBeUndefined();
  expect(() => checkCombination(problem)).toThrow(
    /No solver supports.*WARNSDORFF and.*BACKTRACKING/,
  );
});
