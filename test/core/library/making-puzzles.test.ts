import { decode } from "fast-png";
import { expect, test } from "vitest";
import { checkTour, findTour, makePuzzle, solvePuzzle } from "../../../src/core/index.js";
import { NAMED_PIECES } from "../../../src/core/knight/board/piece.js";
import { penStrokes } from "../../../src/core/knight/picture/lettering.js";

const textOf = (bytes) => new TextDecoder().decode(bytes);
const wordsOf = (svg) => [...textOf(svg).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const board = { width: 6, height: 5, blocked: ["a1", "b1", "c1", "d1", "e1", "f1"], piece: "king" };
const { puzzle } = makePuzzle({ board, closed: true });

test("every cell of a grid has a mark, and shows its clue", () => {
  const rows = textOf(puzzle.file("CSV"))
    .trimEnd()
    .split("\n")
    .map((row) => row.split(","));
  expect(rows.map((row) => row.length)).toEqual([6, 6, 6, 6, 6]);
  expect(rows[4].join("")).toBe("######");
  expect(rows.flat().filter((cell) => cell === ".")).toHaveLength(24 - puzzle.clues.length);
  for (const { step, square } of puzzle.clues) {
    expect(rows[5 - square.y][square.x - 1]).toBe(String(step));
  }
  expect(puzzle.text.trim().split(/\s+/)).toEqual(rows.flat());
  expect(textOf(puzzle.file("TXT"))).toBe(`${puzzle.text}\n`);
});

test.each(["TXT", "CSV", "JSON"])("a solution in %s is a valid tour", (format) => {
  const text = textOf(puzzle.file(format, { solution: true }));
  expect(checkTour({ text, board, closed: true, start: puzzle.tour.start }).valid).toBe(true);
});

test.each([
  { board, closed: true },
  { board: { width: 6 }, difficulty: "HARD" },
  { board: { width: 8 }, style: "SHAPE", squares: 9 },
  { board: { width: 3, height: 4 }, difficulty: "EASY" },
  { board: { width: 1, height: 5, piece: "wazir" }, difficulty: "EASY" },
])("the solver reads each file back, and agrees on solution and difficulty: %j", (input) => {
  const made = makePuzzle(input).puzzle;
  for (const format of ["TXT", "CSV", "JSON"]) {
    const board = format === "JSON" ? null : { piece: input.board.piece ?? "knight" };
    const answer = solvePuzzle({ text: textOf(made.file(format)), board, timeLimitSeconds: 100 });
    expect(answer).toMatchObject({ solutions: "ONE", difficulty: made.difficulty });
    expect(answer.solution).toEqual(made.tour);
  }
});

test("JSON has the terms and the clues, and no solution", () => {
  expect(JSON.parse(textOf(puzzle.file("JSON")))).toEqual({
    format: "knightroute-puzzle",
    version: 1,
    board: { diagram: "......\n......\n......\n......\n######", piece: "king" },
    closed: true,
    difficulty: "MEDIUM",
    clues: puzzle.clues.map(({ step, square }) => ({ step, square: [square.x, square.y] })),
  });
});

test("a sheet has a heading, only the clues, and rules that name the piece", () => {
  const [heading, ...words] = wordsOf(puzzle.file("SVG", { number: 3 }));
  expect(heading).toBe("Puzzle 3 (medium)");
  expect(words.filter(Number).map(Number).sort()).toEqual(
    puzzle.clues.map(({ step }) => step).sort(),
  );
  expect(words.filter((text) => !Number(text)).join(" ")).toBe(
    "Number the squares that are not crossed out from 1 to 24, so that each is a king’s move from the one before: one square straight or one square diagonally. The last is a move from the first.",
  );
  expect(wordsOf(puzzle.file("SVG", { solution: true })).filter(Number)).toHaveLength(24);
});

test("a PNG is light on ink, and has some in just the squares with a clue", () => {
  const { width, data } = decode(puzzle.file("PNG"));
  expect(data.reduce((ink, grey) => ink + 255 - grey, 0) / (255 * data.length)).toBeLessThan(0.05);
  // Squares of 240 pixels, centred, below a heading of 162.
  const hasInk = (column, row) =>
    Array.from({ length: 160 }, (_, line) => (162 + 240 * row + 40 + line) * width).some(
      (first) => {
        const left = first + (width - 6 * 240) / 2 + 240 * column + 40;
        return data.subarray(left, left + 160).includes(0);
      },
    );
  const cells = puzzle.text.trim().split(/\s+/);
  expect(cells.map((_, i) => hasInk(i % 6, Math.floor(i / 6)))).toEqual(
    cells.map((cell) => cell > 0),
  );
});

test("the lettering has every character that a sheet can need", () => {
  const sheets = [...Object.keys(NAMED_PIECES), "0,10+8,8"].map((piece) =>
    makePuzzle({ board: { width: 12, piece }, style: "SHAPE", squares: 2 }).puzzle.file("SVG"),
  );
  const words = [...sheets, puzzle.file("SVG", { solution: true })].flatMap(wordsOf);
  for (const character of new Set(`${words.join("")}0123456789`.replaceAll(" ", ""))) {
    expect([...penStrokes(character, { x: 0, y: 0 }, 10)].length).toBeGreaterThan(0);
  }
});

test("a tour, its copy and its download make the same puzzle, and a false one is refused", () => {
  const { tour } = findTour({ board: { width: 6 } });
  const made = makePuzzle({ tour }).puzzle;
  expect(made.tour).toEqual(tour);
  for (const copy of [structuredClone(tour), JSON.parse(tour.json())]) {
    expect(makePuzzle({ tour: copy }).puzzle).toEqual(structuredClone(made));
  }
  expect(() => makePuzzle({ tour: { ...tour, formula: "0" } })).toThrow(/`tour` is not a tour/);
  expect(() => makePuzzle({ tour: "a1 b3" })).toThrow(/`tour` is "a1 b3"/);
  expect(() => made.file("GIF")).toThrow(/`format` is "GIF"/);
});
