import { expect, test } from "vitest";
import { freeSquareCount, rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { createRandom, shuffle } from "../../../../src/core/knight/random.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { readPuzzle, solvePuzzle } from "../../../../src/core/puzzles.js";
import { freeSquares, randomWalk } from "../../../support/brute-force.js";
import { kindIfTrue } from "../../../support/hint-truth.js";
import { numberings } from "../../../support/numberings.js";
import { SMALL_PIECES } from "../../../support/pieces.js";
import HARD_PUZZLES from "../clues/hard-puzzles.json";

const UNHURRIED = { timeLimitSeconds: 100 };
const solve = (input, options = UNHURRIED) =>
  solvePuzzle(readPuzzle(input, DEFAULT_CORE_LIMITS), options);

test("for every small piece, the answer is brute force's, and its hint is true", () => {
  const random = createRandom(2);
  const seen = { NONE: 0, ONE: 0, SEVERAL: 0 };
  for (let trial = 0; trial < 400; trial++) {
    const leaps = SMALL_PIECES[trial % SMALL_PIECES.length];
    const side = 2 * Math.max(...leaps.flat()) + 1;
    const whole = rectangle(side, side, readPiece(leaps));
    const walk = randomWalk(random, whole, 2 + (random() % 9));
    const holes = freeSquares(whole).filter(
      (at) => !walk.some(({ x, y }) => x === at.x && y === at.y),
    );
    const board = withHoles(whole, holes);
    const clues = shuffle(
      walk.map((square, i) => ({ step: i + 1, square })),
      random,
    ).slice(0, random() % 3);
    const puzzle = { board, closed: random() % 4 === 0, clues };
    const expected = numberings(puzzle);
    const { solutions, solution, another, reason, hint } = solvePuzzle(puzzle, UNHURRIED);
    expect(solutions, JSON.stringify(puzzle)).toBe(["NONE", "ONE"][expected.length] ?? "SEVERAL");
    expect(reason !== null).toBe(solutions === "NONE");
    const tours = [solution, another].flatMap((tour) =>
      tour ? [squaresFrom(tour.route, 1, freeSquareCount(board))] : [],
    );
    expect(new Set(tours.map((tour) => JSON.stringify(tour))).size).toBe(
      Math.min(2, expected.length),
    );
    expect(expected).toEqual(expect.arrayContaining(tours));
    if (hint && walk.length > 1) expect(kindIfTrue(puzzle, hint), hint.reason).toBeTruthy();
    seen[solutions]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});

test("the smaller reference puzzles have one solution each", () => {
  for (const puzzle of HARD_PUZZLES.slice(0, 5)) expect(solve(puzzle).solutions).toBe("ONE");
});

test("a large board with one clue has several", () => {
  expect(solve({ board: { width: 24 }, clues: [{ step: 100, square: "e4" }] }).solutions).toBe(
    "SEVERAL",
  );
});

test("a board with no tour, or no square, has none", () => {
  for (const text of [". . . .\n".repeat(4), "# #\n# #"]) {
    expect(solve({ text })).toMatchObject({
      solutions: "NONE",
      reason: expect.stringMatching(/\w\.$/),
    });
  }
});

test("a search that runs out of time is UNDECIDED", () => {
  expect(solve(HARD_PUZZLES.at(-1), { timeLimitSeconds: 1e-9 })).toMatchObject({
    solutions: "UNDECIDED",
    reason: expect.stringContaining("a larger `timeLimitSeconds`"),
    difficulty: null,
  });
});

test("a grid for another piece is told so", () => {
  expect(solve({ text: "1 . 3\n. . .\n7 . 9" }).reason).toContain('give `piece: "wazir"`');
});
