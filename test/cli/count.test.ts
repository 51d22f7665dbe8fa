// Expected counts are from OEIS A165134 (open tours of squares) and A070030 (closed, width 3).
import { expect, test } from "vitest";
import { run } from "./support.js";

test.each([
  ["-s 5", "864"],
  ["-s 5 --directed", "1728"],
  ["-s 5 --start c3", "64"],
  ["-s 3x30 --closed", "126169362176"],
  ["-s 999999 --closed", "0"],
])("count %s prints the bare number %s", (args, count) => {
  expect(run(`count ${args}`)).toEqual({ code: 0, stdout: `${count}\n`, stderr: "" });
});

test.each([
  ["--time-limit 0.01", /time limit/],
  ["--memory 4", /memory/],
])("a count that passes its %s is undecided, and says why", (limit, reason) => {
  const { code, stdout } = run(`count --closed --json ${limit}`);
  expect([code, JSON.parse(stdout)]).toEqual([
    3,
    {
      outcome: "UNDECIDED",
      directed: null,
      undirected: null,
      reason: expect.stringMatching(reason),
    },
  ]);
});

test("a board too large to sweep is bad input", () => {
  expect(run("count -s 3x1e9")).toEqual({
    code: 2,
    stdout: "",
    stderr:
      "The 3×1000000000 board has 3,000,000,000 squares, and a count can sweep 4,000,000 at most: use a smaller board.\n",
  });
});
