import { expect, test } from "vitest";
import { useServer } from "../support/server.js";

const api = useServer({ MAX_REQUEST_WORK: "3000000" });

/** Squares on one line of knight's moves from [0, 0], the farthest first. */
const line = (length) => Array.from({ length }, (_, i) => [2 * (length - i), length - i]);
const along = (targets, fields, more = "") =>
  `{ shortestVisit(board: {infinite: true}, from: [0, 0], targets: ${JSON.stringify(targets)} ${more}) { ${fields} } }`;

test("a visit has its moves, its order and its squares", async () => {
  expect(await api.get(along(line(14), "moves order { y } squares(fromStep: 14) { x }"))).toEqual({
    moves: 14,
    order: Array.from({ length: 14 }, (_, i) => ({ y: i + 1 })),
    squares: [{ x: 26 }, { x: 28 }],
  });
});

test.each([
  ['board: {piece: "wazir"}, targets: ["b2", "a2"]', "a1 a2 b2"],
  ["targets: []", "a1"],
])("the squares of a visit with %s are %s", async (args, names) => {
  const { squares } = await api.get(`{ shortestVisit(from: "a1", ${args}) { squares { name } } }`);
  expect(squares.map(({ name }) => name).join(" ")).toBe(names);
});

test("a blocked target has no route", async () => {
  const query = '{ shortestVisit(board: {blocked: "b3"}, from: "a1", targets: "b3") { moves } }';
  expect(await api.get(query)).toBeNull();
});

test("a total past 2^31 is exact, and its last square can be read", async () => {
  const there = [1e9, 5e8];
  const targets = [there, [0, 0], there, [0, 0], there];
  const query = along(targets, "moves squares(fromStep: 2500000001) { x y }", "inOrder: true");
  expect(await api.get(query)).toEqual({ moves: 2.5e9, squares: [{ x: 1e9, y: 5e8 }] });
});

test("the search for an order pays for its work", async () => {
  expect(await api.refusal(along(line(20), "moves"))).toMatch(/^LIMIT_EXCEEDED.*MAX_REQUEST_WORK/);
});
