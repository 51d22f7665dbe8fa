// Expected counts are from OEIS A165134 (open tours of squares), A070030 and A175881 (closed, widths
// 3 and 6), and from test/reference/published-properties.json.
import { expect, test } from "vitest";
import { onTerminal, run, shell } from "./support.js";

test.each([
  ["-s 5", "864"],
  ["-s 5 --directed", "1728"],
  ["-s 5 --start c3", "64"],
  ["-s 3x30 --closed", "126169362176"],
  ["-s 5 --distinct", "112"],
  ["-s 6x5 --closed --symmetry mirror", "4"],
  ["-s 5 --prefix a1,b3", "152"],
  ["-s 5 --estimate-only", "864"],
  ["-s 6x10 --closed --threads 3", "239187240144"],
  ["-s 999999 --closed", "0"],
  // One colour is a square short, and then two.
  ["-s 1e6 -b a1 --closed", "0"],
  ["-s 1e6 -b a1,b2 --prefix c1,d3", "0"],
  ["-s 1e6 --prefix a1,b3,c5 --end b3", "0"],
])("count %s prints the bare number %s", (args, count) => {
  expect(run(`count ${args}`)).toEqual({ code: 0, stdout: `${count}\n`, stderr: "" });
});

test.each([
  ["--time-limit 0.01", /time limit/],
  ["--memory 1", /memory/],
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

test.each([
  "--prefix a1,b3",
  "--prefix a1,b3 --symmetry half-turn",
  "-b a1,b1",
  "-b a1,b1 --prefix c1,d3",
])("so is a huge board with %s, before anything of its size is made", (terms) => {
  const { code, stderr } = run(`count -s 1e6 ${terms}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining("a count can sweep 4,000,000")]);
});

test("--by-start prints a grid, and with --json every number is a string", () => {
  // The ring of eight squares is one loop, which each of them can leave in two ways.
  expect(run("count -s 3 -b b2 --by-start").stdout).toBe("2 2 2\n2 # 2\n2 2 2\n");
  expect(JSON.parse(run("count -s 3 -b b2 --by-start --distinct --json").stdout)).toEqual({
    outcome: "COUNTED",
    directed: "16",
    undirected: "8",
    distinct: "1",
    byStart: [
      ["2", "2", "2"],
      ["2", null, "2"],
      ["2", "2", "2"],
    ],
  });
});

/** The memory ends the exact count and the precision the estimate, however slow the machine is. */
const ROUGH = "count -s 7x8 --closed --memory 6 --precision 0.1";

test("an estimate is never a bare number, and is on standard output only if it was asked for", () => {
  const estimate = /^Estimate: about \d(\.\d+)?e\+10 ± [\d.]+% \(one standard error\)\n$/m;
  expect(run(ROUGH)).toEqual({ code: 3, stdout: "", stderr: expect.stringMatching(estimate) });
  expect(run(`${ROUGH} --estimate-only`)).toEqual({
    code: 0,
    stdout: expect.stringMatching(estimate),
    stderr: "",
  });
});

test("with --distinct, an estimate of all tours does not pass for the answer", () => {
  expect(run(`${ROUGH} --estimate-only --distinct`)).toEqual({
    code: 3,
    stdout: "",
    stderr: expect.stringMatching(/^Estimate of all tours: about /m),
  });
});

test("a precision is a share, and a percentage is refused", () => {
  expect(run("count --precision 1")).toEqual({
    code: 2,
    stdout: "",
    stderr: "--precision is 1: use a number from 0.0001 to 0.5.\n",
  });
});

test("questions that do not go together are bad input, under the options' names", () => {
  expect(run("count --by-start --closed")).toEqual({
    code: 2,
    stdout: "",
    stderr: "--by-start cannot be combined with --closed: leave one of them out.\n",
  });
});

test("the bundled command finds the script of a count's threads", () => {
  const spy = `process.on("worker", (worker) => worker.on("exit", console.error).ref())`;
  const line = `echo '${spy}' > spy.cjs; "$NODE" -r ./spy.cjs "$BIN" count -s 6x16 -c --threads 2`;
  expect(shell(line)).toEqual({ code: 0, stdout: "16378998506224697063588\n", stderr: "0\n" });
});

const ONCE = "and its reverse once. --directed counts both";
const LOOP = "This counts a loop (wherever it starts)";

test.each([
  ["-s 5", `864\nThis counts a tour ${ONCE}, as \`tour --all\` does, and gives 1,728.`],
  ["-s 5 --directed", "1728\nThis counts a tour and its reverse separately, as `tour --all` does."],
  ["-s 3x10 -c --start b2", `16\n${LOOP} ${ONCE}, as \`tour --all\` does, and gives 32.`],
  ["-s 6x5 -c --symmetry mirror", `4\n${LOOP} ${ONCE}, and gives 8.`],
  [
    "-s 5 --distinct",
    "112\nThe number counts a tour, its reverse and its turned or mirrored copies once.",
  ],
  ["-s 3 -b b2 --by-start", "2 2 2\n2 # 2\n2 2 2\nEach square shows how many tours start on it."],
  // These leave nothing to explain. The ring has 16 tours, and each step is on a1 in two of them.
  ["-s 5 --start c3", "64"],
  ["-s 3 -b b2 --clue 4=a1", "2"],
  ["-s 3 -b b2 -c --start a1 --end b3", "1"],
  ["-s 4", "0"],
])("on a terminal, count %s says what it takes as one tour", (args, text) => {
  const [shown] = onTerminal(`count ${args}`).stdout.split("\r\x1b[K").slice(-1);
  expect(shown.replaceAll("\r", "")).toBe(`${text}\n`);
});

test("so does an estimate, but nothing is added to a pipe", () => {
  expect(onTerminal(`${ROUGH} --estimate-only`).stdout).toMatch(
    /standard error\)\s+This counts a loop .* once\. .* gives twice as many\.\s+$/,
  );
  expect(onTerminal("count -s 5 | cat").stdout).toBe("864\r\n");
});
