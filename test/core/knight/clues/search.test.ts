import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { withHoles } from "../../../../src/core/knight/board/holes.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { Candidates } from "../../../../src/core/knight/clues/candidates.js";
import { ClueSearch } from "../../../../src/core/knight/clues/search.js";
import { neededClues } from "../../../../src/core/knight/clues/thin.js";
import { Monitor } from "../../../../src/core/knight/monitor.js";
import { createRandom, shuffle } from "../../../../src/core/knight/random.js";
import { freeSquares, randomWalk } from "../../../support/brute-force.js";
import { numberings } from "../../../support/numberings.js";
import { SMALL_PIECES } from "../../../support/pieces.js";
import HARD_PUZZLES from "./hard-puzzles.json";

const toursOf = (puzzle, most) =>
  new ClueSearch(new Candidates(puzzle, "HARD", new Monitor())).first(most);
const sorted = (tours) => tours.map((tour) => JSON.stringify(tour)).sort();
const cluesOf = (tour) => tour.map((square, i) => ({ step: i + 1, square }));

function isSolvedBy(rules, puzzle) {
  const candidates = new Candidates(puzzle, rules, new Monitor());
  return candidates.settle() && candidates.steps.undecided === 0;
}

/** The squares of a random walk, so that there is an open tour. */
function walkedBoard(random, leaps, most) {
  const side = 2 * Math.max(...leaps.flat()) + 1;
  const whole = rectangle(side, side + (random() % 2), readPiece(leaps));
  const walk = randomWalk(random, whole, 1 + (random() % most));
  const holes = freeSquares(whole).filter(
    (at) => !walk.some(({ x, y }) => x === at.x && y === at.y),
  );
  return { board: withHoles(whole, holes), walk };
}

test("for every small piece, the search finds exactly the numberings that brute force finds", () => {
  const random = createRandom(24);
  const seen = { none: 0, closed: 0, open: 0 };
  for (let trial = 0; trial < 1500; trial++) {
    const { board, walk } = walkedBoard(random, SMALL_PIECES[trial % SMALL_PIECES.length], 10);
    const clues = shuffle(cluesOf(walk), random).slice(0, random() % 4);
    if (trial % 5 === 0) clues.push({ step: 1 + (random() % walk.length), square: walk[0] });
    const puzzle = { board, closed: random() % 3 === 0, clues };
    const expected = numberings(puzzle);
    expect(sorted(toursOf(puzzle, Infinity)), JSON.stringify(puzzle)).toEqual(sorted(expected));
    for (const rules of ["EASY", "MEDIUM"]) {
      if (expected.length !== 1) expect(isSolvedBy(rules, puzzle)).toBe(false);
    }
    seen[expected.length === 0 ? "none" : puzzle.closed ? "closed" : "open"]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

// MathWorld has 9,862 closed tours of 6×6, and OEIS A003763 has 1,072 for the wazir.
test.each([
  ["knight", 9862],
  ["wazir", 1072],
])("one clue leaves each of the %s's loops of 6×6, in both directions", (piece, loops) => {
  const board = rectangle(6, 6, readPiece(piece));
  const clues = [{ step: 33, square: { x: 3, y: 4 } }];
  expect(toursOf({ board, closed: true, clues }, Infinity)).toHaveLength(2 * loops);
});

// clingo finds one solution for each of these.
test("each HARD puzzle has one solution, which the simpler rules do not reach", () => {
  for (const { board, clues } of HARD_PUZZLES) {
    const puzzle = {
      board: rectangle(board.width, board.width),
      closed: false,
      clues: clues.map(({ step, square: [x, y] }) => ({ step, square: { x, y } })),
    };
    expect(toursOf(puzzle, 2)).toHaveLength(1);
    expect(isSolvedBy("MEDIUM", puzzle)).toBe(false);
  }
});

test.each(["EASY", "MEDIUM", "HARD"])("a thinned %s puzzle needs each of its clues", (rules) => {
  const random = createRandom(5);
  for (let trial = 0; trial < 100; trial++) {
    const { board, walk } = walkedBoard(
      random,
      [
        [[1, 2]],
        [[0, 1]],
        [
          [0, 1],
          [1, 1],
        ],
      ][trial % 3],
      20,
    );
    const bare = { board, closed: false, clues: [] };
    const clues = neededClues(bare, shuffle(cluesOf(walk), random), rules, new Monitor());
    const isSolved = (some) =>
      rules === "HARD"
        ? numberings({ ...bare, clues: some }).length === 1
        : isSolvedBy(rules, { ...bare, clues: some });
    expect(numberings({ ...bare, clues })).toEqual([walk]);
    expect(isSolved(clues)).toBe(true);
    expect(clues.filter((clue) => isSolved(clues.filter((other) => other !== clue)))).toEqual([]);
  }
});

test("the mean of many probes is near the number of tours", () => {
  const clues = [{ step: 5, square: { x: 1, y: 1 } }];
  for (const closed of [false, true]) {
    const puzzle = { board: rectangle(3, 3, readPiece("king")), closed, clues };
    const search = new ClueSearch(new Candidates(puzzle, "HARD", new Monitor()));
    const random = createRandom(3);
    const probes = Array.from({ length: 2000 }, () => search.probe(random));
    const mean = probes.reduce((sum, ways) => sum + ways) / probes.length;
    // The standard error is up to 7%.
    expect(Math.abs(mean / numberings(puzzle).length - 1)).toBeLessThan(0.2);
  }
});
