import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../../src/core/index.js";

const { findTour, minMoves, Refusal } = library;

test("the package exports its functions and their error", () => {
  expect(Object.keys(library).sort()).toEqual([
    "Refusal",
    "allTours",
    "checkFormat",
    "checkTour",
    "countShortestPaths",
    "countTours",
    "distanceChart",
    "distanceMap",
    "drawVerdict",
    "findTour",
    "loadTour",
    "makePuzzle",
    "minMoves",
    "minMovesForPairs",
    "nextMoves",
    "pairBatch",
    "sameTours",
    "searchTours",
    "shortestPath",
    "shortestVisit",
    "solvePuzzle",
    "tourChecker",
    "traceSearch",
    "traceSummary",
    "walkShortestPath",
    "walkShortestVisit",
  ]);
});

test("the library loads the core and its few packages, and nothing of the server or of Node", async () => {
  const { metafile } = await build({
    entryPoints: ["src/core/index.ts"],
    platform: "browser",
    bundle: true,
    write: false,
    metafile: true,
  });
  const pure = /^src\/core\/|node_modules\/(chess\.js|fast-png|fflate|iobuffer|omggif)\//;
  expect(Object.keys(metafile.inputs).filter((file) => !pure.test(file))).toEqual([]);
});

test("minMoves takes each way to write a square, and gives null for no route", () => {
  expect(minMoves({ from: "a1", to: [8, 8] })).toBe(6);
  expect(minMoves({ board: { infinite: true }, from: { x: 0, y: 0 }, to: [-2, -2] })).toBe(4);
  expect(minMoves({ board: { width: 3 }, from: "a1", to: "b2" })).toBeNull();
});

test("minMovesForPairs answers in order, and names a pair that is not one", () => {
  const pair = { from: "a1", to: "h8" };
  const ask = (pairs) => () => library.minMovesForPairs({ pairs });
  expect(ask([pair, { from: [1, 1], to: "b3" }])()).toEqual([6, 1]);
  expect(ask([pair, ["a1", "h8"]])).toThrow('`pairs[1]` is ["a1", "h8"]: use an object');
  expect(ask(new Array(1))).toThrow("`pairs[0]` is undefined");
  expect(ask(pair)).toThrow("use a list of pairs");
});

test("a tour's squares, steps and text agree", () => {
  const board = { width: 70, blocked: ["a1", "b1"] };
  const { tour } = findTour({ board, start: "e4", closed: true });
  const squares = [...tour.squares()];
  expect(tour).toMatchObject({ length: 4898, closed: true, start: { x: 5, y: 4, name: "e4" } });
  expect(new Set(squares.map(({ name }) => name)).size).toBe(4898);
  expect(tour.end).toEqual(squares.at(-1));
  const rows = tour
    .text()
    .split("\n")
    .reverse()
    .map((row) => row.trim().split(/ +/));
  squares.forEach(({ x, y }, index) => {
    const next = squares[(index + 1) % squares.length];
    expect(Math.abs((next.x - x) * (next.y - y))).toBe(2);
    expect(rows[y - 1][x - 1]).toBe(String(index + 1));
  });
  expect(tour.squareAt(4500)).toEqual(squares[4499]);
  expect([tour.stepAt(squares[99]), tour.stepAt("a1")]).toEqual([100, null]);
});

test("a tour of 10^15 squares is read without writing it out", () => {
  const { tour } = findTour({ board: { width: 1e9, height: 1e6 } });
  const [square] = tour.squares(5e14);
  expect(tour.stepAt(square)).toBe(5e14);
  expect(tour.text({ x: square.x, y: square.y, width: 1, height: 1 })).toContain(String(5e14));
  expect(() => tour.text()).toThrow("pass a window");
});

test("a proof and a search that ran out of time are told apart", () => {
  expect(findTour({ board: { width: 5 }, closed: true }).outcome).toBe("IMPOSSIBLE");
  const hopeless = { board: { width: 300 }, closed: true, strategy: "BACKTRACKING" };
  expect(findTour({ ...hopeless, timeLimitSeconds: 0.01 }).outcome).toBe("UNDECIDED");
});

test.each([
  [{ close: true }, '`input` has no field "close"'],
  [{ board: 8 }, "`board` is 8: use an object"],
  [{ board: { width: "8" } }, '`width` is "8": use a whole number.'],
  [{ closed: "no" }, '`closed` is "no": use true or false.'],
  [{ strategy: "auto" }, 'use "AUTO", "WARNSDORFF" or "BACKTRACKING".'],
  [{ seed: 2 ** 31 }, "`seed` is 2147483648"],
  [{ prefix: "a1 b3" }, "a list of squares"],
])("findTour(%j) is refused", (input, message) => {
  expect(() => findTour(input)).toThrow(message);
});

test("any value in any place gives an answer or a Refusal", () => {
  const { tour } = findTour();
  const boardFields = ["width", "height", "blocked", "diagram", "freeSymbols", "fen", "infinite"];
  const fields = ["board", "closed", "start", "end", "prefix", "strategy", "seed"];
  const calls = [
    minMoves,
    findTour,
    ...[library.shortestPath, library.countShortestPaths, library.distanceMap],
    ...[library.checkTour, library.loadTour],
    ...["board", "start", "formula"].map(
      (name) => (value) => library.loadTour({ ...tour, [name]: value }),
    ),
    ...["fromStep", "limit"].map(
      (name) => (value) => library.shortestPath({ from: "a1", to: "h8", [name]: value }),
    ),
    (window) => library.distanceMap({ from: "a1", window }),
    (memoryMb) => library.countTours({ board: { width: 3 }, memoryMb }),
    ...[tour.squareAt, tour.stepAt, tour.squares, tour.text],
    ...boardFields.map(
      (name) => (value) => minMoves({ board: { [name]: value }, from: "a1", to: "b3" }),
    ),
    ...fields.map((name) => (value) => findTour({ [name]: value })),
  ];
  const anything = fc.anything({
    withBigInt: true,
    withSparseArray: true,
    withNullPrototype: true,
  });
  const property = fc.property(fc.constantFrom(...calls), anything, (call, value) => {
    try {
      call(value);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
