import { expect, test } from "vitest";
import { allTours, nextMoves, Refusal } from "../../../src/core/index.js";
import { rectangle } from "../../../src/core/knight/board/board.js";
import { everyTour } from "../../support/brute-force.js";

test("allTours yields brute force's tours, and searches only as far as it is read", () => {
  const tours = [...allTours({ board: { width: 5 }, start: "c3" })];
  expect(tours.map((tour) => [...tour.squares()].map(({ x, y }) => ({ x, y })))).toEqual(
    everyTour({ board: rectangle(5, 5), start: { x: 3, y: 3 } }),
  );
  const [first, second] = allTours({ closed: true });
  expect([first.start.name, first.closed, second.formula === first.formula]).toEqual([
    "a8",
    true,
    false,
  ]);
  expect([...allTours({ board: { width: 4 } })]).toEqual([]);
});

test("a list that runs out of time throws, and does not end as if it were whole", () => {
  const tours = allTours({ board: { width: 100 }, closed: true, timeLimitSeconds: 1e-6 });
  expect(() => [...tours]).toThrow(/After 0 tours, the search reached its time limit/);
});

test("nextMoves names its squares", () => {
  expect(nextMoves({ prefix: ["a1"], closed: true })).toEqual([
    { square: { x: 2, y: 3, name: "b3" }, outcome: "FOUND", reason: null },
    { square: { x: 3, y: 2, name: "c2" }, outcome: "FOUND", reason: null },
  ]);
});

test("a field that would be ignored is refused at the call", () => {
  expect(() => allTours({ symmetry: "HALF_TURN" })).toThrow(/no field "symmetry"/);
  expect(() => allTours({ start: "j9" })).toThrow(Refusal);
  expect(() => nextMoves({ start: "a1" })).toThrow(/no field "start"/);
});
