import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makePuzzle } from "../../src/core/index.js";
import { run, scratch, shell } from "./support.js";

test("a batch numbers its files, repeats no puzzle, and keeps the solutions apart", () => {
  const directory = scratch();
  const line = "puzzle -s 4x3 --difficulty easy --count 10 -o level.csv --solution key.txt --json";
  const printed = run(line, directory).stdout.trim().split("\n").map(JSON.parse);
  const numbers = ["01", "02", "03", "04", "05", "06", "07", "08", "09", "10"];
  const [keys, levels] = ["key-#.txt", "level-#.csv"].map((name) =>
    numbers.map((number) => name.replace("#", number)),
  );
  expect(readdirSync(directory).sort()).toEqual([...keys, ...levels]);
  const read = (name) => readFileSync(join(directory, name), "utf8");
  expect(new Set(levels.map(read)).size).toBe(10);
  const board = { width: 4, height: 3 };
  const { puzzle } = makePuzzle({ board, difficulty: "EASY", seed: printed[9].seed });
  expect(read("level-10.csv")).toBe(new TextDecoder().decode(puzzle.file("CSV")));
  expect(read("key-10.txt")).toBe(`${puzzle.tour.text()}\n`);
});

test("a written tour becomes a puzzle that it solves", () => {
  const { stdout } = shell(
    "knightroute tour -s 5 --piece king | tee tour.txt | knightroute puzzle --piece king --tour - --solution key.txt && cmp tour.txt key.txt && echo same",
  );
  expect(stdout).toMatch(/^(( +(\d+|\.)){5}\n){5}same\n$/);
});

test.each([
  ["--count 2 -o a.txt", 2, /"a-2.txt" exists, and a batch replaces no file/],
  ["-o b.txt --solution ./b.txt", 2, /is named twice/],
  ["--tour a-2.txt -o a-2.txt", 2, /is named twice/],
  ["--count 2 -f svg", 2, /Each picture needs a file of its own/],
  ["-s 4 -o a-2.txt", 1, /has no tour/],
])("puzzle %s writes nothing", (args, code, message) => {
  const directory = scratch();
  writeFileSync(join(directory, "a-2.txt"), "mine");
  const stderr = expect.stringMatching(message);
  expect(run(`puzzle ${args}`, directory)).toEqual({ code, stdout: "", stderr });
  expect(readdirSync(directory)).toEqual(["a-2.txt"]);
  expect(readFileSync(join(directory, "a-2.txt"), "utf8")).toBe("mine");
});
