import { expect, test } from "vitest";
import { run, shell } from "./support.js";

test.each([
  ["knightroute moves a1 h8 --piece King", "7"],
  ["knightroute moves 1,1 21,31 --size 40 --piece 2,3", "10"],
  ["echo a1 h8 | knightroute moves --piece 0,1+1,1", "7"],
  ["knightroute path a1 g1 --piece 0,3", "a1 d1 g1"],
  // The binomial coefficient of 14 and 7.
  ["knightroute path a1 h8 --piece wazir --count", "3432"],
  // OEIS A003763.
  ["knightroute count --size 4 --closed --piece wazir", "6"],
  ["knightroute tour -s 2 --piece wazir --start a1 --all -f moves", "a1 a2 b2 b1\na1 b1 b2 a2"],
  ["knightroute next --size 3x1 --piece wazir --prefix a1", "b1 FOUND"],
  [
    "knightroute tour --size 10 --closed --piece zebra | knightroute check --piece 3,2",
    "A valid closed tour of 100 squares by a zebra on the 10×10 board.",
  ],
  [
    "knightroute tour --size 3 --piece wazir --json | knightroute check",
    "A valid open tour of 9 squares by a wazir on the 3×3 board.",
  ],
])("%s", (line, printed) => {
  expect(shell(line)).toEqual({ code: 0, stdout: `${printed}\n`, stderr: "" });
});

test.each([
  ["moves a1 h8 --piece queen", 2, /^--piece is "queen": use knight, camel/],
  ["tour --piece 1,2+0,1", 2, /^--piece is "1,2\+0,1", which has 12 moves/],
  ["tour --piece camel", 1, /camel/],
  ["next --size 3 --piece zebra --prefix a1", 1, /^The zebra has no free square to go to/],
])("%s says why not", (args, code, message) => {
  expect(run(args)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
});
