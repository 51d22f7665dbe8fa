import { describe, expect, test } from "vitest";
import { withOptionNames } from "../../../../src/cli/option-names.js";
import { squareName } from "../../../../src/core/knight/board/square.js";
import { DEFAULT_CORE_LIMITS } from "../../../../src/core/knight/limits.js";
import { checkWrittenTour } from "../../../../src/core/knight/notation/read/check.js";
import { decodeText } from "../../../../src/core/knight/notation/read/decode.js";
import { checkIsText } from "../../../../src/core/knight/notation/read/file-kinds.js";
import { squaresFrom } from "../../../../src/core/knight/route/route.js";
import { blockedIndices } from "../../../support/holey-boards.js";

const check = (text, board = null, limits = {}) =>
  checkWrittenTour(text, board, { ...DEFAULT_CORE_LIMITS, ...limits });
const namesOf = ({ route }) => squaresFrom(route, 1, 100).map(squareName).join(" ");
const download = (fields) => JSON.stringify({ format: "knightroute-tour", version: 1, ...fields });

const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10";
const TOUR = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3";
const NAMES = TOUR.split(" ");
const PAIRS = NAMES.map((name) => [name.charCodeAt(0) - 96, Number(name[1])]);
const FROM_ZERO = PAIRS.map(([x, y]) => [x - 1, y - 1]);
const DOWNLOAD = { board: { width: 4, height: 3 }, start: [1, 1], formula: "16316361361" };
const RING = "a1 b3 c1 a2 c3 b1 a3 c2";

describe("one tour in many forms", () => {
  test.each([
    GRID,
    ...["\t", ",", ";", ", ", " | ", " & "].map((gap) => GRID.replaceAll(" ", gap)),
    ...["\r\n", "\r", "\n\n", " / "].map((end) => GRID.replaceAll("\n", end)),
    "3,6,9,12,\n8,11,2,5,\n1,4,7,10,\n",
    "\t3\t6\t9\t12\t\n\t8\t11\t2\t5\t\n\t1\t4\t7\t10\t\n",
    '"3","6","9","12"\n"8","11","2","5"\n"1","4","7","10"',
    `\ufeffKnight's tour of a 4x3 board from a1\nSize: 4\n\n${GRID}\nFound in 0.2 s`,
    `4 x 3 board\n===========\n${GRID}`,
    "02 05 08 11\n07 10 01 04\n00 03 06 09",
    "[[2,5,8,11],[7,10,1,4],[0,3,6,9]]",
    GRID.replace(/\d+/g, (number) => Number(number).toExponential(18)),
    "３ ６ ９ １２\n８ １１ ２ ５\n１ ４ ７ １０",
    "board = [[ 2.  5.  8. 11.]\n [ 7. 10.  1.  4.]\n [ 0.  3.  6.  9.]]",
    JSON.stringify(JSON.parse("[[2,5,8,11],[7,10,1,4],[0,3,6,9]]"), null, 2),
    "[ 3][ 6][ 9][12]\n[ 8][11][ 2][ 5]\n[ 1][ 4][ 7][10]",
    "+--+--+--+--+\n| 3| 6| 9|12|\n+--+--+--+--+\n| 8|11| 2| 5|\n| 1| 4| 7|10|\n+--+--+--+--+",
    "┌──┬──┬──┬──┐\n│ 3│ 6│ 9│12│\n│ 8│11│ 2│ 5│\n│ 1│ 4│ 7│10│\n└──┴──┴──┴──┘",
    "|3|6|9|12|\n|---|---|---|---|\n|8|11|2|5|\n|1|4|7|10|",
    "| |a|b|c|d|\n|-|-|-|-|-|\n|3|3|6|9|12|\n|2|8|11|2|5|\n|1|1|4|7|10|",
    "3 | 3 6 9 12\n2 | 8 11 2 5\n1 | 1 4 7 10\na b c d",
    "  a b c d\n3 3 6 9 12 3\n2 8 11 2 5 2\n1 1 4 7 10 1\n  a b c d",
    ",0,1,2,3\n0,3,6,9,12\n1,8,11,2,5\n2,1,4,7,10",
    ...[" ", "\n", "-", " -> ", "->", "→", ", "].map((gap) => NAMES.join(gap)),
    ...[" – ", ""].map((gap) => NAMES.join(gap).toUpperCase()),
    `Tour: ${TOUR}`,
    `Start: a1\n${TOUR}`,
    JSON.stringify(NAMES),
    NAMES.map((name) => `N${name}`).join(", "),
    NAMES.map((name, i) => `${i + 1}. N${name}`).join(" "),
    NAMES.map((name, i) => `Step ${i + 1}: ${name}`).join("\n"),
    NAMES.slice(1)
      .map((name, i) => NAMES[i] + name)
      .join(" "),
    PAIRS.map(([x, y]) => `(${x}, ${y})`).join("\n"),
    PAIRS.map(([x, y], i) => `${i + 1}. (${x}, ${y})`).join("\n"),
    `step,x,y\n${PAIRS.map((pair, i) => [i + 1, ...pair]).join("\n")}`,
    `x,y\n${PAIRS.join("\n")}`,
    PAIRS.join(" "),
    JSON.stringify(FROM_ZERO),
    FROM_ZERO.map((pair) => `[${pair}]`).join(" → "),
    JSON.stringify(PAIRS.map(([x, y]) => ({ x, y }))),
    JSON.stringify(FROM_ZERO.map(([col, row]) => ({ row, col }))),
    `row,column\n${PAIRS.map(([x, y]) => [y, x]).join("\n")}`,
    `y,x,step\n${PAIRS.map(([x, y], i) => [y, x, i + 1]).join("\n")}`,
    `4 3\n${FROM_ZERO.map((pair) => pair.join(" ")).join("\n")}`,
    `Start: a1\nMoves: ${NAMES.slice(1).join(" ")}`,
    `Took 12 ms for 3 tries\nStart: (0, 0)\nMoves: ${FROM_ZERO.slice(1)
      .map((pair) => `(${pair})`)
      .join(" ")}`,
    NAMES.slice(0, 6)
      .map((name, i) => `${i + 1}. ${name}   ${i + 7}. ${NAMES[i + 6]}`)
      .join("\n"),
    JSON.stringify(Object.fromEntries(NAMES.toSorted().map((at) => [at, NAMES.indexOf(at)]))),
    NAMES.map((name) => `S${name}`).join(" "),
    FROM_ZERO.map(([x, y]) => 4 * y + x).join(" "),
    FROM_ZERO.map(([x, y]) => 4 * y + x + 1).join("\n"),
    GRID.replace(/^/gm, "12:00:01 INFO "),
    GRID.split("\n")
      .map((row, i) => `Row ${i}: ${row}`)
      .join("\n"),
    GRID.split("\n")
      .map((row, i) => `${"ABC"[i]},${row.replaceAll(" ", ",")}`)
      .join("\n"),
    `${TOUR}\n\n${GRID}\n\n${JSON.stringify(FROM_ZERO)}`,
    `Saved this:\n${download(DOWNLOAD)}\n$ `,
    download(DOWNLOAD),
  ])("%j reads as the tour of the 4×3 board", (text) => {
    for (const board of [null, { width: 4, height: 3 }]) {
      const result = check(text, board);
      expect(result).toMatchObject({ valid: true, closed: false, board: { width: 4, height: 3 } });
      expect(namesOf(result)).toBe(TOUR);
    }
  });
});

