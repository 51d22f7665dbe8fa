// A tour is valid only if all that the text says about it is true.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../../src/core/common/refusal.js";
import { checkTour, findTour } from "../../../../src/core/index.js";
import { WRITTEN_FORMS } from "../../../support/written-forms.js";

function outcome(text, options = {}) {
  try {
    return checkTour({ text, ...options });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { valid: false, refusal: error.message };
  }
}

const TOURS = [
  [5, 4],
  [5, 5],
  [6, 5],
  [6, 6],
  [8, 8],
].flatMap(([width, height]) =>
  [0, 1, 2].map((seed) => {
    const { tour } = findTour({ board: { width, height }, start: "a1", seed });
    return { width, height, squares: [...tour.squares()] };
  }),
);

test("a right text of any form is valid", () => {
  for (const [i, form] of WRITTEN_FORMS.entries()) {
    const { width, height, squares } = TOURS[i % TOURS.length];
    const { text } = form.write({ width, height, squares });
    expect(outcome(text), text).toMatchObject({ valid: true, board: { width, height } });
  }
});

test.each(["square", "step", "size", "start"])("a text with one false %s is not valid", (kind) => {
  const places = (form, tour) =>
    form.write(tour).facts.flatMap((fact, i) => (fact === kind ? i : []));
  const forms = WRITTEN_FORMS.filter((form) => places(form, TOURS[0]).length > 0);
  // A check is likeliest to miss the first and the last.
  const where = fc.oneof(fc.nat(), fc.integer({ min: -2, max: 1 }));
  const isCaught = (form, tour, at, by, isGiven) => {
    const all = places(form, tour);
    const { text } = form.write(tour, all.at(at % all.length), by);
    const board = isGiven ? { width: tour.width, height: tour.height } : null;
    expect(outcome(text, { board }).valid, text).toBe(false);
  };
  const anyOf = (list) => fc.constantFrom(...list);
  fc.assert(fc.property(anyOf(forms), anyOf(TOURS), where, fc.nat(), fc.boolean(), isCaught), {
    seed: 20,
    numRuns: 400,
    endOnFailure: true,
  });
});

const NAMES = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3".split(" ");
const TOUR = NAMES.join(" ");
const numbered = (number) => NAMES.map((name, i) => `Step ${number(i)}: ${name}`).join("\n");

test.each([
  [numbered((i) => (i === 4 ? 9 : i + 1)), 'Line 5 has "9:", which does not fit step 5'],
  [numbered((i) => `${i === 6 ? 9 : i + 1}th`), 'Line 7 has "9th:", which does not fit step 7'],
  [numbered(() => 1), 'Line 1 has "1:", which has no place in the tour'],
  [`Board size: 8x8\n${TOUR}`, 'Line 1 has "Board size: 8x8", but the tour is 4×3'],
  [`${TOUR}\nIt ends on b2.`, 'Line 2 has "ends on b2", but the tour ends on d3'],
  [`Tour of 64 squares\n${TOUR}`, 'has "Tour of 64 squares", but the tour has 12 squares'],
  [`${TOUR} (16 cells)`, 'Line 1 has "16 cells", but the tour has 12 squares'],
  [`${TOUR}\nVisited all 20 squares.`, 'Line 2 has "all 20 squares"'],
  [`Closed tour:\n${TOUR}`, 'Line 1 has "Closed tour", but the tour is not closed'],
  [`${TOUR}\nThe tour is re-entrant.`, "but the tour is not closed"],
  [JSON.stringify({ closed: true, tour: NAMES }), "but the tour is not closed"],
  [`Board 4x3:\n${TOUR}\nSolved the 8x8 board`, 'Line 3 has "8x8"'],
  [`8x8, no holes\n${TOUR}`, 'Line 1 has "8x8"'],
  [`Size 8x8\nWarnsdorff failed, so backtracking\n${TOUR}`, 'Line 1 has "Size 8x8"'],
  [NAMES.map((name, i) => `${i + 5}. ${name}`).join("\n"), 'Line 1 has "5.", which has no place'],
  [NAMES.map((name, i) => `${name},${i + 101}`).join("\n"), 'has "101", which has no place'],
  [
    NAMES.map(
      (name, i) => `${name} (${"abcd".indexOf(name[0])}, ${i === 7 ? 2 : name[1] - 1})`,
    ).join("\n"),
    'Line 8 has "(0, 2)", which does not fit step 8, on a2',
  ],
  [NAMES.map((name) => `${name} ${name}`).join(" "), "every square is written twice"],
  [TOUR.replace(/(\w+) (\w+)/g, "$1-$2"), 'Line 1 has "a3-b1", but the move before it ends'],
])("the refusal of %j names what is wrong", (text, message) => {
  expect(outcome(text).refusal).toContain(message);
});

