import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expandPatterns } from "../../src/cli/file-patterns.js";
import { rectangle } from "../../src/core/knight/board/board.js";
import { statsByHand } from "../support/drawings.js";
import { run, scratch } from "./support.js";

const GRID = "3 6 9 12\n8 11 2 5\n1 4 7 10\n";
const BACKWARDS = "d3 b2 d1 c3 a2 c1 b3 d2 b1 a3 c2 a1";

const SQUARES = BACKWARDS.split(" ").map(([x, y]) => ({ x: " abcd".indexOf(x), y: +y }));

function folder(files) {
  const directory = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  return directory;
}

const CLASS = {
  "1.txt": GRID,
  "2.txt": "I ran out of time.",
  "3.txt": `First:\n${BACKWARDS}\nSecond:\n${BACKWARDS.split(" ").reverse().join(" ")}`,
};

test("every tour of every file gets a line, past files that cannot be read", () => {
  const { code, stdout } = run("check 1.txt 2.txt absent.txt 3.txt --start a1", folder(CLASS));
  expect(stdout.trimEnd().split("\n")).toEqual([
    "1.txt: A valid open tour of 12 squares on the 4×3 board. The same tour as 3.txt, tour 1 and 1 other.",
    expect.stringMatching(/^2.txt: Unreadable. No tour was found/),
    expect.stringMatching(/^absent.txt: Unreadable.*no such file/),
    "3.txt, tour 1: Not a tour. The tour starts on d3, and has to start on a1. The same route as 1.txt and 1 other.",
    "3.txt, tour 2: A valid open tour of 12 squares on the 4×3 board. The same tour as 1.txt and 1 other.",
  ]);
  expect(code).toBe(2);
});

test.each([
  ["1.txt 3.txt", 0],
  ["1.txt 3.txt --end d3", 1],
  ["1.txt --closed", 1],
  ["1.txt --size 4x4", 1],
  ["3.txt --index 2 --end d3", 0],
  ["3.txt --index 3", 2],
  ["1.txt --start h8", 2],
])("check %s ends with code %i", (args, code) => {
  expect(run(`check ${args}`, folder(CLASS)).code).toBe(code);
});

test("a fault in the options is reported once", () => {
  const { code, stdout, stderr } = run("check 1.txt 3.txt --size 0", folder(CLASS));
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^The board's width is 0.*\n$/);
});

test("JSON names each verdict's file and tour", () => {
  const { stdout } = run("check 2.txt 3.txt --json", folder(CLASS));
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    {
      file: "2.txt",
      index: null,
      valid: false,
      group: null,
      sameAs: null,
      error: expect.stringContaining("No tour"),
    },
    {
      file: "3.txt",
      index: 1,
      valid: true,
      group: 1,
      sameAs: { file: "3.txt", index: 2 },
      readAs: "Line 2, a list of names, on 4×3",
    },
    { file: "3.txt", index: 2, valid: true, stats: statsByHand(rectangle(4, 3), SQUARES) },
  ]);
});

test("a file's name stays text in a spreadsheet", () => {
  const { stdout } = run("check * --csv", folder({ '=SUM(1,"2")': GRID, "a;=1": GRID }));
  const { turns, crossings, symmetries } = statsByHand(rectangle(4, 3), SQUARES);
  const rest = `1,valid,no,4,3,0,,,"Lines 1 to 3, a grid numbered from 1, on 4×3",${turns},${crossings},${symmetries},no`;
  expect(stdout.trimEnd().split("\n").slice(1)).toEqual([
    `"'=SUM(1,""2"")",${rest},1,"a;=1",`,
    `"a;=1",${rest},1,"'=SUM(1,""2"")",`,
  ]);
});

test("each tour is drawn in a file of its own, and none is drawn over", () => {
  const directory = folder({ ...CLASS, "1.csv": GRID });
  const args = "check 1.txt 1.csv 2.txt 3.txt --start a1 --json -o p.svg";
  const { stdout } = run(args, directory);
  const pictures = ["p-1.svg", "p-1 (2).svg", undefined, "p-3-1.svg", "p-3-2.svg"];
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).picture),
  ).toEqual(pictures);
  expect(readFileSync(join(directory, "p-3-1.svg"), "utf8")).toContain("has to start on a1");
  const before = readdirSync(directory);
  expect(run(args, directory)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining('"p-1.svg" exists already'),
  });
  expect(readdirSync(directory)).toEqual(before);
});

test.each(["-o 1.txt 3.txt", "tour.svg -o ./tour.svg"])("check %s spares the text", (args) => {
  const directory = folder({ ...CLASS, "tour.svg": GRID });
  expect(run(`check ${args}`, directory)).toMatchObject({ code: 2, stdout: "" });
  for (const name of ["1.txt", "tour.svg"])
    expect(readFileSync(join(directory, name), "utf8")).toBe(GRID);
});

test("a file that is named twice is no copy of itself", () => {
  expect(run("check 1.txt ./1.txt", folder(CLASS)).stdout).toMatch(/^(.*4×3 board\.\n){2}$/);
});

test("holes are named", () => {
  expect(run("check ring", folder({ ring: "7,2,5\n4,,8\n1,6,3" })).stdout).toBe(
    "A valid closed tour of 8 squares on the 3×3 board with 1 hole.\n",
  );
});

test("a class of many files is checked without a warning", () => {
  const files = Object.fromEntries(Array.from({ length: 15 }, (_, i) => [`${i}.txt`, GRID]));
  expect(run("check *.txt", folder(files))).toMatchObject({ code: 0, stderr: "" });
});

test("a pattern that the shell left alone is expanded", () => {
  const { stdout } = run("check '[1].t?t' '*.txt' '*.csv'", folder({ ...CLASS, "[1].txt": GRID }));
  const names = stdout.match(/^[^:,]+/gm);
  expect(names).toEqual(["[1].txt", "1.txt", "2.txt", "3.txt", "3.txt", "[1].txt", "*.csv"]);
});

test("a pattern on Windows may have backslashes, brackets and either case", async () => {
  const directory = join(scratch(), "class (2)");
  mkdirSync(directory);
  for (const name of ["a.txt", "b.TXT", "c.csv"]) writeFileSync(join(directory, name), GRID);
  const pattern = `${directory}/*.txt`.replaceAll("/", "\\");
  expect(await expandPatterns([pattern], true)).toEqual([
    `${directory}/a.txt`,
    `${directory}/b.TXT`,
  ]);
});

test("a tour in a matrix's numbering is told which options read it", () => {
  const pairs = run("tour --start a8 --base 0 --row-first --from-top").stdout;
  const directory = folder({ pairs });
  expect(run("check pairs --start a8", directory)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("It would pass if read with --row-first and --from-top."),
  });
  expect(run("check pairs --start a8 --base 0 --row-first --from-top", directory).code).toBe(0);
});

test("a folder is refused with the remedy", () => {
  expect(run("check .")).toMatchObject({
    code: 2,
    stderr: 'Cannot read ".", which is a folder: name what is in it instead.\n',
  });
});
