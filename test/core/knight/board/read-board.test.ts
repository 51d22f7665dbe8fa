import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holeSquares } from "../../../../src/core/knight/board/holes.js";
import { readBoard } from "../../../../src/core/knight/board/read-board.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";

function read(input, from, to) {
  const board = readBoard(input, DEFAULT_CORE_LIMITS, [from, "from"], [to, "to"]);
  const names = holeSquares(board).map(squareName);
  return `${board.width}×${board.height} ${names.join(" ")}`.trim();
}

function refusal(input) {
  try {
    return read(input);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

test("blocked squares may be written any way, repeated, and added to any finite shape", () => {
  expect(read({ blocked: ["e4", [1, 1], { x: 5, y: 4 }] })).toBe("8×8 a1 e4");
  expect(read({ diagram: "#.\n..", blocked: ["b1", "a2"] })).toBe("2×2 b1 a2");
  expect(read({ fen: "8/8/8/8/8/8/8/7R", blocked: ["c3"] })).toBe("8×8 h1 c3");
  expect(read({ width: 1e9, blocked: [] })).toBe("1000000000×1000000000");
});

describe("a diagram", () => {
  test("lists the top row first, and knight markers are free", () => {
    expect(read({ diagram: "#K.\nSN#" })).toBe("3×2 c1 a2");
  });

  test("gives the same board however it is spaced, indented and saved", () => {
    const rows = fc
      .integer({ min: 1, max: 6 })
      .chain((n) =>
        fc.array(fc.array(fc.boolean(), { minLength: n, maxLength: n }), { minLength: 1 }),
      );
    const style = fc.record({
      between: fc.constantFrom("", " ", "  ", "\t"),
      indent: fc.constantFrom("", " ", "    ", "\t"),
      trailing: fc.constantFrom("", "  "),
      newline: fc.constantFrom("\n", "\r\n", "\r"),
      around: fc.constantFrom("", "\n", "\r\n  \r\n"),
      mark: fc.constantFrom("", "\ufeff"),
    });
    const property = fc.property(rows, style, (cells, { between, indent, trailing, ...file }) => {
      const lines = cells.map(
        (row) => indent + row.map((b) => (b ? "#" : ".")).join(between) + trailing,
      );
      const diagram = file.mark + file.around + lines.join(file.newline) + file.around;
      const blocked = cells.flatMap((row, r) =>
        row.flatMap((b, c) => (b ? [[c + 1, cells.length - r]] : [])),
      );
      expect(read({ diagram })).toBe(
        read({ width: cells[0].length, height: cells.length, blocked }),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([
    ["0 0 0\n0   0\n0 0 0", "0", "3×3 b2"],
    ["  xxx\n  x\n   x.", "x", "3×3 a1 c1 b2 c2"],
    ["0  0  0\n0     0", "0", "3×2 b1"],
    ["#.\n##", "#", "2×2 b2"],
    ["1\n\n1", "1", "1×3 a2"],
    ["# #\n   ", " ", "3×2 a2 c2"],
    ["🟩⬛️\n⬜️🟩", "🟩⬜", "2×2 b2"],
  ])("%j with the free symbols %j is %s", (diagram, freeSymbols, expected) => {
    expect(read({ diagram, freeSymbols })).toBe(expected);
  });
});

describe("a chess position", () => {
  test("blocks its pieces, but for those on the request's ends", () => {
    const fen = "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1";
    expect(read({ fen })).toBe("8×8 b1 e1 e8");
    expect(read({ fen }, "b1", "e8")).toBe("8×8 e1");
  });

  test("blocks what a side attacks once the knight has left, but not the square started on", () => {
    // The rook sees through a3 once the knight has left it, and is stopped by the pawn on b1.
    const fen = "8/8/8/8/8/N7/8/rP6";
    expect(read({ fen, avoidAttacksBy: "BLACK" }, "a3")).toBe("8×8 a1 b1 a2 a4 a5 a6 a7 a8");
    expect(read({ fen, avoidAttacksBy: "BLACK" }, "a3", "a1")).toBe("8×8 b1 a2 a4 a5 a6 a7 a8");
    expect(read({ fen, avoidAttacksBy: "WHITE" }, "a3")).toBe("8×8 a1 b1 a2 c2");
  });
});

test.each([
  [
    { blocked: [5, 4] },
    "`blocked` is [5, 4], a list of numbers: it takes a list of squares, so write [[5, 4]].",
  ],
  [
    { blocked: ["a1", "i1"] },
    'Square "i1" in `blocked[1]` is off the 8×8 board: columns run from a to h and rows from 1 to 8.',
  ],
  [
    { width: 5, diagram: "." },
    'The board has `width: 5` and `diagram: "."`: its shape comes from only one of them.',
  ],
  [
    { freeSymbols: "0" },
    'The board has `freeSymbols: "0"` but no `diagram`: give both or neither.',
  ],
  [{ diagram: " \n" }, '`diagram` is blank: draw one row a line, with "." free and "#" blocked.'],
  [
    { diagram: "\n . .\n . x" },
    '"x" at line 3, column 4 of `diagram` is not known: use "." for a free square and "#" for a blocked one, or list the free symbols in `freeSymbols`.',
  ],
  [
    { diagram: "...\n..\n..." },
    'Line 2 of `diagram` has 2 squares where line 1 has 3: space all rows alike and mark blocked squares with "#", or give `freeSymbols` to have gaps count as blocked.',
  ],
  [
    { diagram: "..\n .." },
    'Line 2 of `diagram` has a gap, or does not line up with the others: space all rows alike and mark blocked squares with "#", or give `freeSymbols` to have gaps count as blocked.',
  ],
  [{ blocked: ["e4,d5"] }, '`blocked` is "e4,d5": write a list of squares, such as ["e4", "d6"].'],
  [
    { diagram: "00", freeSymbols: "O" },
    'No symbol of `freeSymbols`, "O", is in the diagram "00": list those that mark its free squares.',
  ],
  [
    { diagram: "0", freeSymbols: "0, S" },
    '`freeSymbols` is "0, S": write the symbols with nothing between them, and put a space first if it too is free.',
  ],
  [{ fen: "8/8" }, '"8/8" in `fen` has 2 ranks: write 8, separated by "/".'],
  [
    { fen: "8/8/8/8/8/4p4/8/8" },
    '"8/8/8/8/8/4p4/8/8" in `fen` has 9 squares in rank 3, "4p4": each rank needs 8.',
  ],
  [
    { fen: "7x/8/8/8/8/8/8/8" },
    '"7x/8/8/8/8/8/8/8" in `fen` has "x" in rank 8: use PNBRQK, pnbrqk and the digits 1 to 8.',
  ],
  [
    { fen: "kk6/8/8/8/8/8/8/8" },
    '"kk6/8/8/8/8/8/8/8" in `fen` has the king "k" twice: a side may have one or none.',
  ],
  [
    { fen: "8/8/8/8/8/8/8/8 white" },
    '"8/8/8/8/8/8/8/8 white" in `fen` has "white" as its side to move: write "w" or "b".',
  ],
])("%j is refused, saying where", (input, message) => {
  expect(refusal(input)).toBe(`BAD_USER_INPUT: ${message}`);
});

test("a large board with too many holes is refused, also when a small diagram spans it", () => {
  const blocked = Array.from({ length: 1001 }, (_, i) => [i + 1, 7]);
  expect(refusal({ width: 2001, blocked })).toBe(
    "LIMIT_EXCEEDED: The 2001×2001 board has 4,004,001 squares, of which 1,001 are blocked. A board of more than 4,000,000 may have 1,000 such squares at most: use fewer, or a smaller board.",
  );
  const diagram = `${"0".repeat(100_000)}${"\n".repeat(100_000)}0`;
  expect(refusal({ diagram, freeSymbols: "0" })).toMatch(
    /^LIMIT_EXCEEDED: The 100000×100001 board/,
  );
});
