// The functions that give their answers a part at a time.
import { expect, test } from "vitest";
import {
  checkFormat,
  findTour,
  loadTour,
  pairBatch,
  searchTours,
  tourChecker,
  walkShortestPath,
} from "../../../src/core/index.js";

const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10\n";

test("a walk begins at once, however long it is", () => {
  const walk = walkShortestPath({ board: { infinite: true }, from: [0, 0], to: [8e8, 4e8] });
  const [batch] = walk.batches();
  expect(walk).toMatchObject({ moves: 4e8, size: null });
  expect(batch).toEqual(batch.map((_, step) => ({ x: 2 * step, y: step })));
  expect(walkShortestPath({ board: { width: 3 }, from: "a1", to: "b2" })).toBeNull();
});

test("a batch of pairs passes over one that is refused, and can be used again", () => {
  const batch = pairBatch({ blocked: ["c2"] });
  batch.add("a1", "b3");
  expect(() => batch.add("a1", "j9")).toThrow(/"j9" in `to`/);
  batch.add("a1", "c2");
  expect([batch.takeAnswers(), batch.takeAnswers()]).toEqual([[1, null], []]);
  expect(() => pairBatch({ side: 3 })).toThrow(/no field "side"/);
});

test("a search for every tour says why its list is empty or not whole", () => {
  const outcomes = (input) => [...searchTours(input)].flatMap((result) => result?.outcome ?? []);
  expect(outcomes({ board: { width: 4, height: 3 }, start: "a1" })).toEqual(["FOUND", "FOUND"]);
  expect(outcomes({ board: { width: 4 } })).toEqual(["IMPOSSIBLE"]);
  const late = { board: { width: 100 }, closed: true, timeLimitSeconds: 1e-6 };
  expect(outcomes(late)).toEqual(["UNDECIDED"]);
});

test("a tour's chunks are a file in any format that fits", () => {
  const tour = loadTour(GRID);
  expect(tour.size).toEqual({ width: 4, height: 3 });
  expect(String(Buffer.concat([...tour.chunks("CSV")]))).toBe(GRID.replaceAll(" ", ","));
  expect(() => tour.chunks("pdf")).toThrow(/`format` is "pdf"/);
  const board = { width: 100 };
  expect(() => findTour({ board }).tour.chunks("GIF")).toThrow(/too large for GIF/);
  expect(() => checkFormat("GIF", board)).toThrow(/too large for GIF/);
  expect(() => checkFormat("SVG", board)).not.toThrow();
});

test("a checker judges each tour of a text, and refuses its options before any text", () => {
  const text = `a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3\nSecond:\nd3 b2 d1 c3 a2 c1 b3 d2 b1 a3 c2 a1`;
  expect([...tourChecker({ start: "a1", stats: false })(text)]).toMatchObject([
    { index: 1, total: 2, valid: true, stats: null },
    { index: 2, total: 2, valid: false, problem: { step: 1 } },
  ]);
  expect([...tourChecker({ index: 2 })(text)]).toMatchObject([{ index: 2, total: 1, valid: true }]);
  expect(() => [...tourChecker()("Hello")]).toThrow(/No tour was found/);
  expect(() => tourChecker({ board: { width: 4 }, start: "h8" })).toThrow(/off the 4×4 board/);
});
