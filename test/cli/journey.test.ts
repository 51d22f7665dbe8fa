import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, run, shell } from "./support.js";

test.each([
  ["a1 h8", 6],
  ["1,1 2,2", 4],
  ["a1 a1", 0],
  ["a1 c2 --size 3x2", 1],
  ["0,0 -1,-1 --infinite", 2],
  ["-2,-2 0,0 --infinite", 4],
  ["0,0 -4000,-2000 --infinite --blocked=-2,-1", 2002],
  ["a1 800000001,400000001 --size 1000000000 -b c2", 400_000_002],
  ["a1 b3 --fen 8/8/8/8/8/1p6/8/N7", 1],
])("moves %s prints the bare number %i", (args, moves) => {
  expect(run(`moves ${args}`)).toEqual({ code: 0, stdout: `${moves}\n`, stderr: "" });
});

test.each(["-b b3,c2", "-b b3 -b c2", "-b '2,3 3,2'"])("%s shuts in the corner", (blocked) => {
  expect(run(`moves a1 h8 ${blocked}`)).toEqual({
    code: 1,
    stdout: "",
    stderr: "No route leads from a1 to h8.\n",
  });
});

test("a diagram can come from standard input, with its own symbols", () => {
  const line = "printf 'oxo\\nxxo\\noox' | knightroute path a1 a3 --diagram - --free-symbols o";
  expect(shell(line).stdout).toBe("a1 c2 a3\n");
});

test("JSON has null where there is no route", () => {
  expect(run("moves a1 b2 -s 3 --json")).toMatchObject({ code: 1, stdout: '{"moves":null}\n' });
  const { stdout } = run("path a1 b2 -s 3 --json");
  expect(JSON.parse(stdout)).toEqual({ moves: null, squares: null });
});

test("a path of several batches is one list of knight's moves", () => {
  const { moves, squares } = JSON.parse(run("path 0,0 -10000,5000 --infinite --json").stdout);
  expect(moves).toBe(5000);
  expect(squares.map(({ x, y }) => [x + 2 * y, y])).toEqual(
    Array.from({ length: 5001 }, (_, step) => [0, step]),
  );
});

test("a reader that leaves early ends the command quietly", () => {
  const line = "set -o pipefail; knightroute path 1,1 999999999,5 -s 1e9 | head -c 3";
  expect(shell(line)).toEqual({ code: 0, stdout: "a1 ", stderr: "" });
});

test.each([
  ["moves a1", "missing required argument 'to'"],
  ["moves a1 5", "Write a square as e4 or as 5,4."],
  ["moves a1 j9", "is off the 8×8 board"],
  ["moves a1 h8 -b z9", '"z9" in --blocked is off'],
  ["moves a1 h8 -s 8by8", "as 8x6"],
  ["moves a1 h8 -s 9 --infinite", "The board has --size and --infinite"],
  ["moves a1 h8 --diagram absent", 'Cannot read "absent": no such file or directory.'],
  ["gallop", "unknown command"],
])("%s is bad input", (args, message) => {
  expect(run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("--version prints the package's version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(run("--version")).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test.each(["", "moves", "path", "tour", "check"])("the examples in `%s --help` work", (name) => {
  const examples = run(`${name} --help`).stdout.match(/^ {2}knightroute .*/gm);
  const lines = ["set -e", "knightroute tour -o mine.txt", ...examples];
  expect(shell(`{ ${lines.join("\n")}\n} >/dev/null`)).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("`moves` parses no solver, and the other commands need not parse the distances", () => {
  const foldersIn = (file) =>
    readFileSync(file, "utf8").match(/(?<=^\/\/ dist\/core\/knight\/)\w+(?=\/)/gm);
  const [shared, own] = [BIN, BIN.replace(".cjs", "-journey.cjs")].map(foldersIn);
  expect(shared).not.toContain("distance");
  expect(own).toContain("distance");
  expect([...shared, ...own]).not.toContain("solvers");
});

test.each(["--help", "tour --help", "--version"])("%s is printed like any other output", (args) => {
  // The reader has left before the command starts.
  const line = `exec > >(true); wait $!; knightroute ${args}`;
  expect(shell(line)).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(run(`${args} > /dev/full`)).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("standard output"),
  });
});