describe("holes", () => {
  test.each([
    ...[".", "-", "--", "#", "X"].map((hole) => `7 2 5\n4 ${hole} 8\n1 6 3`),
    "7,2,5\n4,,8\n1,6,3",
    "7\t2\t5\n4\t\t8\n1\t6\t3",
    "| 7| 2| 5|\n| 4|  | 8|\n| 1| 6| 3|",
    "[[7,2,5],[4,null,8],[1,6,3]]",
    "<tr><td>7</td><td>2</td><td>5</td></tr><tr><td>4</td><td>&nbsp;</td><td>8</td></tr><tr><td>1</td><td>6</td><td>3</td></tr>",
    "[tr][td]7[/td][td]2[/td][td]5[/td][/tr]\n[tr][td]4[/td][td][/td][td]8[/td][/tr]\n[tr][td]1[/td][td]6[/td][td]3[/td][/tr]",
    `${RING}\n\n7 2 5\n4 # 8\n1 6 3`,
  ])("%j is a closed tour around a hole", (text) => {
    const result = check(text);
    expect(result).toMatchObject({ valid: true, closed: true });
    expect([namesOf(result), ...blockedIndices(result.board)]).toEqual([RING, 4]);
  });

  test("a list is unfinished unless the board blocks what it leaves out", () => {
    expect(check(RING).problem).toMatchObject({ step: 9, square: { x: 2, y: 2 } });
    expect(check(RING, { width: 3, blocked: ["b2"] }).valid).toBe(true);
  });

  test("a closed tour may name its first square again", () => {
    expect(namesOf(check(`${RING} a1`, { width: 3, blocked: ["b2"] }))).toBe(RING);
    expect(check(`${RING} a1`, { width: 3, blocked: ["b2"] }).valid).toBe(true);
  });

  test.each([",2\n-,-\n1,", "# 2\n# #\n1 #"])("%j is a grid and not a list of pairs", (text) => {
    expect(check(text)).toMatchObject({ valid: true, board: { width: 2, height: 3 } });
  });

  test.each([" 1\n", "0", "a1\n", "(1, 1)", "[[0,0]]"])("%j tours the 1×1 board", (text) => {
    expect(check(text)).toMatchObject({ valid: true, board: { width: 1, height: 1 } });
  });
});

