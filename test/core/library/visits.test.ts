import { expect, test } from "vitest";
import { shortestVisit, walkShortestVisit } from "../../../src/core/index.js";

const names = (squares) => squares.map(({ name }) => name).join(" ");
const input = { from: "a1", targets: ["c5", [2, 3]] };

test("shortestVisit gives the order, and any part of the route", () => {
  const { moves, order, squares } = shortestVisit({ ...input, fromStep: 2, limit: 1 });
  expect([moves, names(order), names(squares)]).toEqual([2, "b3 c5", "b3"]);
  expect(shortestVisit({ ...input, board: { blocked: ["c5"] } })).toBeNull();
});

test("walkShortestVisit gives the same route in batches", () => {
  const walk = walkShortestVisit(input);
  expect(shortestVisit(input).squares).toMatchObject([...walk.batches()].flat());
  expect(walk.size).toEqual({ width: 8, height: 8 });
});

test("targets that are missing or no list are refused", () => {
  for (const targets of [undefined, "b3"]) {
    expect(() => shortestVisit({ from: "a1", targets })).toThrow(
      /`targets` is .*a list of squares/,
    );
  }
});
