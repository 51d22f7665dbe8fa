import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { countPlainly } from "../../../../src/core/knight/puzzles/plain-count.js";
import { randomTour } from "../../../../src/core/knight/puzzles/random-tour.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { routeThrough } from "../../../../src/core/knight/route/play.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { gradeSteps, makePuzzle, readPuzzleRequest } from "../../../../src/core/puzzles.js";
import { freeSquares } from "../../../support/brute-force.js";
import { numberings } from "../../../support/numberings.js";

const read = (input) => readPuzzleRequest(input, DEFAULT_CORE_LIMITS);
const make = (input, timeLimitSeconds = 100) => makePuzzle(read(input), { timeLimitSeconds });
const solutionOf = ({ route }) => squaresFrom(route, 1, Infinity);
const toursOf = (board, closed = false) => numberings({ board, closed, clues: [] });
const givenTour = (board, squares) => ({ board, route: routeThrough(board.piece, squares) });
const subsetsOf = (items) =>
  Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_, i) => (bits >> i) & 1));

const SMALL = [
  { board: { width: 5 } },
  { board: { width: 5, blocked: ["a1"] }, closed: true },
  { board: { width: 4, piece: "king", blocked: ["a1", "d4"] } },
  { board: { width: 6, height: 5, piece: "wazir" }, closed: true },
];

test.each(SMALL)("brute force finds just the maker's solution, at each difficulty: %j", (input) => {
  for (const [seed, difficulty] of ["EASY", "MEDIUM", "HARD"].entries()) {
    const made = make({ ...input, difficulty, seed });
    const solution = solutionOf(made);
    expect(numberings(made.puzzle)).toEqual([solution]);
    const steps = made.puzzle.clues.map(({ step }) => step);
    expect([steps[0], steps.at(-1)]).toEqual([1, solution.length]);
    const tour = givenTour(made.puzzle.board, solution);
    // A grid does not say whether it is closed, so that must not change its difficulty.
    for (const closed of [made.puzzle.closed, false]) {
      expect(gradeSteps(tour, steps, new Monitor(), closed).difficulty).toBe(difficulty);
    }
  }
});

test("a tour is IMPOSSIBLE at a difficulty exactly when no choice of its numbers has it", () => {
  const outcomes = new Set();
  for (const input of [
    { width: 3, piece: "king" },
    { width: 4, height: 2, piece: "king" },
  ]) {
    const { board } = read({ board: input });
    for (const squares of toursOf(board).filter((_, i) => i % 97 === 0)) {
      const tour = givenTour(board, squares);
      const inner = squares.slice(2).map((_, i) => i + 2);
      const possible = subsetsOf(inner).map(
        (steps) => gradeSteps(tour, [1, ...steps, squares.length], new Monitor())?.difficulty,
      );
      for (const difficulty of ["MEDIUM", "HARD"]) {
        const { outcome } = make({ tour, difficulty });
        expect(outcome).toBe(possible.includes(difficulty) ? "FOUND" : "IMPOSSIBLE");
        outcomes.add(outcome);
      }
    }
  }
  expect(outcomes.size).toBe(2);
});

test.each([
  [{ board: { width: 4 } }, /The 4×4 board has no tour/],
  [{ board: { width: 3, blocked: ["b2"] } }, /3×3 with 1 hole by a knight have no MEDIUM puzzle/],
  [{ board: { width: 40, height: 1, piece: "wazir" }, difficulty: "HARD" }, /no HARD puzzle/],
  [{ style: "SHAPE", closed: true }, /walked both ways/],
])("%j is IMPOSSIBLE", (input, reason) => {
  expect(make(input)).toEqual({ outcome: "IMPOSSIBLE", reason: expect.stringMatching(reason) });
});

test("a search that runs out of time is UNDECIDED", () => {
  expect(make({ style: "SHAPE", squares: 63 }, 0.02).outcome).toBe("UNDECIDED");
  expect(make({ board: { width: 50 } }, 0.01).reason).toMatch(/0.01 seconds with no MEDIUM puzzle/);
});

test("a lone square and a pair are EASY puzzles", () => {
  for (const width of [1, 2]) {
    const { puzzle } = make({ board: { width, height: 1, piece: "king" }, difficulty: "EASY" });
    expect(puzzle.clues).toHaveLength(width);
  }
});

test.each(["knight", "king", "wazir", "camel"])(
  "a %s's shape has one tour from its start",
  (piece) => {
    for (const seed of [0, 1, 2]) {
      const made = make({ board: { width: 8, piece, blocked: ["d4"] }, style: "SHAPE", seed });
      expect(made.puzzle.clues.map(({ step }) => step)).toEqual([1]);
      expect(solutionOf(made)).toHaveLength(16);
      expect(solutionOf(made)).not.toContainEqual({ x: 4, y: 4 });
      expect(numberings(made.puzzle)).toEqual([solutionOf(made)]);
    }
  },
);