describe("the first problem", () => {
  test.each([
    ["a1 d1", 2, "d1", "Step 2 lands on d1, which is not a knight's move from a1."],
    [`a1 ${TOUR}`, 2, "a1", "Step 2 lands on a1, which was visited at step 1."],
    ["a1 c2 a3 c2", 4, "c2", "Step 4 lands on c2, which was visited at step 2."],
    [GRID.replace("7", "70"), 7, "b3", "The number 7 is missing: the route stops at 6, on b3."],
    [GRID.replace("12", "5"), 5, "d3", "The number 5 is on both d2 and d3."],
    ["3 0 0\n0 0 2\n1 4 0", 5, "c1", "without visiting c1 or 4 other squares of the 3×3 board"],
    ["2 -1 -1\n-1 -1 1\n0 3 -1", 5, "c1", "it ends after 4 steps"],
    [GRID.replace("12", "0"), 12, "d3", "it ends after 11 steps without visiting d3 of"],
    ["1 0\n0 0\n0 2", 3, "a1", "it ends after 2 steps"],
    ["[[0,0],[0,3]]", 2, "a4", "not a knight's move from a1"],
    [download({ ...DOWNLOAD, formula: "162" }), 4, "c2", "was visited at step 2"],
    [download({ ...DOWNLOAD, formula: "11" }), 3, "e3", "is off the 4×3 board"],
  ])("%j goes wrong at step %i, on %s", (text, step, square, message) => {
    const { problem, route } = check(text);
    expect([problem.step, squareName(problem.square)]).toEqual([step, square]);
    expect(problem.message).toContain(message);
    expect(route.rule.moves).toBe(step - 2);
  });
});

describe("with a board given", () => {
  test.each([
    [GRID, { width: 8 }, "The grid is 4×3, but the board is 8×8."],
    [GRID, { width: 4, height: 3, blocked: ["a1"] }, "Step 1 lands on a1, which is blocked."],
    ["3,,,\n,,2,\n1,,,", { width: 4, height: 3 }, "it ends after 3 steps without visiting b1"],
    ["7,2,5\n4,,8\n1,6,3", { width: 3 }, "it ends after 8 steps without visiting b2"],
  ])("%j on %j has a problem", (text, board, message) => {
    expect(check(text, board).problem.message).toContain(message);
  });

  test("a grid that leaves out blocked edges is refused, and not called wrong", () => {
    const blocked = ["a1", "b1", "c1", "d1", "a2", "a3", "a4", "c3"];
    expect(() => check("7,2,5\n4,,8\n1,6,3", { width: 4, blocked })).toThrow('"#" for a hole');
  });
});

describe("how a text was understood", () => {
  test.each([
    [`Tour\n\n${GRID}`, "Lines 3 to 5, a grid numbered from 1, on 4×3"],
    ["6 1 4\n3 # 7\n0 5 2", "Lines 1 to 3, a grid numbered from 0, on 3×3 with 1 hole"],
    [JSON.stringify(FROM_ZERO), "Line 1, a list of pairs from 0, column first, on 4×3"],
    [TOUR, "Line 1, a list of names, on 4×3"],
    [download(DOWNLOAD), "Line 1, a JSON download, on 4×3"],
  ])("%j", (text, readAs) => expect(check(text).readAs).toBe(readAs));

  test.each(["02 05 08 11\n07 10 01 04\n00 06 03 09", "0. a1 1. c2 2. a3 3. c3"])(
    "a step of %j is named as the text numbers it",
    (text) => {
      expect(check(text).problem.message).toMatch(/^Step 4 \(numbered 3 in the text\) lands/);
    },
  );
});

describe("choices and requirements", () => {
  const choose = (text, options) => checkWrittenTour(text, null, DEFAULT_CORE_LIMITS, options);
  const BACKWARDS = NAMES.toReversed().join(" ");
  const OTHER = "10 7 4 1\n5 2 9 12\n8 11 6 3";

  test.each([
    `${TOUR}\n${BACKWARDS}`,
    JSON.stringify([NAMES, NAMES.toReversed()]),
    `${GRID}\n${OTHER}`,
    `Tour 1\n${GRID}\nTour 2\n${OTHER}`,
    `${download(DOWNLOAD)}\n${download({ ...DOWNLOAD, start: [4, 3], formula: "52752725725" })}`,
  ])("%j holds two tours", (text) => {
    expect(() => choose(text)).toThrow(/holds 2 tours .*`index`, from 1 to 2/);
    expect(namesOf(choose(text, { index: 1 }))).toBe(TOUR);
    expect(namesOf(choose(text, { index: 2 }))).toMatch(/^d3 /);
    for (const index of [0, 3]) expect(() => choose(text, { index })).toThrow(`no tour ${index}`);
  });

  test("two lists with no break between them are refused", () => {
    expect(() => choose(`${TOUR} ${BACKWARDS}`)).toThrow("with a blank line between tours");
  });

  test.each([
    [{ start: "a1", end: [4, 3] }, undefined],
    [{ start: "b1" }, "The tour starts on a1, and has to start on b1."],
    [{ end: "a1" }, "The tour ends on d3, and has to end on a1."],
    [{ closed: true }, expect.stringContaining("has to be closed")],
  ])("%j", (options, message) => {
    const { valid, problem } = choose(GRID, options);
    expect([valid, problem?.message]).toEqual([!message, message]);
  });
});

