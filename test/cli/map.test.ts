import { expect, test } from "vitest";
import { minMoves } from "../../src/core/index.js";
import { onTerminal, run } from "./support.js";

// The free squares of 3×3 but its centre are one ring: a1 b3 c1 a2 c3 b1 a3 c2.
const RING = "map a1 --size 3 --blocked c3";
const GRID = "3 | 2 1 #\n2 | 3 . 1\n1 | 0 3 2\n  +------\n    a b c\n";

test("the grid, CSV and JSON each tell a hole from a square with no route", () => {
  expect(run(RING)).toEqual({ code: 0, stdout: GRID, stderr: "" });
  expect(run(`${RING} --csv`).stdout).toBe(",a,b,c\n3,2,1,#\n2,3,,1\n1,0,3,2\n");
  expect(JSON.parse(run(`${RING} --json --window c3:b2`).stdout)).toEqual({
    window: { x: 2, y: 2, width: 2, height: 2 },
    moves: [
      [1, null],
      [null, 1],
    ],
    holes: [{ x: 3, y: 3 }],
  });
});

test("a terminal also gets the meaning of the marks", () => {
  expect(onTerminal(RING).stdout.replaceAll("\r", "")).toBe(
    `${GRID}Each number is the fewest moves to its square. A "#" is blocked. A "." is free, but no route leads to it.\n`,
  );
});

test("a window of the infinite board has numbered columns", () => {
  expect(run("map 0,0 --infinite --blocked -1,0 --window -1,-1:1,0").stdout).toBe(
    " 0 |  #  0  3\n-1 |  2  3  2\n   +---------\n     -1  0  1\n",
  );
});

test("in a position, a piece that can be taken has its number, and any other is blocked", () => {
  // The pawn on c6 defends the one on d5.
  const board = { fen: "8/8/2p5/3p4/8/8/8/N7", avoidAttacksBy: "BLACK" };
  const to = (square) => minMoves({ board, from: "a1", to: square });
  expect(
    run(`map a1 --fen ${board.fen} --avoid-attacks-by black --window c5:d6 --csv`).stdout,
  ).toBe(`,c,d\n6,${to("c6")},${to("d6")}\n5,${to("c5")},#\n`);
});

test.each([
  ["0,0 --infinite", "An infinite board needs a --window, such as -4,-4:4,4."],
  ["a1 -s 1e6", "pass a --window of at most 4,000,000 squares, such as 1,1:8,8."],
  ["a1 --window g7:i9", "The window 7,7:9,9 reaches off the 8×8 board"],
  ["a1 --window a1", "Write two opposite corners, as a1:h8"],
])("map %s is refused in the command's words", (args, words) => {
  expect(run(`map ${args}`)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