test.each([
  `Start: a1\n\n${numbered((i) => i + 1)
    .split("\n")
    .reverse()
    .join("\n")}`,
  `Start: a1\n\n${NAMES.map((name, i) => `${name} (${11 - i} left)`).join("\n")}`,
  `path = 12x1\n${NAMES.join("\n")}`,
  NAMES.map((name) => `Visiting ${name}\nMarked ${name}`).join("\n"),
  `No tour on 4x4\n${TOUR}`,
  `Tour of 12 squares\n${TOUR}\n0 squares left`,
  `Backtracked over 40 squares\n${TOUR}`,
  `Closed tour? no\n${TOUR}\nClosed tour: false\nConnection is closed`,
  `1) Open tour\n2) Closed tour\nChoice: 1\n\n${TOUR}`,
  `${TOUR}\n\nBoard 4x4: no solution`,
  `${TOUR}\n\nBoard 4x4:\nNo solution`,
  `Board 3x3: no solution\nBoard 4x3:\n${TOUR}\nBoard 6x6: timed out`,
  `Board 4x3:\n${TOUR}\nBoard 6x6:\n^C`,
  `Trying start b1... failed\nTrying start a1...\n${TOUR}\nTrying start b2... gave up`,
  `4x3 tour (8x8 takes too long)\n${TOUR}`,
  `n=11 moves\n${TOUR}`,
  ...["Q1.", "Q1)", "Q1:", "Ex12."].map((label) => `${label} ${TOUR}`),
  NAMES.map((name, i) => `12:00:${i + 20} ${name}`).join("\n"),
  NAMES.map((name, i) => `${i + 40}  Step ${i + 1}: ${name}`).join("\n"),
  `Population size: 100\n${TOUR}`,
  `Enter a size (e.g. 8x8):\n${TOUR}`,
  `Started at 12:00:01\n${TOUR}\nEnded at 12:00:02`,
  `Start: a1\n${NAMES.slice(1)
    .map((name, i) => `${NAMES[i]}-${name}`)
    .join("\n")}\nEnd: d3`,
  TOUR.replace(/(\w+) (\w+) ?/g, (move, _, __, at) => `${at / 6 + 1}. ${move}`),
  JSON.stringify({ moves: NAMES.map((square, i) => ({ n: i + 1, square })), size: [4, 3] }),
])("%j says nothing false", (text) => expect(outcome(text)).toMatchObject({ valid: true }));

test("a closed tour that names its start apart, and goes back to it, starts there", () => {
  const { tour } = findTour({ board: { width: 6 }, closed: true, start: "b3" });
  const [start, ...rest] = Array.from(tour.squares(), ({ name }) => name);
  const text = `Start: ${start}\nMoves: ${rest.join(" ")} ${start}`;
  expect(outcome(text, { start }).valid).toBe(true);
  expect(outcome(`Closed tour of 36 squares\n${text}`).valid).toBe(true);
});

test("moves on a board whose columns run past n and na are not taken for a knight's", () => {
  const { tour } = findTour({ board: { width: 400, height: 5 } });
  const names = Array.from(tour.squares(), ({ name }) => name);
  const moves = names.slice(1).map((name, i) => `${names[i]}-${name}`);
  expect(outcome(moves.join("\n")).valid).toBe(true);
});

test("a first pair is passed over only if it is the board's size", () => {
  const pairs = NAMES.map(([file, rank]) => `${"abcd".indexOf(file)} ${rank - 1}`).join("\n");
  const verdicts = ["4 3", "3 4", "6 2", "11 1"].map((size) => outcome(`${size}\n${pairs}`).valid);
  expect(verdicts).toEqual([true, true, false, false]);
});

const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10";
const PAIRS = NAMES.map(([file, rank]) => ["abcd".indexOf(file), rank - 1]);
const INDEXES = PAIRS.map(([x, y]) => 4 * y + x);

test("two bare numbers above a tour have to be its size or its start", () => {
  for (const tour of [GRID, TOUR]) {
    const isValid = (line) => outcome(`${line}\n${tour}`).valid;
    expect(["4 3", "3,4", "4x3", "0 0", "1 1"].filter((line) => !isValid(line))).toEqual([]);
    expect(["8 8", "8,8", "8x8", "4 4", "6 2"].filter(isValid)).toEqual([]);
  }
});

test.each([" ", " -> ", " to "])(
  "moves joined by %j that never leave the start are refused",
  (to) => {
    for (const squares of [PAIRS.map((pair) => pair.join(" ")), INDEXES]) {
      const text = squares.map((square) => squares[0] + to + square).join("\n");
      expect(outcome(text).refusal).toContain("every move begins on the first square");
    }
  },
);

test("the start of a list from 0 may be stated from 1, and in no other way", () => {
  const pairs = PAIRS.map((pair) => `(${pair})`).join(" ");
  const isValid = (start) => outcome(`Start: ${start}\n${pairs}`).valid;
  expect(["(0, 0)", "(1, 1)", "(0, 1)", "(2, 2)"].map(isValid)).toEqual([true, true, false, false]);
  expect(outcome(`Start: 1\n${INDEXES.join(" ")}`).valid).toBe(true);
});

test("a first square that is no label still counts", () => {
  for (const text of [`q1 ${TOUR}`, `q1. ${NAMES.join(". ")}.`])
    expect(outcome(text).problem.step).toBe(2);
});

test.each(["n/a", "N/A", "#N/A"])("%s is a hole, even in a grid's first cell", (hole) => {
  const { valid, readAs } = outcome(`${hole},9,6,3\n5,2,11,8\n10,7,4,1`);
  expect([valid, readAs]).toEqual([true, expect.stringMatching(/a grid .* 4×3 with 1 hole/)]);
});

test("a grid whose first cell is a word is not judged as a list of indexes", () => {
  expect(outcome("hole,7,2\n3,10,5\n6,1,8\n9,4,11").refusal).toContain('Line 1 has "hole"');
});

test.each([",", "\t", " ", "|"])("a row of holes is told from a blank line, with %j", (between) => {
  const board = { width: 8, height: 7, blocked: [..."abcdefgh"].map((file) => `${file}4`) };
  const cells = Array.from({ length: 7 }, () => Array(8).fill("  "));
  for (const [i, { x, y }] of [...findTour({ board }).tour.squares()].entries())
    cells[7 - y][x - 1] = `${i + 1}`.padStart(2);
  const rows = cells.map((row) => row.join(between));
  for (let at = 1; at < rows.length; at++) {
    const text = rows.toSpliced(at, 0, "").join("\n");
    for (const given of [null, board])
      expect(outcome(text, { board: given }), text).toMatchObject({
        valid: true,
        board: { height: 7 },
      });
  }
});
