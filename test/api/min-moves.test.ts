import { expect, test } from "vitest";
import { useServer } from "../support/server.js";

const api = useServer();

test("30×30 from corner to corner takes 20 moves", async () => {
  expect(await api.get("{ minMoves(board: {width: 30}, from: [1, 1], to: [30, 30]) }")).toBe(20);
});

test.each([
  ['{ minMoves(from: "a1", to: " H8 ") }', {}],
  ["{ minMoves(from: [1, 1], to: [8, 8]) }", {}],
  ["{ minMoves(from: {x: 1, y: 1}, to: {y: 8, x: 8}) }", {}],
  ['query ($to: SquareInput!) { minMoves(from: "a1", to: $to) }', { to: "h8" }],
  ['query ($to: SquareInput!) { minMoves(from: "a1", to: $to) }', { to: [8, 8] }],
  [
    'query ($to: SquareInput!) { minMoves(from: "a1", to: $to) }',
    { to: { x: 8, y: 8, name: "h8" } },
  ],
  ['query ($x: Int!, $y: Int!) { minMoves(from: "a1", to: {x: $x, y: $y}) }', { x: 8, y: 8 }],
  ['query ($x: Int!, $y: Int = 8) { minMoves(from: "a1", to: [$x, $y]) }', { x: 8 }],
  ["query ($a: String!, $b: [Int!]!) { minMoves(from: $a, to: $b) }", { a: "a1", b: [8, 8] }],
  ['{ minMoves(board: null, from: "a1", to: "h8") }', {}],
  ['{ minMoves(board: {width: 8, height: null, infinite: false}, from: "a1", to: "h8") }', {}],
])("%s with %j is 6, over HTTP and WebSocket", async (query, variables) => {
  expect(await api.get(query, variables)).toBe(6);
  expect(await api.subscribe(query, variables).done).toEqual({ events: [6], errors: [] });
});

test("the largest boards answer, and the infinite one takes negative coordinates", async () => {
  // Along a diagonal two moves gain (3, 3), and along a row they gain (4, 0).
  const { data } = await api.request(`{
    diagonal: minMoves(board: {width: 1000000000}, from: [1, 1], to: [1000000000, 1000000000])
    row: minMoves(board: {infinite: true}, from: [-1000000000, 0], to: [1000000000, 0])
    lettered: minMoves(board: {width: 30}, from: "a1", to: "ad30")
    none: minMoves(board: {width: 3}, from: "a1", to: "b2")
  }`);
  expect(data).toEqual({ diagonal: 666666666, row: 1000000000, lettered: 20, none: null });
});

test.each([
  [
    'from: "a1", to: "j9"',
    'BAD_USER_INPUT: Square "j9" in `to` is off the 8×8 board: columns run from a to h and rows from 1 to 8.',
  ],
  [
    'from: [0, 0], to: "a1"',
    "BAD_USER_INPUT: Square [0, 0] in `from` is off the 8×8 board: columns run from 1 to 8 and rows from 1 to 8.",
  ],
  [
    'from: [1.5, 2], to: "a1"',
    'BAD_USER_INPUT: [1.5, 2] in `from` is not a square: write "e4", [5, 4] or {x: 5, y: 4}, with whole numbers.',
  ],
  [
    'board: {width: 0}, from: "a1", to: "a1"',
    "BAD_USER_INPUT: The board's width is 0: use a whole number from 1 to 1,000,000,000.",
  ],
  [
    'board: {width: 8, height: 1000000001}, from: "a1", to: "a1"',
    "LIMIT_EXCEEDED: The board's height is 1000000001: use a whole number from 1 to 1,000,000,000.",
  ],
  [
    'board: {height: 5}, from: "a1", to: "a1"',
    "BAD_USER_INPUT: The board has `height: 5` but no `width`: give both or neither.",
  ],
  [
    'board: {infinite: true}, from: [0, -1000000001], to: "a1"',
    "LIMIT_EXCEEDED: Square [0, -1000000001] in `from` is too far out: coordinates run from -1,000,000,000 to 1,000,000,000.",
  ],
])("minMoves(%s) is refused with the value and the remedy", async (args, message) => {
  expect(await api.refusal(`{ minMoves(${args}) }`)).toBe(message);
});

test("a refused field leaves the rest of the reply, and carries no stack trace", async () => {
  const reply = await api.request(
    '{ bad: minMoves(from: "?", to: "a1") good: minMoves(from: "a1", to: "b3") }',
  );
  expect(reply.data).toEqual({ bad: null, good: 1 });
  expect(reply.errors).toHaveLength(1);
  expect(reply.errors[0].path).toEqual(["bad"]);
  expect(reply.errors[0].extensions).toEqual({ code: "BAD_USER_INPUT" });
});
