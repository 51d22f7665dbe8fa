import { expect, test } from "vitest";
import { KNIGHT } from "../../../../src/core/knight/board/piece.js";
import { createRandom } from "../../../../src/core/knight/random.js";
import { repeatRule } from "../../../../src/core/knight/route/edit.js";
import { fingerprintMoves } from "../../../../src/core/knight/route/fingerprint.js";
import { readFormula, writeFormula } from "../../../../src/core/knight/route/formula.js";
import { joinRules, ruleOfMoves } from "../../../../src/core/knight/route/rule.js";
import { forAll, ruleWithMoves, spellOut } from "./plain-moves.js";

const BASE = 0x2b7e151628aed2a6abf7158809cf4f3cn;
const movesOf = (text) => spellOut(writeFormula(readFormula(KNIGHT, text)));
const chain = (lines, rule) =>
  ["0", ...Array.from({ length: lines }, (_, i) => rule(i + 1))].join("\n");

test("a written formula spells the rule's moves, and reads back to the same text", () => {
  forAll(ruleWithMoves, ({ rule, moves }) => {
    const text = writeFormula(rule);
    expect(spellOut(text)).toBe(moves.join(""));
    expect(writeFormula(readFormula(KNIGHT, text))).toBe(text);
  });
});

test("no moves are the empty string", () => {
  expect(writeFormula(ruleOfMoves(KNIGHT, []))).toBe("");
  expect(readFormula(KNIGHT, "").moves).toBe(0);
});

test("equal rules are written once, even when they were built apart", () => {
  const build = () =>
    joinRules([ruleOfMoves(KNIGHT, [0, 1, 2, 3, 4, 5, 6]), ruleOfMoves(KNIGHT, [7])]);
  expect(writeFormula(joinRules([build(), build()]))).toBe("0123456 7\n#1 #1");
});

test("moves with no pattern take about a byte each", () => {
  const random = createRandom(1);
  const moves = Uint8Array.from({ length: 100_000 }, () => random() % 8);
  expect(writeFormula(ruleOfMoves(KNIGHT, moves)).length).toBeLessThan(102_000);
});

test("long words and long lines are read into shallow trees", () => {
  expect(readFormula(KNIGHT, "03".repeat(500_000)).depth).toBeLessThan(8);
  expect(readFormula(KNIGHT, `03\n${"#1 ".repeat(100_000)}`).depth).toBeLessThan(8);
});

test("tabs, CRLF, blank lines and a final line end do not change the moves", () => {
  expect(movesOf("03\n#1 #1\n#2 #2 1")).toBe("030303031");
  expect(movesOf(" 03\r\n\r\n#1\t#2  #1\r\n#3 #3 1\r\n\n")).toBe("030303031");
});

test.each(["8", "01x", "#", "#0", "#01", "#1#1", "-1", "#1.0"])(
  "the word %s is refused",
  (word) => {
    expect(() => readFormula(KNIGHT, `0\n1 ${word}`)).toThrow(
      `Line 2 of the formula has "${word}": write moves as digits from 0 to 7, and the rule on line k as #k.`,
    );
  },
);

test.each(["#2", "#3", "#99999999999999999999"])(
  "the reference %s on line 2 is refused",
  (word) => {
    expect(() => readFormula(KNIGHT, `0\n${word}\n1`)).toThrow(
      `Line 2 of the formula has "${word}": a rule can refer only to the lines above it.`,
    );
  },
);

test("a formula that is too long or too deep is refused at its first such line", () => {
  expect(() =>
    readFormula(
      KNIGHT,
      chain(2000, (k) => `#${k} #${k}`),
    ),
  ).toThrow(
    "Line 51 of the formula is too long: a rule can cover at most 1,000,000,000,000,000 squares.",
  );
  expect(() =>
    readFormula(
      KNIGHT,
      chain(2000, (k) => `#${k} 0`),
    ),
  ).toThrow("Line 502 of the formula nests rules more than 500 deep: put more words on each line.");
});

test("the fingerprint is the polynomial of the moves, whatever the formula's shape", () => {
  const prime = 2n ** 127n - 1n;
  forAll(ruleWithMoves, ({ rule, moves }) => {
    for (const base of [BASE, prime - 2n]) {
      const expected = moves.reduceRight(
        (sum, move) => (sum * base + BigInt(move + 1)) % prime,
        0n,
      );
      expect(fingerprintMoves(rule, base)).toBe(expected);
    }
  });
});

test("fingerprints tell huge routes apart by one move, but not by their grouping", () => {
  const of = (...parts) => fingerprintMoves(joinRules(parts), BASE);
  const [up, down] = [ruleOfMoves(KNIGHT, [0]), ruleOfMoves(KNIGHT, [3])];
  const zigzag = repeatRule(joinRules([up, down]), 1e14);
  expect(of(zigzag, up)).toBe(of(up, repeatRule(joinRules([down, up]), 1e14)));
  expect(of(zigzag, up)).not.toBe(of(zigzag));
});
