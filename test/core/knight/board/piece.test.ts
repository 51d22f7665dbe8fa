import { expect, test } from "vitest";
import { rectangle } from "../../../../src/core/knight/board/board.js";
import { colouringOf, hasFirstColour } from "../../../../src/core/knight/board/colouring.js";
import { MOVE_COUNT, moveTable } from "../../../../src/core/knight/board/move-table.js";
import { afterMove, aPiece, KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { readPiece } from "../../../../src/core/knight/board/read-piece.js";
import { offsetsOf as verifiersOffsets } from "../../../../src/core/knight/verify/offsets.js";
import { movesOf, SMALL_PIECES } from "../../../support/pieces.js";

const offsetsOf = ({ moves, dx, dy }) => moves.map((move) => [dx[move], dy[move]]);

test("the knight has the digits of the released formulas", () => {
  expect(offsetsOf(KNIGHT).join(" ")).toBe("1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2");
});

test("a piece with four moves leaves four digits unused", () => {
  expect(readPiece("wazir").moves).toEqual([0, 1, 4, 5]);
  expect(offsetsOf(readPiece("king")).join(" ")).toBe("0,1 1,1 1,0 1,-1 0,-1 -1,-1 -1,0 -1,1");
});

test("each piece has every turn and mirror image of its leaps, once", () => {
  for (const leaps of SMALL_PIECES) {
    const piece = readPiece(leaps);
    expect(offsetsOf(piece).map(String).sort()).toEqual(movesOf(leaps).map(String).sort());
    expect(verifiersOffsets(piece.leaps)).toEqual({ across: [...piece.dx], up: [...piece.dy] });
    expect(readPiece(piece.id)).toEqual(piece);
  }
});

test("the table of moves counts the leaps that stay on the board", () => {
  for (const leaps of SMALL_PIECES) {
    const { legal } = moveTable(rectangle(3, 7, readPiece(leaps)));
    const fitting = movesOf(leaps).map(
      ([dx, dy]) => Math.max(3 - Math.abs(dx), 0) * (7 - Math.abs(dy)),
    );
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    expect(sum(Array.from(legal, (moves) => MOVE_COUNT[moves]))).toBe(sum(fitting));
  }
});

test("a piece has a colouring exactly when no odd walk brings it home", () => {
  for (const leaps of SMALL_PIECES) {
    const depths = new Map([["1,1", 0]]);
    let hasOddLoop = false;
    for (const [key, depth] of depths) {
      const [x, y] = key.split(",").map(Number);
      for (const [dx, dy] of depth < 12 ? movesOf(leaps) : []) {
        const next = `${x + dx},${y + dy}`;
        if (!depths.has(next)) depths.set(next, depth + 1);
        hasOddLoop ||= depths.get(next) === depth;
      }
    }
    const piece = readPiece(leaps);
    const colouring = colouringOf(piece);
    expect(colouring === null, piece.id).toBe(hasOddLoop);
    for (let i = 0; colouring && i < 64; i++) {
      const square = { x: 5 + (i % 8), y: 5 + (i >> 3) };
      const colours = piece.moves.map((move) =>
        hasFirstColour(colouring, afterMove(piece, square, move)),
      );
      expect(colours).not.toContain(hasFirstColour(colouring, square));
    }
  }
});

test.each([
  [" ZEBRA ", "a zebra"],
  [[3, 2], "a zebra"],
  ["(2, 3)", "a zebra"],
  [[[4, 3]], "an antelope"],
  ["2,1+1,2", "a knight"],
  ["1,1 0,1", "a king"],
  ["[[2, 2], [3, 0]]", "a (0, 3) and (2, 2) leaper"],
  ["8,9", "an (8, 9) leaper"],
])("%j is %s", (input, words) => {
  expect(aPiece(readPiece(input))).toBe(words);
});

test.each([
  ["rook", /^`piece` is "rook": use knight, camel, .* or wazir, one leap such as/],
  ["constructor", /use knight/],
  ["1,2,3", /use knight/],
  ["1.5,2", /use knight/],
  [[], /use knight/],
  [[1, 2.5], /use knight/],
  [[0, 0], /a leap of \[0, 0\] goes nowhere/],
  [[-1, 2], /leave out the minus/],
  [[1, 101], /use leaps of at most 100 squares/],
  ["1,2+0,1", /which has 12 moves, and a piece may have 8/],
])("%j is refused", (input, message) => {
  expect(() => readPiece(input)).toThrow(message);
});
