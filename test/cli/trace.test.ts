import { expect, test } from "vitest";
import { onTerminal, run, shell } from "./support.js";

const HANGING = "trace --method backtracking --size 7 --start b1";

/** What a student's recursive program prints, on `board[i][j]` from 0. */
function studentsLines(rows, columns, di, dj) {
  const board = Array.from({ length: rows }, () => Array(columns).fill(false));
  let text = "";
  function solve(i, j, depth) {
    board[i][j] = true;
    if (depth === rows * columns - 1) return true;
    for (let k = 0; k < 8; k++) {
      const [a, b] = [i + di[k], j + dj[k]];
      if (board[a]?.[b] !== false) continue;
      text += `advance ${i},${j} ${a},${b} ${depth + 1}\n`;
      if (solve(a, b, depth + 1)) return true;
      text += `retreat ${a},${b} ${i},${j} ${depth}\n`;
    }
    board[i][j] = false;
    return false;
  }
  solve(0, 1, 0);
  return text;
}

const di = [-2, -1, 1, 2, 2, 1, -1, -2];
const dj = [1, 2, 2, 1, -1, -2, -2, -1];
const PAIRS = di.map((d, k) => `${d},${dj[k]}`).join(" ");
const ARRAYS = `dr = [${di}]; dc = [${dj}]`;

test.each([
  ["--size 4x5", PAIRS],
  ["--size 4x5", ARRAYS],
  ["--size 4x5 --from-top", ARRAYS],
  ["--size 5x4 --row-first", PAIRS],
  ["--size 5x4 --row-first --from-top", ARRAYS],
])("with %s and %s, the output is exactly what a student's program prints", (flags, order) => {
  const { code, stdout, stderr } = run(
    `trace --method backtracking ${flags} --start 0,1 --base 0 --move-order "${order}"`,
  );
  expect(stdout).toBe(studentsLines(4, 5, di, dj));
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/^Found a tour after [\d,]+ advances and/),
  ]);
});

test("a target and holes are typed as they are printed, and names keep their meaning", () => {
  const args = "trace --method breadth-first --size 4x3 --base 0 --row-first --from-top --summary";
  expect(run(`${args} --start a1 --to 1,3 --blocked 1,2`).stdout).toContain("Route: 2,0 0,1 1,3\n");
  expect(run(`${args} --start 2,0 --blocked "1,2 b3"`).stdout).toContain("after 0 advances");
});

test("CSV and JSON have Warnsdorff's choices, and JSON ends with the summary", () => {
  const args = "trace --method warnsdorff --size 3 --start a1 --limit 1";
  expect(run(`${args} --csv --from-top`).stdout).toBe(
    "kind,from,to,depth,choices\nadvance,1 3,2 1,1,2 1=1|3 2=1\n",
  );
  const { code, stdout } = run(`${args} --json`);
  expect(code).toBe(3);
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { kind: "ADVANCE", to: { name: "b3" }, choices: [{ onwardMoves: 1 }, { onwardMoves: 1 }] },
    { ending: "STUCK", advances: 7, diagnosis: { verdict: "NO_TOUR" } },
  ]);
});

test.each([
  [
    "backtracking",
    1,
    "Tried everything: after 14 advances and 14 retreats, there is no tour from this start.\n",
  ],
  ["breadth-first", 0, "Reached all that it can after 7 advances.\n"],
  [
    "breadth-first --to b2 --csv",
    1,
    "ending,advances,retreats,verdict,move,message\nEXHAUSTED,7,0,,,\n",
  ],
])("the summary of %s on the ring of 3×3 exits with %i", (method, code, stdout) => {
  expect(run(`trace --size 3 --start a1 --summary --method ${method}`)).toEqual({
    code,
    stdout,
    stderr: "",
  });
});

test("a terminal gets 100 events, the number of the rest, and the diagnosis", () => {
  const { code, stdout } = onTerminal(`${HANGING} --max-advances 1000`);
  expect(stdout.match(/^(advance|retreat) /gm)).toHaveLength(100);
  expect(stdout).toMatch(
    /first 100 of 1,9\d\d events.*Stopped after 1,000 advances.*No tour starts on b1/s,
  );
  expect(code).toBe(3);
});

test("a reader that leaves ends an endless search quietly", () => {
  expect(shell(`set -o pipefail; knightroute ${HANGING} --max-advances 1e15 | head -1`)).toEqual({
    code: 0,
    stdout: "advance b1 a3 1\n",
    stderr: "",
  });
});

test.each([
  ["--limit 0", "--limit is 0"],
  ["--json --base 0", "--base is for text and CSV"],
  ["--base 0 --to 7,0", "Square 7,0 in --to is off the board: pairs run from 0,0 to 6,6."],
  ["--row-first --move-order 3,1", "(3,1) in --move-order is not a move"],
  ["--to a1", "--to is only for breadth-first search"],
])("%s is refused before any event", (flags, message) => {
  expect(run(`${HANGING} ${flags}`)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
