import { expect, test } from "vitest";
import { rectangle } from "../../src/core/knight/board/board.js";
import { everyTour } from "../support/brute-force.js";
import { run, shell } from "./support.js";

const lineOf = (tour) => `${tour.map(({ x, y }) => `${x},${y}`).join(" ")}\n`;

test("tour --all prints brute force's tours, one a line, and --limit the first of them", () => {
  const lines = everyTour({ board: rectangle(5, 5) }).map(lineOf);
  expect(run("tour -s 5 --all --squares pairs")).toEqual({
    code: 0,
    stdout: lines.join(""),
    stderr: "",
  });
  expect(run("tour -s 5 --all --squares pairs --limit 7").stdout).toBe(lines.slice(0, 7).join(""));
});

test("the tours of 8×8 are streamed, and end when their reader leaves", () => {
  const line = "set -o pipefail; knightroute tour --all -f moves | head -2000 | sort -u | wc -l";
  expect(shell(line)).toEqual({ code: 0, stdout: "2000\n", stderr: "" });
});

test.each(["txt", "csv", "moves.txt", "json"])(
  "check reads back each tour of a .%s file",
  (ending) => {
    const { stdout } = shell(
      `knightroute tour -s 3x4 --all -o all.${ending} && knightroute check all.${ending} --size 3x4`,
    );
    expect(stdout.match(/A valid/g)).toHaveLength(everyTour({ board: rectangle(3, 4) }).length);
  },
);

test("with --json, the first line is what backtracking gives alone", () => {
  const { stdout } = run("tour -c --all --limit 1 --json");
  expect(stdout).toBe(run("tour -c --strategy backtracking --json").stdout);
});

test("with no tour, the reason is given and a file is left as it was", () => {
  expect(
    shell("echo kept > a.txt; knightroute tour -s 5 -c --all -o a.txt; echo $?; cat a.txt"),
  ).toMatchObject({
    stdout: "1\nkept\n",
    stderr: expect.stringMatching(/changes colour/),
  });
});

test("a list that reaches its time limit says that it is not whole", () => {
  expect(run("tour -s 100 -c --all --time-limit 0.000001")).toEqual({
    code: 3,
    stdout: "",
    stderr: expect.stringMatching(/^After 0 tours, .* --time-limit, or ask for a single tour.*\n$/),
  });
});

test.each([
  ["--all --seed 3", /--seed/],
  ["--all --strategy warnsdorff", /--strategy/],
  ["--all --symmetry half_turn", /--symmetry/],
  ["--all --minimize turns", /--minimize/],
  ["--all -f svg", /SVG is a picture/],
  ["--all --limit 0", /--limit is 0/],
  ["--limit 3", /add --all/],
  ["--all -s 3000", /smaller board/],
])("tour %s is refused by name", (args, message) => {
  expect(run(`tour ${args}`)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("next prints a line for each start, and exits with 1 when none is safe", () => {
  const starts = new Set(
    everyTour({ board: rectangle(4, 3) }).map(([{ x, y }]) => "abcd"[x - 1] + y),
  );
  const { code, stdout } = run("next -s 4x3");
  expect([code, stdout.match(/\n/g).length]).toEqual([0, 12]);
  expect(stdout.match(/^\w+(?= FOUND$)/gm)).toEqual([...starts]);
  const lost = run("next -s 5 --prefix b1 --json");
  expect(lost.code).toBe(1);
  expect(
    JSON.parse(lost.stdout).moves.map(({ square, outcome }) => [square.name, outcome]),
  ).toEqual(["a3", "c3", "d2"].map((name) => [name, "IMPOSSIBLE"]));
});