describe("refusals", () => {
  const doubling = Array.from({ length: 60 }, (_, i) => `#${i + 1} #${i + 1}`);
  const nesting = Array.from({ length: 600 }, (_, i) => `#${i + 1} 0`);
  const withFormula = (formula) => download({ ...DOWNLOAD, formula });
  test.each([
    ["no tour", "hello", null, 'No tour was found in "hello"'],
    ["a mistyped number", GRID.replace("11", "l1"), null, 'Line 2 has "l1"'],
    ["a mistyped square", TOUR.replace("b1", "bl"), null, 'Line 1 has "bl"'],
    ["a spoilt first row", "#DIV/0!,2,5\n4,,8\n1,6,3", null, "Line 1 has"],
    ["a spoilt last row", "7 2 5\n4 # 8\nl 6 3", null, 'Line 3 has "l"'],
    ["a short row", GRID.replace("11 ", ""), null, "Line 2 has a row of 3 cells"],
    ["pairs from 0 or 1", "(1, 1) (3, 2)", { width: 8 }, "a1 if they count from 1, and b2"],
    ["two columns", "1 2\n3 4", null, "a grid two columns wide or a list of pairs"],
    ["a huge board", "a1 zzz9999", null, "may have 4,000,000 at most"],
    ["a grid on a huge board", GRID, { width: 1e6 }, "may have 4,000,000 at most"],
    ["a later version", download({ version: 3 }), null, '"version" in the JSON download is 3'],
    ["a cut download", download(DOWNLOAD).slice(0, -3), null, "not valid JSON"],
    ["a forward reference", withFormula("#2\n0"), null, "only to the lines above"],
    ["a long formula", withFormula(["0", ...doubling].join("\n")), null, "too long"],
    ["a deep formula", withFormula(["0", ...nesting].join("\n")), null, "500 deep"],
    ["too many rules", withFormula("0\n".repeat(200_001)), null, "200,000 at most"],
  ])("%s is refused by name", (_, text, board, message) => {
    expect(() => check(text, board)).toThrow(message);
  });

  test("a server that allows more holes reads longer formulas", () => {
    const text = withFormula(`${"0\n".repeat(200_001)}${DOWNLOAD.formula}`);
    expect(check(text, null, { MAX_SPARSE_HOLES: 2000 }).valid).toBe(true);
  });
});

test("a file is UTF-8, unless its byte-order mark says otherwise", () => {
  const text = "a1 – c2 é";
  const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide(), wide().swap16()];
  for (const file of files) checkIsText(file);
  expect(files.map(decodeText)).toEqual(files.map(() => text));
});

test("a file in Windows-1252 loses only what is not ASCII", () => {
  const file = Buffer.from(`R\xe9sultat\n${NAMES.join(" \x96 ")}`, "latin1");
  expect(namesOf(check(decodeText(file)))).toBe(TOUR);
});

test("UTF-16 with no mark is refused, since its digits would fall apart", () => {
  const wide = () => Buffer.from(GRID, "utf16le");
  for (const file of [wide(), wide().swap16()])
    expect(() => checkIsText(file)).toThrow("save it as UTF-8");
});

test.each([
  { start: [9, 9] },
  { board: { width: "n/a" } },
  { board: { height: 3 } },
  { board: { width: 4, height: 3, blocked: ["z9"] } },
  { board: { diagram: "..?" } },
])("a fault in a download's %j is not blamed on an option of the command line", (fields) => {
  const message = () => {
    try {
      return check(download({ ...DOWNLOAD, ...fields })).readAs;
    } catch (error) {
      return withOptionNames(error.message);
    }
  };
  expect(message()).toMatch(/download/);
  expect(message()).not.toMatch(/--|Line 1/);
});

test("an empty row is a row of holes, and a rule is not", () => {
  const text = "| 3 | | |\n|---|---|---|\n| | | 2 |\n| | | |\n| | 1 | |";
  expect(check(text)).toMatchObject({ valid: true, board: { width: 3, height: 4 } });
});
