import { describe, expect, test } from "vitest";
import { Refusal } from "../../../../src/core/common/refusal.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import {
  makePuzzle,
  puzzleText,
  readPuzzle,
  readPuzzleRequest,
  writePuzzle,
} from "../../../../src/core/puzzles.js";

const read = (text, more = {}) => readPuzzle({ text, ...more }, DEFAULT_CORE_LIMITS);
/** A puzzle as one line, with a slash between rows. */
const shown = (puzzle) =>
  puzzleText(puzzle)
    .trim()
    .replace(/ *\n */g, "/")
    .replace(/ +/g, " ");
const lines = (text) => text.replaceAll("/", "\n");

const CLEAN = "1 . . . ./. . # 19 ./. 7 . . ./. . . . .";
const GRID = lines(CLEAN);
const CSV = GRID.replaceAll(" ", ",").replaceAll(".", "");
const SIZE = { board: { width: 5, height: 4 } };
const each = (text, change) => text.split("\n").map(change).join("\n");

test("a sheet with a cell for each square is read as it stands, though its first lines are empty", () => {
  expect(shown(read(",,\n1,,\n,,9"))).toBe(". . ./1 . ./. . 9");
  expect(shown(read("Title\n,,,\n,1,,\n,,,12"))).toBe(". . . ./. 1 . ./. . . 12");
});

describe("a grid gives the same puzzle", () => {
  test.each([
    ...["_", "?", "0", "00", "__", "..", "??", "·", "-", "x", "*", "null"].map((mark) => [
      `with ${mark} to fill in`,
      GRID.replaceAll(".", mark),
    ]),
    ...["##", "x", "X", "-", "-1", "█"].map((mark) => [
      `with ${mark} for a hole`,
      GRID.replace("#", mark),
    ]),
    ["with x for a hole and - to fill in", GRID.replaceAll(".", "-").replace("#", "x")],
    ["with no spaces", GRID.replaceAll(" ", "")],
    ["with an editor's ellipses", GRID.replaceAll(" ", "").replaceAll("...", "…")],
    ["with Windows line ends and a byte-order mark", `\ufeff${GRID.replaceAll("\n", "\r\n")}\r\n`],
    ["spaced by blank lines", GRID.replaceAll("\n", "\n\n")],
    ["with a stray blank line", GRID.replace("\n", "\n\n")],
    ["with a title and a note", `Puzzle 3 - 5x4 - easy\n\n${GRID}\nGood luck!`],
    ["with a comment", `# made on 2024-01-05\n${GRID}`],
    ["with a chessboard's axes", `${each(GRID, (row, i) => `${4 - i} ${row}`)}\n  a b c d e`],
    ["with a matrix's axes", `  0 1 2 3 4\n${each(GRID, (row, i) => `${i} ${row}`)}`],
    [
      "with numbers above and letters beside",
      `  1 2 3 4 5\n${each(GRID, (row, i) => `${"ABCD"[i]} ${row}`)}`,
    ],
    ["in a box", `+--+--+\n${each(CSV, (row) => `| ${row.replaceAll(",", " | ")} |\n+--+--+`)}`],
    [
      "as a Markdown table",
      `|a|b|c|d|e|\n|-|-|-|-|-|\n${each(CSV, (row) => `|${row.replaceAll(",", "|")}|`)}`,
    ],
    [
      "as lists",
      `[${each(GRID, (row) => `[${row.replaceAll(".", "0").replace("#", '"#"').replaceAll(" ", ", ")}],`)}]`,
    ],
    [
      "as an HTML table",
      `<table>${each(CSV, (row) => `<tr><td>${row.replaceAll(",", "</td><td>")}</td></tr>`)}</table>`,
    ],
    ["as CSV", CSV],
    ["with semicolons", CSV.replaceAll(",", ";")],
    ["with tabs", CSV.replaceAll(",", "\t")],
    ["with quotes", each(CSV, (row) => `"${row.replaceAll(",", '","')}"`)],
    ["with decimals", CSV.replace(/\d+/g, "$&.0")],
    [
      "with marks, in the middle of a sheet",
      `,,,,,,\n${each(GRID, (row) => `,${row.replaceAll(" ", ",")},`)}`,
    ],
    ["with a data frame's index", `,0,1,2,3,4\n${each(CSV, (row, i) => `${i},${row}`)}`],
  ])("%s", (_, text) => expect(shown(read(text))).toBe(CLEAN));

  test.each([
    ["a blank line for a row", "1,,\n\n,,9", "1 . ./. . ./. . 9"],
    ["gaps in aligned columns", " 1     5\n    #   \n 3  8   ", "1 . 5/. # ./3 8 ."],
    ["each row's last empty cells lost", "1\n,,9\n,5", "1 . ./. . 9/. 5 ."],
    ["dashes beside a hole", "1 - -\n- # -\n- - -", "1 . ./. # ./. . ."],
    ["only dashes and a 1", "1 - -\n- - -\n- - -", "1 . ./. . ./. . ."],
    ["stops outside and __ inside", "1 __ .\n__ __ .\n__ __ 7", "1 . #/. . #/. . 7"],
    ["0 for a hole", "1 . .\n. 0 .\n. 8 .", "1 . ./. # ./. 8 ."],
    ["0 for a hole among empty cells", "1,,\n,0,\n,8,", "1 . ./. # ./. 8 ."],
    ["a stop for a hole among question marks", "1 ? ?\n? . ?\n? 8 ?", "1 . ./. # ./. 8 ."],
    ["two marks and no room for a hole", "1 _ .\n. . .\n. 9 .", "1 . ./. . ./. 9 ."],
    ["a row of dashes", "|1|-|-|\n|-|5|-|\n|-|-|-|", "1 . ./. 5 ./. . ."],
    ["a second row of dashes", "|1|-|-|\n|-|-|-|\n|-|-|9|", "1 . ./. . ./. . 9"],
    ["a rule and dashes", "|a|b|\n|-|-|\n|1|-|\n|-|-|", "1 ./. ."],
    ["an empty heading", "| | |\n|-|-|\n|1| |\n|4| |", "1 ./4 ."],
    ["empty first and last rows", ",,\n1,,9\n,,", ". . ./1 . 9/. . ."],
    ["exponents", "1E+00,,\n,,\n,,9.0e+00", "1 . ./. . ./. . 9"],
    ["marks and no last number", "1 . .\n. . .\n. 4 .", "1 . ./. . ./. 4 ."],
    ["a frame and no last number", "|1| | |\n| |4| |\n| | | |", "1 . ./. 4 ./. . ."],
  ])("with %s", (_, text, clean) => expect(shown(read(text))).toBe(clean));

  test("with no last number, where `board` or a caption has its size", () => {
    const [text, clean] = ["1,,\n,,#\n,7,", CLEAN.replace("19", ".")];
    expect(shown(read(text, SIZE))).toBe(clean);
    expect(shown(read("5×4\n1,,,,\n,,#,,\n,7,,,9"))).toBe(
      "1 . . . ./. . # . ./. 7 . . 9/. . . . .",
    );
    const board = { ...SIZE.board, blocked: ["c3"] };
    expect(shown(read(lines(clean).replaceAll(".", "-").replace("#", "x"), { board }))).toBe(clean);
  });
});

