import { expect, test } from "vitest";
import { run, shell } from "./support.js";

/** Its free squares form one ring of moves. */
const RING = String.raw`printf '1 . .\n. # .\n. . .\n'`;

test("solve prints the only solution of a file", () => {
  expect(
    shell(String.raw`printf '1;;\r\n;#;2\r\n;8;\r\n' > p.csv; knightroute solve p.csv`),
  ).toEqual({
    code: 0,
    stdout: "One solution, easy.\n\n 1 4 7\n 6 # 2\n 3 8 5\n",
    stderr: "",
  });
});

test("--hint keeps the solution back, and --clue adds a number", () => {
  const { stdout } = shell(`${RING} | knightroute solve --clue 2=c2 --hint --json`);
  expect(JSON.parse(stdout)).toMatchObject({
    solution: null,
    hint: { step: 3, square: { name: "a1" } },
  });
});

test("a puzzle with several solutions, or none, fails", () => {
  expect(shell(`${RING} | knightroute solve`)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Several solutions\.(\n(\n.+){3}){2}\n$/),
  });
  expect(run("solve --clue 5=a1 --clue 7=h8")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^No solution\. Steps 5 and 7/),
  });
});

test("an ambiguous grid is bad input, and its message names the option that settles it", () => {
  expect(shell(String.raw`printf '1,,\n,#,2\n' | knightroute solve`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("give --size"),
  });
});
