import { describe, expect, test } from "vitest";
import { freeSquareCount } from "../../../../src/core/knight/board/board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import {
  makePuzzle,
  puzzleText,
  readPuzzle,
  readPuzzleRequest,
  solvePuzzle,
} from "../../../../src/core/puzzles.js";
import { kindIfTrue } from "../../../support/hint-truth.js";

const UNHURRIED = { timeLimitSeconds: 100 };

/** Follows hints to the end, and gives the kind of each. */
function follow(start) {
  const solution = squaresFrom(
    solvePuzzle(start, UNHURRIED).solution.route,
    1,
    freeSquareCount(start.board),
  );
  const kinds = [];
  for (let puzzle = start; puzzle.clues.length < solution.length; ) {
    const { hint } = solvePuzzle(puzzle, UNHURRIED);
    expect(hint.square).toEqual(solution[hint.step - 1]);
    expect(puzzle.clues.map(({ step }) => step)).not.toContain(hint.step);
    expect(hint.reason.length).toBeLessThanOrEqual(600);
    kinds.push(kindIfTrue(puzzle, hint));
    expect(kinds.at(-1), `${puzzleText(puzzle)}\n${hint.reason}`).toBeTruthy();
    puzzle = { ...puzzle, clues: [...puzzle.clues, hint] };
  }
  return kinds;
}

function play(request) {
  const made = makePuzzle(readPuzzleRequest(request, DEFAULT_CORE_LIMITS), UNHURRIED);
  if (made.outcome !== "FOUND") return [];
  expect(solvePuzzle(made.puzzle, UNHURRIED)).toMatchObject({
    solutions: "ONE",
    difficulty: made.difficulty,
  });
  return follow(made.puzzle);
}

const BOARDS = [
  { board: { width: 5 } },
  { board: { width: 5, blocked: ["c3"] }, closed: true },
  { board: { width: 6, height: 4 } },
  { board: { width: 4, piece: "king" } },
  { board: { width: 4, height: 3, piece: "king" }, closed: true },
  { board: { width: 5, piece: "wazir" } },
];
const SEEDS = [1, 2, 3];

describe("following hints alone finishes a puzzle, and all that each one says is true", () => {
  test("an EASY puzzle needs no trial", () => {
    const kinds = BOARDS.flatMap((board) =>
      SEEDS.flatMap((seed) => play({ ...board, seed, difficulty: "EASY" })),
    );
    expect(new Set(kinds)).toEqual(new Set(["neighbours", "dead end", "routes", "every gap"]));
  });

  test.each(["MEDIUM", "HARD"])("a %s puzzle needs a trial", (difficulty) => {
    const games = BOARDS.flatMap((board) =>
      SEEDS.map((seed) => play({ ...board, seed, difficulty })),
    );
    const played = games.filter((kinds) => kinds.length > 0);
    expect(played.length).toBeGreaterThan(games.length / 2);
    for (const kinds of played)
      expect(kinds.some((kind) => ["trial", "cases", "search"].includes(kind))).toBe(true);
  });

  test("the hardest steps are split into cases, or said to be too long", () => {
    const text = [
      ". . . . . .",
      "36 . . 3 . .",
      ". . . . . .",
      ". . . . . .",
      ". . . . 9 16",
      ". . . . 24 1",
    ].join("\n");
    const kinds = follow(readPuzzle({ text }, DEFAULT_CORE_LIMITS));
    expect(kinds).toEqual(expect.arrayContaining(["cases", "search"]));
  });

  test("a shape has no last number", () => {
    for (const seed of SEEDS) expect(play({ style: "SHAPE", squares: 14, seed })).toHaveLength(13);
  });
});

const hintOf = (text, piece) =>
  solvePuzzle(readPuzzle({ text, board: { piece } }, DEFAULT_CORE_LIMITS), UNHURRIED).hint;

test("the hint is the number that is easiest to see, and not the lowest", () => {
  expect(hintOf(". . 9\n. . 4\n1 . .", "wazir").reason).toBe(
    "8 goes on b3, the only empty square that is one move from 9 on c3.",
  );
});

test("a board of one square has a hint", () => {
  const { step, square, reason } = hintOf(".", "knight");
  expect([step, squareName(square), reason]).toEqual([1, "a1", "1 goes on a1, the only square."]);
});

test("the check of a hint finds a false one", () => {
  const puzzle = readPuzzle(
    { text: ". . 9\n. . 4\n1 . .", board: { piece: "wazir" } },
    DEFAULT_CORE_LIMITS,
  );
  const square = { x: 2, y: 1 };
  for (const reason of [
    "2 goes on b1, the only empty square that is one move from 1 on a1.",
    "Every route of 3 moves over empty squares from 1 on a1 to 4 on c2 has 2 on b1.",
    "2 goes on b1: a route of 3 moves over empty squares from 1 on a1 to 4 on c2 can have it nowhere but b1 or a2, and a2 would leave no number that can get to c3.",
    "2 goes on b1, but the proof is too long for a hint: start by trying 2 on b1, which leads only to dead ends.",
  ])
    expect(kindIfTrue(puzzle, { step: 2, square, reason })).toBe(false);
});

test("a full board has no hint", () => expect(hintOf("1 2\n4 3", "wazir")).toBeNull());
