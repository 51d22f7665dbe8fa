import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { readPairLine } from "../../src/cli/pair-line.js";
import { BIN, shell } from "./support.js";

const piped = (text, args = "") => shell(`printf '${text}' | knightroute moves ${args}`);

test("a pair can be written in many ways", () => {
  const names = [
    "a1 h8",
    "\uFEFFa1,h8,",
    "a1-h8",
    "a1h8",
    "a1 -> h8",
    "a1 to h8",
    '"a1"\t"h8" # x',
  ];
  for (const line of names) expect(readPairLine(line), line).toEqual({ from: "a1", to: "h8" });
  for (const line of ["1,2 30,4", "(1, 2)-(30, 4)", "1;2;30;4", "1,2-30,4", "[[1,2],[30,4]]"]) {
    expect(readPairLine(line), line).toEqual({ from: [1, 2], to: [30, 4] });
  }
  expect(readPairLine("-1,-2 −3,0")).toEqual({ from: [-1, -2], to: [-3, 0] });
});

test.each(["a1", "a1 b2 c3", "a11 2", "1 23 4", "1.5 2 3", "1,000 2,000", "#N/A,1,8,8", "1e3 2e3"])(
  "%s is not taken for a pair",
  (line) => expect(() => readPairLine(line)).toThrow("is not a pair of squares"),
);

test("each pair gets a line, and a pair with no route gives exit code 1", () => {
  expect(piped("from,to\\r\\na1,h8\\r\\n\\r\\na1,b3")).toEqual({
    code: 0,
    stdout: "6\n1\n",
    stderr: "",
  });
  expect(piped("a1 b2\\na1 c2\\n", "-s 3")).toMatchObject({ code: 1, stdout: "none\n1\n" });
  expect(piped("a1 b2\\na1 c2\\n", "-s 3 --json").stdout).toBe('{"moves":null}\n{"moves":1}\n');
});

test("a bad line is named after the answers before it, and ends the command", () => {
  expect(piped("a1 h8\\n\\na1 j9\\na1 b3\\n")).toEqual({
    code: 2,
    stdout: "6\n",
    stderr: expect.stringMatching(/^Line 3: Square "j9" in `to` is off the 8×8 board/),
  });
  expect(shell("yes a | tr -d '\\n' | knightroute moves").stderr).toMatch(/^Line 1: .* too long/);
  expect(piped("...", "--diagram -").stderr).toContain("both the diagram and the pairs");
});

test("endless input is answered past 100,000 lines, until the reader leaves", () => {
  const line = "yes a1 h8 | knightroute moves | head -n 100001 | uniq -c";
  expect(shell(line)).toEqual({ code: 0, stdout: " 100001 6\n", stderr: "" });
});

test("a line is answered before the next is written", async () => {
  const child = spawn(process.execPath, [BIN, "moves"]);
  child.stdin.write("a1 h8\r");
  expect(String(await once(child.stdout, "data"))).toBe("6\n");
  child.stdin.end("\nx");
  expect(String(await once(child.stderr, "data"))).toMatch(/^Line 2: /);
});

test("pairs may come in UTF-16 with a byte-order mark, as PowerShell saves them", () => {
  const { stdout } = shell(
    String.raw`printf '\xff\xfea\x001\x00 \x00h\x008\x00' | knightroute moves`,
  );
  expect(stdout).toBe("6\n");
});
