import { expect, test } from "vitest";
import * as library from "../../../src/core/index.js";

const { checkTour, findTour, loadTour } = library;

test.each([
  [{}],
  [{ width: 12, blocked: ["a1", "b1"] }],
  [{ diagram: "...\n.#.\n..." }],
  [{ width: 1e9, height: 1e6 }],
])("a tour of %j comes back from its JSON and from a copy", (board) => {
  const result = findTour({ board });
  const { tour } = result;
  for (const source of [tour.json(), JSON.parse(tour.json()), structuredClone(result).tour, tour]) {
    const loaded = loadTour(source);
    expect(loaded).toEqual(tour);
    expect(loaded.squareAt(7)).toEqual(tour.squareAt(7));
  }
});

test("every other result is the same after structuredClone", () => {
  const journey = { from: "a1", to: "h8" };
  const results = [
    library.shortestPath(journey),
    library.distanceMap({ from: "a1" }),
    library.countTours({ board: { width: 5 } }),
    findTour({ board: { width: 4 } }),
    checkTour({ text: "a1 b3 b4", board: { width: 8 } }),
  ];
  expect(structuredClone(results)).toStrictEqual(results);
});

test("checkTour gives the board, and names the first problem", () => {
  expect(checkTour({ text: "1 4 7\n6 # 2\n3 8 5" })).toMatchObject({
    valid: true,
    closed: true,
    board: { width: 3, height: 3, blockedCount: 1 },
    problem: null,
  });
  expect(checkTour({ text: "a1 b3 b4", board: { width: 8 } })).toMatchObject({
    valid: false,
    problem: { step: 3, square: { x: 2, y: 4, name: "b4" } },
  });
  expect(() => checkTour({})).toThrow("`text` is undefined: use a string.");
});

test("loadTour takes any written form, and refuses what is not a tour", () => {
  const result = findTour();
  const { tour } = result;
  expect([...loadTour(tour.text()).squares()]).toEqual([...tour.squares()]);
  expect(() => loadTour({ ...tour, board: { width: 9 } })).toThrow("This is not a tour.");
  expect(() => loadTour({ ...JSON.parse(tour.json()), version: 99 })).toThrow(/"version".* is 99/);
  expect(() => loadTour(result)).toThrow("or the `tour` of a result.");
});

test("a tour's SVG is a figure, up to the format's limit", () => {
  expect(findTour({ closed: true }).tour.svg()).toMatch(/^<svg.*Closed knight’s tour of the 8×8/s);
  expect(() => findTour({ board: { width: 501 } }).tour.svg()).toThrow("too large for SVG");
});
