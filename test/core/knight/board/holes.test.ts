import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import * as holes from "../../../../src/core/knight/board/holes.js";
import { createRandom } from "../../../../src/core/knight/random.js";

test("every view of a board's holes agrees with the list that made them", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 200; trial++) {
    const size = rectangle(1 + (random() % 9), 1 + (random() % 9));
    const all = Array.from({ length: size.width * size.height }, (_, index) => ({
      x: (index % size.width) + 1,
      y: Math.floor(index / size.width) + 1,
    }));
    const given = Array.from({ length: random() % 20 }, () => all[random() % all.length]);
    const expected = all.filter((square) => given.includes(square));
    const half = holes.withHoles(rectangle(size.width, size.height), given.slice(0, 5));
    const board = holes.withHoles(half, given.slice(5));

    expect(holes.holeSquares(board)).toEqual(expected);
    expect(holes.holeSquares(board, 2, 3)).toEqual(expected.slice(2, 5));
    expect(all.filter((square) => holes.isBlocked(board, square))).toEqual(expected);
    const mask = Uint8Array.from(all, (square) => given.includes(square));
    expect(holes.holeMask(board)).toEqual(mask);
    expect(holes.sameBoard(holes.boardOfMask(size, mask), board)).toBe(true);
    expect(holes.sameBoard(half, board)).toBe(new Set(given.slice(0, 5)).size === expected.length);
    const bitmap = holes.bitmapOf(board);
    expect(mask.map((_, index) => (bitmap[index >> 3] >> (index & 7)) & 1)).toEqual(mask);
    expect(holes.boardOfBitmap(size, bitmap, expected.length)).toEqual(board);
  }
});

test("holes keep their places on a board of 10^18 squares, and in a copy sent to a thread", () => {
  const squares = [
    { x: 1e9, y: 5 },
    { x: 1, y: 1e9 },
    { x: 1e9, y: 1e9 },
  ];
  const board = structuredClone(holes.withHoles(rectangle(1e9, 1e9), squares));
  expect(holes.holeSquares(board)).toEqual(squares);
  expect(holes.isBlocked(board, { x: 1e9 - 1, y: 1e9 })).toBe(false);
});
