import { expect, test } from "vitest";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import {
  legalBeginning,
  legalSquares,
  routeThrough,
} from "../../../../src/core/knight/route/play.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";

const BOARD = { width: 8, height: 8, piece: KNIGHT };
const squares = (text) =>
  (text.match(/\w\d/g) ?? []).map(([x, y]) => ({ x: x.charCodeAt(0) - 96, y: Number(y) }));

test("a chessboard has 336 legal moves in all", () => {
  const every = Array.from({ length: 64 }, (_, i) => ({ x: (i % 8) + 1, y: (i >> 3) + 1 }));
  expect(every.flatMap((square) => legalSquares(BOARD, [], [square]))).toHaveLength(336);
});

test("holes and played squares are not offered, and nothing is before the first move", () => {
  expect(legalSquares(BOARD, squares("a5 c5 d4 d2"), squares("a1 b3"))).toEqual(squares("c1"));
  expect(legalSquares(BOARD, [], [])).toEqual([]);
});

test.each([
  ["is kept whole when every move is legal", "a1 b3 d4", "a1 b3 d4"],
  ["is cut at a move that no knight makes", "a1 b3 b4 d5", "a1 b3"],
  ["is cut at a second visit", "a1 b3 a1 c2", "a1 b3"],
  ["is cut at a hole", "a1 c2 e3", "a1"],
  ["is cut where it leaves the board", "g7 i8", "g7"],
  ["cannot begin on a hole", "c2 a1", ""],
])("a game %s", (_, given, kept) => {
  expect(legalBeginning(BOARD, squares("c2"), squares(given))).toEqual(squares(kept));
});

test.each(["e4", "a1 b3 d4 c2 e1"])("the route through %s visits those squares", (text) => {
  expect(squaresFrom(routeThrough(KNIGHT, squares(text)), 1, 10)).toEqual(squares(text));
});
