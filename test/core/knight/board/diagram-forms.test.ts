import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minMoves } from "../../../../src/core/index.js";
import { holeSquares } from "../../../../src/core/knight/board/holes.js";
import { readBoard } from "../../../../src/core/knight/board/read-board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";

function read(input) {
  const board = readBoard(input, DEFAULT_CORE_LIMITS);
  return `${board.width}×${board.height} ${holeSquares(board).map(squareName).join(" ")}`.trim();
}

/** Rows of "is blocked", top row first, with at least one free square. */
const boards = (least) =>
  fc
    .tuple(fc.integer({ min: least, max: 12 }), fc.integer({ min: least, max: 12 }))
    .chain(([width, height]) =>
      fc.array(fc.array(fc.boolean(), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    )
    .filter((rows) => rows.flat().includes(false));

function expected(rows) {
  const blocked = rows.flatMap((row, r) =>
    row.flatMap((b, c) => (b ? [[c + 1, rows.length - r]] : [])),
  );
  return read({ width: rows[0].length, height: rows.length, blocked });
}

describe("a labelled diagram", () => {
  test("is the board that its labels name, from either side and in any frame", () => {
    const style = fc.record({
      symbols: fc.constantFrom(".#", "01", "10", "ox", "-X"),
      between: fc.constantFrom(" ", "  ", " | ", ","),
      ranks: fc.constantFrom("left", "right", "both", "none"),
      files: fc.constantFrom("above", "below", "both", "none"),
      padded: fc.boolean(),
      framed: fc.boolean(),
      fromBlack: fc.boolean(),
    });
    const property = fc.property(boards(3), style, (board, { symbols, between, ...look }) => {
      fc.pre(look.ranks !== "none" || look.files !== "none");
      fc.pre(between !== "," || (!look.framed && ["left", "none"].includes(look.ranks)));
      const turnRanks = look.fromBlack && look.ranks !== "none";
      const turnFiles = look.fromBlack && look.files !== "none";
      const turned = (list, turn) => (turn ? list.toReversed() : list);
      const [open, close] = look.framed ? ["| ", " |"] : ["", ""];
      const rows = board.map((row, r) => {
        const rank = String(board.length - r).padStart(look.padded ? 2 : 0);
        const cells = turned(row, turnFiles).map((b) => symbols[Number(b)]);
        const left = ["left", "both"].includes(look.ranks)
          ? rank + (between === "," ? "," : " ")
          : "";
        const right = ["right", "both"].includes(look.ranks) ? ` ${rank}` : "";
        return left + open + cells.join(between) + close + right;
      });
      const letters = board[0].map((_, c) => "abcdefghijkl"[c]);
      const files = `   ${turned(letters, turnFiles).join(between)}`;
      const rule = look.framed ? ["  +--------+"] : [];
      const diagram = [
        ...(["above", "both"].includes(look.files) ? [files] : []),
        ...rule,
        ...turned(rows, turnRanks),
        ...rule,
        ...(["below", "both"].includes(look.files) ? [files] : []),
      ].join("\n");
      expect(read({ diagram, freeSymbols: symbols[0] }), diagram).toBe(expected(board));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("that chess.js prints is the position's board", () => {
    const fen = "r3k3/8/3p4/8/8/1P6/8/N3K2R w - - 0 1";
    expect(read({ diagram: new Chess(fen).ascii(), freeSymbols: "." })).toBe(read({ fen }));
  });

  test.each([
    ["2 . # .\n1 . . .\n  a b c", undefined, "3×2 b2"],
    ["2 . # .\n1 . . .", ".", "3×2 b2"],
    ["3#..\n2...\n1...\n abc", undefined, "3×3 a3"],
    ["   0  1  2\n0  0  0  1\n1  0  0  0\n2  0  0  0", "0", "3×3 c3"],
    ["  1 2 3 4\n1 # . . .\n2 . . . .", undefined, "4×2 a1"],
    ["+---+---+\n| r |   | 2\n+---+---+\n|   |   | 1\n+---+---+\n  a   b", " ", "2×2 a2"],
    ["┌───┬───┐\n│ . │ # │\n├───┼───┤\n│ . │ . │\n└───┴───┘", undefined, "2×2 b2"],
    ["|   | a | b |\n|---|---|---|\n| 2 | # | . |\n| 1 | . | . |", undefined, "2×2 a2"],
    ["```text\n.#\n..\n```", ".", "2×2 b2"],
  ])("%j with the free symbols %j is %s", (diagram, freeSymbols, board) => {
    expect(read({ diagram, freeSymbols })).toBe(board);
  });

  test.each([
    ["2 0 0\n1 0 0\n0 0 0", "0", "3×3 a2 a3"],
    ["0 1 2\n0 0 0", "0", "3×2 b2 c2"],
    ["1 2 3\n0 3 0\n0 0 0", "0", "3×3 b2 a3 b3 c3"],
    ["1---\n11--\n111-", "1", "4×3 d1 c2 d2 b3 c3 d3"],
    ["o | o\n| | o\no o |", "o", "3×3 c1 a2 b2 b3"],
    ["ab\nba", "a", "2×2 a1 b2"],
    ["+--+\n|..|\n+--+", ".", "4×3 a1 b1 c1 d1 a2 d2 a3 b3 c3 d3"],
    ["..,\n,..\n...", ".", "3×3 a2 c3"],
  ])("is not seen in %j, whose symbols are all squares", (diagram, freeSymbols, board) => {
    expect(read({ diagram, freeSymbols })).toBe(board);
  });
});

test("a matrix is the same board in the notation of any language", () => {
  const each = (rows, write, between) => rows.map(write).join(between);
  const notation = fc.constantFrom(
    (rows) => JSON.stringify(rows),
    (rows) => each(rows, (row) => each(row, (cell) => cell.toExponential(3), " "), "\n"),
    (rows) => each(rows, (row) => each(row, (cell) => cell.toExponential(3), ","), "\n"),
    (rows) => JSON.stringify(rows, null, 2),
    (rows) => JSON.stringify(rows.map((row) => row.map(String))),
    (rows) =>
      JSON.stringify(
        rows.map((row) => row.join("")),
        null,
        1,
      ),
    (rows) => each(rows, (row) => `[${row.join(", ")}]`, "\n"),
    (rows) => `[${each(rows, (row) => `[${row.join(" ")}]`, "\n ")}]`,
    (rows) => `array([${each(rows, (row) => `[${row.join("., ")}.]`, ",\n  ")}], dtype=float32)`,
    (rows) =>
      `int grid[9][9] = {\n${each(rows, (row) => `  {${row.join(", ")}}, // row`, "\n")}\n};`,
    (rows) => `grid = (${each(rows, (row) => `('${row.join("', '")}')`, ", ")})`,
    (rows) => `A = [${each(rows, (row) => row.join(" "), "; ")}];`,
    (rows) => each(rows, (row) => `[${row.join("][")}]`, "\n"),
    (rows) => each(rows, (row) => row.join(","), "\r\n"),
    (rows) => each(rows, (row) => `${row.join("; ")};`, "\n"),
    (rows) => each(rows, (row) => row.join("\t"), "\n"),
    (rows) => each(rows, (row) => row.join(" "), "\n"),
  );
  const property = fc.property(boards(2), notation, fc.boolean(), (board, write, oneIsFree) => {
    const diagram = write(board.map((row) => row.map((b) => Number(b !== oneIsFree))));
    expect(read({ diagram, freeSymbols: oneIsFree ? "1" : "0" }), diagram).toBe(expected(board));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("-1 in a matrix is not the free symbol 1", () => {
  expect(read({ diagram: "[[1, -1], [1, 1]]", freeSymbols: "1" })).toBe("2×2 b2");
  expect(read({ diagram: "1 -1\n1  1", freeSymbols: "1" })).toBe("2×2 b2");
});

test("the commas of a matrix do not stand in a knight's way", () => {
  const board = { diagram: "[[0,0,0,0],\n [0,0,1,0],\n [0,0,0,0]]\n", freeSymbols: "0" };
  expect(minMoves({ board, from: [1, 1], to: [3, 1] })).toBe(2);
});

test.each([
  '8/8/3p4/8/8/1P6/8/N7 w - - bm Nc2; id "own.1";',
  "8/8/3p4/8/8/1P6/8/N7 w - - 0 1 ;D1 4 ;D2 8",
  "8/8/3p4/8/8/1P6/8/N7 w - -;",
  "8 / 8 / 3p4 / 8 / 8 / 1P6 / 8 / N7 w - - 0 1",
  '"8/8/3p4/8/8/1P6/8/N7 w - - 0 1"',
  '[FEN "8/8/3p4/8/8/1P6/8/N7 w - - 0 1"]',
  '[Event "Study"]\r\n[SetUp "1"]\r\n[FEN "8/8/3p4/8/8/1P6/8/N7 w - - 0 1"]\r\n\r\n*',
])("%j is a chess position", (fen) => {
  expect(read({ fen })).toBe("8×8 a1 b3 d6");
});

test.each([
  [
    { diagram: "5 . .\n4 . .\n2 . .\n1 . .", freeSymbols: "." },
    "The ranks of `diagram` are labelled [5, 4, 2, 1], from line 1 on: give each row a label, from 4 down to 1, or leave the labels out.",
  ],
  [
    { diagram: "2 . .\n1 . .\n  a b c" },
    '`diagram` has labels for 3 files but 2 columns of squares: label each column once, space all rows alike, and mark blocked squares with "#".',
  ],
  [
    { diagram: "a b\n. .\nb a" },
    "Lines 1 and 3 of `diagram` label the files differently: make them agree, or leave one out.",
  ],
  [
    { diagram: "3 . .\n2 . x\n1 . ." },
    '"x" at line 2, column 5 of `diagram` is not known: use "." for a free square and "#" for a blocked one, or list the free symbols in `freeSymbols`.',
  ],
  [
    { diagram: "[[0, 1], [0, 0]]" },
    '"0" at row 1, cell 1 of `diagram` is not known: use "." for a free square and "#" for a blocked one, or list the free symbols in `freeSymbols`.',
  ],
  [
    { diagram: "[[0, 1],\n [0]]", freeSymbols: "0" },
    "Row 2 of `diagram`, on line 2, has 1 square where row 1 has 2: give every row as many.",
  ],
  [
    { diagram: "[[True, False]]", freeSymbols: "T" },
    '"True" on line 1 of `diagram` is not a square: write one symbol for each, such as 0 or 1, and nothing else.',
  ],
  [
    { diagram: "[[0, 1],\n [0, 0", freeSymbols: "0" },
    'Line 2 of `diagram`, "[0, 0", does not close the matrix: give the whole matrix and nothing else.',
  ],
  [
    { fen: "8/8/8/8/8/8/8/8 w - - a;\n8/8/8/8/8/8/8/7N w - - a;" },
    '"8/8/8/8/8/8/8/8 w - - a;\\n8/8/8/8/8/8/8/7N w - - a;" in `fen` has 2 positions: give one.',
  ],
])("%j is refused, saying where", (input, message) => {
  expect(() => read(input)).toThrow(message);
});