test.each([
  { width: 5, height: 2, piece: "wazir" },
  { width: 3, piece: "king" },
  { width: 4, height: 3, blocked: ["a1", "b2"] },
])("the largest shape is brute force's: %j", (input) => {
  const { board } = read({ board: input });
  const sizes = subsetsOf(freeSquares(board)).map((holes) => {
    const starts = toursOf(withHoles(board, holes)).map(([{ x, y }]) => `${x},${y}`);
    const hasLoneStart = starts.some(
      (start) => starts.indexOf(start) === starts.lastIndexOf(start),
    );
    return hasLoneStart ? freeSquares(board).length - holes.length : 0;
  });
  const most = Math.max(...sizes);
  expect(make({ board: input, style: "SHAPE", squares: most }).outcome).toBe("FOUND");
  expect(make({ board: input, style: "SHAPE", squares: most + 1 }).reason).toContain(
    `at most ${most} squares`,
  );
});

test("a given tour is the solution, and is a shape only if it is alone from its start", () => {
  const board = rectangle(4, 3);
  const [squares] = toursOf(board);
  const tour = givenTour(board, squares);
  expect(solutionOf(make({ tour, difficulty: "EASY" }))).toEqual(squares);
  expect(make({ tour, style: "SHAPE" }).outcome).toBe("IMPOSSIBLE");
  const shape = make({ style: "SHAPE" });
  const again = make({ tour: { board: shape.puzzle.board, route: shape.route }, style: "SHAPE" });
  expect(again).toEqual(shape);
  expect(() => read({ tour, closed: true })).toThrow(/leave out `closed`, or use a closed tour/);
  expect(() => read({ tour, board: {} })).toThrow(/a board of its own/);
  expect(() => gradeSteps(tour, [13], new Monitor())).toThrow(/Step 13 is not in this tour/);
});

test("a seed repeats its puzzle whatever the time limit, and another gives another", () => {
  const input = { board: { width: 6 }, difficulty: "HARD" };
  expect(make(input, 1000)).toEqual(make(input));
  expect(make({ ...input, seed: 1 }).formula).not.toBe(make(input).formula);
});

test("a large tour has no trace of its construction", () => {
  // A constructed tour repeats its runs of moves, and a random one of 1,156 squares hardly any of 12.
  const terms = { board: rectangle(34, 34), closed: true };
  const { squares } = randomTour(terms, createRandom(0), new Monitor());
  const moves = squares.slice(1).map(({ x, y }, i) => [x - squares[i].x, y - squares[i].y]);
  const runs = moves.slice(12).map((_, i) => String(moves.slice(i, i + 12)));
  expect(new Set(runs).size).toBeGreaterThan(0.99 * runs.length);
});

test("the second opinion and the grading of steps count as brute force does", () => {
  const random = createRandom(1);
  for (const [input, closed] of [
    [{ width: 4, height: 3 }, false],
    [{ width: 3, piece: "king", blocked: ["a1"] }, true],
    [{ width: 4, piece: "wazir", blocked: ["a2"] }, false],
    [{ width: 4, height: 3, piece: "wazir" }, true],
  ]) {
    const { board } = read({ board: input });
    const tours = toursOf(board, closed);
    for (let round = 0; round < 40; round++) {
      const squares = tours[random() % tours.length];
      const steps = [...new Set([1, 2, 3].map(() => 1 + (random() % squares.length)))];
      const clues = steps.map((step) => ({ step, square: squares[step - 1] }));
      const count = Math.min(2, numberings({ board, closed, clues }).length);
      expect(countPlainly({ board, closed, clues }, new Monitor())).toBe(count);
      const graded = gradeSteps(givenTour(board, squares), steps, new Monitor(), closed);
      expect(graded !== null).toBe(count === 1);
    }
  }
});

test.each([
  [{ board: { width: 51 } }, /2,500 at most/],
  [{ board: { infinite: true } }, /has no tours/],
  [{ squares: 9 }, /`squares` is for the style SHAPE/],
  [{ style: "SHAPE", squares: 65 }, /`squares` is 65, and the board has 64 free squares/],
  [{ style: "SHAPE", squares: 1 }, /`squares` is 1: use a whole number from 2/],
  [{ style: "SHAPE", difficulty: "HARD" }, /`difficulty` is for the style NUMBERS/],
])("%j is refused", (input, message) => {
  expect(() => read(input)).toThrow(message);
});
