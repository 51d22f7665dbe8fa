import fc from "fast-check";
import { expect, test } from "vitest";
import { minMoves } from "../../../../src/core/index.js";
import { holeSquares } from "../../../../src/core/knight/board/holes.js";
import { readBoard } from "../../../../src/core/knight/board/read-board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";

function read(diagram, freeSymbols) {
  try {
    const board = readBoard({ diagram, freeSymbols }, DEFAULT_CORE_LIMITS);
    return `${board.width}×${board.height} ${holeSquares(board).map(squareName).join(" ")}`.trim();
  } catch (error) {
    return error.message;
  }
}

const REMEDY =
  'leave out any caption or size, write one symbol for each square, space all rows alike, and fill gaps with "#".';

test("a caption above or below any picture or matrix is passed over, or its line is named", () => {
  const boards = fc
    .tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 3, max: 12 }))
    .chain(([width, height]) =>
      fc.array(fc.array(fc.nat(1), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    )
    .filter((rows) => rows[0].includes(0) && rows[0].includes(1));
  const style = fc.record({
    symbols: fc.constantFrom(".#", "01", "10", "ox", "-X", "⬜⬛"),
    between: fc.constantFrom("", " ", "   ", ",", "\t"),
    caption: fc.constantFrom(
      ...[
        "3 10",
        "10 10",
        "1000 1000",
        "8 8",
        "12",
        "8x8",
        "n = 5",
        "Level 1",
        "Fig. 2",
        "# my maze",
      ],
      ...["Maze", "Puzzle", "Input:", "board: [", "Уровень", "棋盘", '"""', "-- 3 --"],
    ),
    isAbove: fc.boolean(),
    gap: fc.constantFrom("\n", "\n\n"),
  });
  const property = fc.property(boards, style, (rows, { symbols, between, caption, ...place }) => {
    const clean = rows.map((row) => row.map((cell) => symbols[cell]).join(between)).join("\n");
    const diagram = (place.isAbove ? [caption, clean] : [clean, caption]).join(place.gap);
    const last = diagram.split("\n").length;
    const result = read(diagram, symbols[0]);
    if (result === read(clean, symbols[0])) return;
    const lines = place.isAbove ? "1" : `(${rows.length + 1}|${last})`;
    expect(result, diagram).toMatch(new RegExp(`(^Line|on line) ${lines}\\b`));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a key before a matrix is passed over", () => {
  const diagram =
    "board: [\n  ['.', '.', '.', '#'],\n  ['.', '.', '#', '.'],\n  ['N', '.', '.', '.']\n],\n";
  expect(read(diagram, "N.")).toBe("4×3 c2 d3");
  expect(minMoves({ board: { diagram, freeSymbols: "N." }, from: "a1", to: "b3" })).toBe(1);
  expect(read('{"board": [[0, 1], [0, 0]]}', "0")).toBe("2×2 b2");
});

test.each([
  [
    `2 10\n${"0 0 0 0 0 0 0 0 0 0\n".repeat(2)}`,
    "0",
    `Line 1 of \`diagram\` has 3 squares where line 2 has 10: ${REMEDY}`,
  ],
  [
    "0 0 0\n0 0 0\n2 10",
    "0",
    `Line 3 of \`diagram\` has a gap, or does not line up with the others: ${REMEDY}`,
  ],
  ["3,3,\n0,0,0\n0,1,0\n0,0,0", "0", `Line 1 of \`diagram\` has an empty cell: ${REMEDY}`],
  [
    "Maze\n....\n.#..",
    ".",
    'Line 1 of `diagram` looks like a caption, as "M" and "a" never stand next to a free square: leave it out, or mark its blocked squares with "#".',
  ],
  [
    "3 . .\n2 . #\n1 . .\n  a b\nWhite to move",
    ".",
    'Line 5 of `diagram`, "White to move", has no rank as the other rows do: leave out any caption, and label each row or none.',
  ],
  [
    ".....\n..#..\n-----",
    ".",
    'Line 3 of `diagram` looks like a border drawn with "-": leave it out, or write "#" if it is a row of blocked squares.',
  ],
  [
    "1 . .\n. 5 .\n. . 9",
    ".",
    'Line 2 of `diagram` has "5", which looks like a caption or a clue number: leave out a caption, add a clue to `freeSymbols`, or write "#" for a blocked square.',
  ],
])("%j is refused, naming the line", (diagram, freeSymbols, message) => {
  expect(read(diagram, freeSymbols)).toBe(message);
});

test.each([
  [" 1  .  .\n . 12  .\n .  .  .", ".", 2],
  [" 1  .  .\n . 12  .\n .  .  .", ".0123456789", 2],
  ["0 0 0\n0 0 0\n0 10 0", "0", 3],
  ["01 .. ..\n.. 12 ..\n.. .. ..", ".", 1],
  ["1,.,.\n.,12,.\n.,.,.", ".", 2],
  ["[[1, 0], [0, 12]]", "0", 1],
  ["1 0 0\n0 0 0\n0 3 0", "0", 3],
  ["[[1, 0], [0, 4]]", "0", 1],
  ["#..\n.7.\n..1", ".", 2],
  ["1,,\n,5,\n,,9", " ", 2],
])("the clue numbers in %j are not read as a picture", (diagram, freeSymbols, line) => {
  expect(read(diagram, freeSymbols)).toMatch(new RegExp(`(^Line|on line) ${line} of`));
});

test.each([
  ["rnbq\npppp\n....\nRNBQ", ".", "4×4 a1 b1 c1 d1 a3 b3 c3 d3 a4 b4 c4 d4"],
  ["XXX\nX.\n..X", ".", "3×3 c1 a2 c2 a3 b3 c3"],
  ["###\n.$\n*.@", ".", "3×3 a1 c1 b2 c2 a3 b3 c3"],
  ["  1\n 11\n111", "1", "3×3 a2 a3 b3"],
  ["0   1   0\n0   0   0", "0", "3×2 b2"],
  ["x,,o\no,o,o", "o", "3×2 a2 b2"],
  [" 000\n10000\n00 00", "01", "5×3 c1 a3 e3"],
  [" 000\n00100\n00 00", "0", "5×3 c1 c2 a3 e3"],
  ["1 . .\n. 5 .\n. # 9", ".159", "3×3 b1"],
  ["1 1 0\n0 3 0", "0", "3×2 b1 a2 b2"],
  ["----\n-00-", "0", "4×2 a1 d1 a2 b2 c2 d2"],
  ["----\n|..|", ".", "4×2 a1 d1 a2 b2 c2 d2"],
  ["[[-1, -1], [0, 0]]", "0", "2×2 a2 b2"],
])("%j holds only squares", (diagram, freeSymbols, board) => {
  expect(read(diagram, freeSymbols)).toBe(board);
});
