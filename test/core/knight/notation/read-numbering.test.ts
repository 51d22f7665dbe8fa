import { expect, test } from "vitest";
import { checkTour, findTour, loadTour } from "../../../../src/core/index.js";

const board = { width: 6, height: 5 };
const SQUARES = [...findTour({ board, start: "a5" }).tour.squares()];
const either = [false, true];
const NUMBERINGS = [0, 1].flatMap((base) =>
  either.flatMap((rowFirst) => either.map((fromTop) => ({ base, rowFirst, fromTop }))),
);

function written(form, { base, rowFirst, fromTop }) {
  const items = SQUARES.map(({ x, y }) => {
    const [column, row] = [x - 1, fromTop ? board.height - y : y - 1];
    if (form === "indexes") return row * board.width + column + base;
    return `(${(rowFirst ? [row, column] : [column, row]).map((number) => number + base)})`;
  });
  return items.join(" ");
}

test.each(NUMBERINGS)("pairs and indexes written with %j are read with it", (numbering) => {
  for (const form of ["pairs", "indexes"]) {
    for (const given of [null, board]) {
      const tour = loadTour(written(form, numbering), { numbering, board: given });
      expect([...tour.squares()]).toEqual(SQUARES);
    }
  }
});

test("names and grids are not affected", () => {
  const numbering = { base: 0, rowFirst: true, fromTop: true };
  for (const text of ["3 6 9 12\n8 11 2 5\n1 4 7 10", "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3"])
    expect(checkTour({ text, numbering, start: "a1", end: "d3" }).valid).toBe(true);
});

test.each(["pairs", "indexes"])("a base for %s is obeyed even where another would fit", (form) => {
  const text = written(form, { base: 0 });
  for (const given of [null, board]) {
    const { problem } = checkTour({ text, board: given, numbering: { base: 1 } });
    expect(problem.message).toMatch(/ It would pass if read with `base: 0`.$/);
  }
});

test("a numbering that would put a required square off the board is passed over", () => {
  const { problem } = checkTour({ text: written("pairs", { base: 1 }), start: "f3" });
  expect(problem.message).toBe("The tour starts on a5, and has to start on f3.");
});

test("a grid that would pass upside down is told where a1 is", () => {
  const text = "1 4 7 10\n8 11 2 5\n3 6 9 12";
  const message = (terms) => checkTour({ text, ...terms }).problem.message;
  expect(message({ start: "a1" })).toMatch(/start on a1. A grid's bottom left cell is a1.$/);
  expect(message({ end: "d3" })).toMatch(/end on d3. A grid's bottom left cell is a1.$/);
  expect(message({ start: "b2" })).toMatch(/start on b2.$/);
});

test("a numbering settles pairs that could count from 0 or from 1", () => {
  const input = { text: "(1, 1) (3, 2) (3, 3)", board: { width: 8 } };
  expect(() => checkTour(input)).toThrow("`base: 0` or `base: 1`");
  expect(checkTour({ ...input, numbering: { base: 0 } }).problem.square.name).toBe("d4");
});

test.each(["pairs", "indexes"])("%s that another numbering would pass are told so", (form) => {
  const text = written(form, { base: 0, rowFirst: true, fromTop: true });
  expect(checkTour({ text, board, start: "a5" }).problem.message).toBe(
    "The tour starts on a1, and has to start on a5. It would pass if read with `fromTop: true`.",
  );
  expect(checkTour({ text, board, start: "c3" }).problem.message).toBe(
    "The tour starts on a1, and has to start on c3.",
  );
});

test.each([
  [{ board, start: "h8" }, 'Square "h8" in `start` is off the 6×5 board'],
  [{ end: "h8" }, 'Square "h8" in `end` is off the 6×5 board'],
  [{ board: { ...board, blocked: ["b2"] }, end: "b2" }, 'Square "b2" in `end` is blocked'],
  [{ numbering: { base: 0 }, start: [0, 0] }, "[0, 0] in `start` is ambiguous"],
  [{ numbering: { fromTop: true }, end: [1, 1] }, "[1, 1] in `end` is ambiguous"],
  [{ numbering: { base: 2 } }, "`numbering.base` is 2: use 0 or 1."],
  [{ numbering: { top: true } }, '`numbering` has no field "top"'],
])("%j is bad input", (options, message) => {
  expect(() => checkTour({ text: written("pairs", { base: 1 }), ...options })).toThrow(message);
});

test("a tour of a chess position passes with the ends that it was found for", () => {
  const terms = { board: { fen: "8/8/8/8/8/8/8/N6r" }, start: "a1", end: "h1" };
  const text = Array.from(findTour(terms).tour.squares(), ({ name }) => name).join(" ");
  expect(checkTour({ text, ...terms }).valid).toBe(true);
});
