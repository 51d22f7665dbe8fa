import { expect, test } from "vitest";
import { findTour } from "../../../../src/core/index.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { readTourRequest } from "../../../../src/core/knight/problem/read-request.js";
import { solveAndVerify } from "../../../../src/core/knight/verify/verified.js";

test("a tour with every step given takes no more than a few passes over its steps and squares", () => {
  const board = { width: 30 };
  const squares = [...findTour({ board, seed: 1 }).tour.squares()];
  const clues = squares.map(({ x, y }, i) => ({ step: i + 1, square: [x, y] }));
  const request = readTourRequest({ board, clues }, DEFAULT_CORE_LIMITS);
  const options = { timeLimitSeconds: 60, workLimit: 2 * 900 ** 2 };
  expect(solveAndVerify(request, options).outcome).toBe("FOUND");
});
