// Confirms with clingo that puzzles of each piece, style and difficulty have exactly one solution.
import assert from "node:assert/strict";
import { makePuzzle } from "../../src/core/index.js";
import { askClingo } from "../support/clingo-puzzles.js";

// The rules themselves are held to small boards: a ring of eight squares has two tours from a start.
const KNIGHT = [[1, 2]];
assert.equal(askClingo("1 . .\n. # .\n. . .", KNIGHT).solutions, 2);
assert.equal(askClingo("1 . .\n. # 2\n. . .", KNIGHT, true).solutions, 1);
assert.equal(askClingo("1 . .\n. # 3\n. . .", KNIGHT).solutions, 0);
assert.equal(askClingo("1 . .", [[0, 1]]).solutions, 1);
assert.equal(askClingo("1 . .", [[0, 1]], true).solutions, 0);

const BOARDS = [
  { width: 6 },
  { width: 8 },
  { width: 10 },
  { width: 9, height: 6, blocked: ["e3", "e4"] },
  { width: 7, piece: "king" },
  { width: 8, piece: "wazir" },
  { width: 10, piece: "zebra" },
  { width: 8, piece: "0,3+2,2" },
];
const KINDS = [
  { difficulty: "EASY" },
  { difficulty: "MEDIUM" },
  { difficulty: "MEDIUM", closed: true },
  { difficulty: "HARD" },
  { difficulty: "HARD", closed: true },
  { style: "SHAPE" },
  { style: "SHAPE", squares: 22 },
];

let seed = 0;
for (const board of BOARDS) {
  for (const kind of KINDS) {
    const input = { board, ...kind, seed: seed++ };
    const { puzzle, reason } = makePuzzle(input);
    assert(puzzle, `${JSON.stringify(input)}: ${reason}`);
    const { solutions } = askClingo(puzzle.text, puzzle.tour.piece.leaps, puzzle.closed);
    assert.equal(solutions, 1, JSON.stringify(input));
  }
}
console.log(`clingo agrees that each of ${seed} puzzles has one solution.`);