test("numbers that count along an edge are a wazir's clues if the last number says so", () => {
  const wazir = { board: { piece: "wazir" } };
  expect(shown(read("1 2 3\n. . .\n. . 9", wazir))).toBe("1 2 3/. . ./. . 9");
  const sized = { board: { piece: "wazir", width: 3, height: 2 } };
  expect(shown(read("1 2 3\n1 . .\n. . 4", sized))).toBe("1 . ./. . 4");
  for (const text of [
    "1 2 3\n. . 4\n. . .",
    "1 . . .\n2 . . .\n3 . . .\n4 . 12 .",
    "1,,,\n2,,,\n3,,,\n4,,12,",
    "1 2 3 4\n. . . .\n. 3 . .\n. . . .",
  ])
    expect(() => read(text, wazir)).toThrow("may be clues or labels");
});

test.each([
  ["1,,\n,,#\n,7,", "a spreadsheet leaves out empty last rows and columns"],
  ["1,,\n,7,\n,,\n,,", "a spreadsheet leaves out empty last rows and columns"],
  ["1,,,\n,,,\n,,,", "The grid looks 4×3 but is ambiguous"],
  ["1,,,,\n,,,,\n,,9,,\n,,,,\n,,,,", "The grid looks 5×5 but is ambiguous"],
  ["1,,\n,,\n,,12", "if empty rows or columns were left out, give `board`"],
  ["5×4\n1,,\n,7,", "It may be 5×4 or 4×5"],
  ["3×3\n,,\n1,,9", "may lie on either side of its numbers"],
  [",,,,,\n,,,,,\n,,,,,11\n,,,,,36\n,1,,,30,17", "the 6×5 grid has 30 free squares"],
  ["1\t\t\t25\n\t\t3\t23\t\n\t\t\t27\t\n\t9\t30\t\t\n\t10\t\t17\t20\n11\t\t\t15", "lost tabs"],
  ["| 1 | - | - |\n| - | - | - |\n| - | - | 5 |", "the dashes in line 2 may be a row"],
  ["| | |\n|-|-|\n|1| |\n|3| |", "may be a row, or the empty heading"],
  ["1 . .\n. 0 .\n. 4 .", '"." or "0" may be a hole'],
  ["1 . .\n. 0 .\n. . 3", '"." or "0" may be a hole'],
  ["1 - -\n- x -\n- - 3", '"-" or "x" may be a hole'],
  ["1 - .\n. # .\n. 7 .", '"-" or "." may be a hole'],
  ["1 4 7\n6 - 2\n3 8 5", '"-" may be a hole'],
  ["Made by Stephen King\n1 . .\n. . 6", "mentions the king"],
  ["A bishop's tour\n1 . .\n. . 6", 'piece is "bishop"'],
  ["Piece: bishop\n1 . .\n. . 6", 'piece is "bishop"'],
  ["Piece: unicorn\n1 . .\n. . 6", 'piece is "unicorn"'],
  ["The shop is closed today\n1 . .\n. . 6", "whether the tour is closed"],
  ["Closed?\n1 . .\n. . 6", "whether the tour is closed"],
  ["Closed: yes\nNot closed\n1 . .\n. . 6", "whether the tour is closed"],
  ...["piece", "blocked", "end"].map((key) => [
    `{"board": {"width": 5}, "clues": [], "${key}": 1}`,
    `\`download\` has no field "${key}"`,
  ]),
  ['{"board": {"width": 5, "holes": []}, "clues": []}', '`download.board` has no field "holes"'],
  [" 1     5\n    4   \n 3  7   ", "spaces do not show how many empty squares"],
  ["1 . .\n. x .\n. 4 .", '"x" may be a hole or a square to fill in'],
  ["1 - .\n. x .\n. 8 .", "may be a hole or a square to fill in"],
  ["1 ... 3\n... 4 5", "marks that touch may be one cell or several"],
  [
    "1 . .\n. . 4\n\n1 . .\n. 5 .",
    "the blank line above line 4 may be a row, or may part two grids",
  ],
  ["1 . .\n. . 6\nSolution\n1 2 3\n4 5 6", 'Line 3 has "Solution" between two rows'],
  ["1 . .\n. .\n. . 9", "Line 2 has a row of 2 cells where line 1 has one of 3"],
  ["1\t\n\t\t\n\t\t9", "line 1 has a row of 2 cells, which may have lost tabs"],
  ["1 . .\n. l2 .\n. . 9", 'Line 2 has "l2", which is not a cell'],
  ["about 4,,9\n,,\n1,,", 'Line 1 has "about", which is not a cell'],
  [",Start,\n,,\n,,9", 'Line 1 has "Start", which is not a cell'],
  ["1,,9\n,,\n#REF!,,", 'Line 3 has "#REF!", which is not a cell'],
  ["one . 5\n. . .\n. . 4", 'Line 1 has "one", which is not a cell'],
  ["1,,abc\n,,\n,,9", 'Line 1 has "abc", which is not a cell'],
  ["1 . .\n. 2.5 .\n. . 9", 'Line 2 has "2.5", which is not a cell'],
  ["1,,\n,/,\n,,9", 'Line 2 has "/", which is not a cell'],
  ["1;;\n;2,0;\n;;9", "both semicolons and commas"],
  ["1 . .\n. . .\n. . 90", "Line 3 has 90, but the 3×3 grid has 9 free squares"],
  ["1,,,,\n,,,,\n,,,,55", "Line 3 has 55, but the 5×3 grid has 15 free squares"],
  ["1 . . . . . . . 9", "The text is one line of 9 cells"],
  ["6x6\n1 . .\n. . 6", "The grid is 3×2, but its caption says 6×6"],
  ["King Arthur's maze\n1 . .\n. . 6", "mentions the king, which leaves its piece in doubt"],
  ["", "The text has no grid"],
  ["Hello there", "The text has no grid"],
  ["<svg></svg>", "This is a picture"],
  ['{"format": "knightroute-tour"}', "This is a whole tour"],
  ['{"board": {"width": 5}}', "`download.clues` is undefined"],
  ['{"version": 2}', '"version" in the JSON download is 2'],
])("%j is refused, as %s", (text, message) => expect(() => read(text)).toThrow(message));

test("a text has to agree with `board`", () => {
  expect(() => read(GRID, { board: { width: 5 } })).toThrow("The grid is 5×4, but `board` is 5×5");
  const board = { ...SIZE.board, blocked: ["a4"] };
  expect(() => read(GRID.replace("19", "."), { board })).toThrow(
    "1 on a4, which is a hole of `board`",
  );
  expect(() => read(`Piece: zebra\n${GRID}`, { board: { piece: "king" } })).toThrow(
    "a puzzle for a zebra",
  );
});

test("a board or a text that is too large is refused", () => {
  expect(() => read(`${". ".repeat(51)}\n`.repeat(51))).toThrow("2,500 at most");
  expect(() => read(null, { board: { width: 1e6 } })).toThrow("2,500 at most");
  expect(() => read("1\n".repeat(100_000))).toThrow("10,000 at most");
  expect(() => read(".".repeat(500_000))).toThrow("500,000 characters");
});

test.each([
  ["Knightroute", "knight", false],
  ["Piece: zebra", "zebra", false],
  ["piece,camel,closed,true", "camel", true],
  ["A closed tour for the (1, 4) leaper", "giraffe", true],
  ["The tour does not have to be closed", "knight", false],
  ["It isn't closed", "knight", false],
  ["Closed: N", "knight", false],
  ["Closed? Yes", "knight", true],
  ["Open or closed", "knight", false],
  ["Puzzle no. 3: a closed king's tour, 5x4", "king", true],
  ["Piece: 2,3\nMade by Stephen King", "zebra", false],
  ["Hidato, not closed", "king", false],
  ["Numbrix\nclosed: no", "wazir", false],
])("the caption %j is for the %s", (caption, name, closed) => {
  expect(read(`${caption}\n${GRID}`)).toMatchObject({ board: { piece: { name } }, closed });
});

test("a refusal does not offer one size twice", () => {
  expect(() => read("1,,\n2,,\n3,,9", { board: { width: 4, height: 3 } })).toThrow(
    "clues or labels: leave",
  );
});

// A pattern that backtracks over these would outlast the test's time limit.
test.each([
  "1",
  "1,",
  "1, 2 ",
  " ",
  "-",
  "x",
  "?",
  "_",
  "| - ",
  "[,]",
  "closed ",
  "piece ",
  "king ",
  "not ",
])("a long run of %j is refused", (run) => {
  for (const start of ["abc ", "a 1", "piece closed ", "["])
    expect(() => read(`${start}${run.repeat(160_000 / run.length)}]\n1 2\n.`)).toThrow(Refusal);
});

test("`clues` add to those of the text", () => {
  const clues = [
    { step: 2, square: "b2" },
    { step: 1, square: "a4" },
  ];
  expect(read(GRID, { clues }).clues.map(({ step }) => step)).toEqual([1, 2, 7, 19]);
});

test.each([
  { board: { width: 6 }, closed: true },
  { board: { width: 5, blocked: ["a1", "b1", "c1", "d1", "e1"] } },
  { board: { width: 6, piece: "king" } },
  { board: { width: 3, piece: "wazir" } },
  { board: { width: 1, height: 7, piece: "wazir" } },
  { board: { width: 7, height: 1, piece: "king" } },
  { board: { width: 1 } },
  { style: "SHAPE" },
  { style: "SHAPE", board: { piece: "zebra" }, squares: 6 },
])("each file of a puzzle made for %j reads back", (request) => {
  for (let seed = 0; seed < 4; seed++) {
    const made = readPuzzleRequest(
      { ...request, seed, difficulty: request.style ? null : "EASY" },
      DEFAULT_CORE_LIMITS,
    );
    const { puzzle } = makePuzzle(made, { timeLimitSeconds: 100 });
    const textOf = (format) => new TextDecoder().decode(writePuzzle(format, puzzle));
    const unsaid = { board: { piece: request.board?.piece ?? "knight" }, closed: request.closed };
    for (const back of [
      read(textOf("JSON")),
      read(textOf("TXT"), unsaid),
      read(textOf("CSV"), unsaid),
    ]) {
      expect([shown(back), back.board.piece, back.closed]).toEqual([
        shown(puzzle),
        puzzle.board.piece,
        puzzle.closed,
      ]);
    }
  }
});
