// The text of a formula: one rule a line, made of runs of digits and `#k` for line k.
// docs/reference/files.md describes the format.

import { badInput, limitExceeded } from "../../common/refusal.js";
import { numeral, quote } from "../../common/words.js";
import { MAX_TOUR_SQUARES } from "../board/board.js";
import type { Piece } from "../board/piece.js";
import { nodesOf } from "./nodes.js";
import { EMPTY_RULE, joinRules, type Rule, ruleOfDigits } from "./rule.js";

/** Queries recurse once a level. The largest constructed tours are under 100 deep. */
const MAX_FORMULA_DEPTH = 500;

/** A run this short takes no more room than a reference to it. */
const SHORT_RUN = 5;

export function writeFormula(whole: Rule): string {
  if (whole.depth === 0) return whole.digits;
  const nodes = nodesOf(whole);
  const uses = new Int32Array(nodes.length);
  for (const { parts } of nodes) for (const { id } of parts) uses[id]++;
  const lines: string[] = [];
  // How later lines mention each rule.
  const words: string[] = [];
  for (const { id, rule, parts } of nodes) {
    const text = rule.digits || parts.map((part) => words[part.id]).join(" ");
    const hasLine = parts.length > 0 || (uses[id] > 1 && text.length > SHORT_RUN);
    words.push(hasLine ? `#${lines.push(text)}` : text);
  }
  return lines.join("\n");
}

const WORDS = /[^ \t\r]+/g;
/** By the number of the piece's moves. */
const NOT_A_MOVE: Record<number, RegExp> = { 4: /[^0145]/, 8: /[^0-7]/ };
const REFERENCE = /^#[1-9]\d*$/;

export function readFormula(piece: Piece, text: string): Rule {
  const rules: Rule[] = [];
  const words = new Map<string, Rule>();
  const ruleOfWord = (word: string): Rule => {
    if (word.length > SHORT_RUN) return readWord(piece, word, rules);
    // Short runs recur on most lines, and one copy of each serves them all.
    const rule = words.get(word) ?? readWord(piece, word, rules);
    words.set(word, rule);
    return rule;
  };
  for (const line of text.trimEnd().split("\n")) {
    const rule = joinRules(line.match(WORDS)?.map(ruleOfWord) ?? []);
    checkLimits(rule, rules.length + 1);
    rules.push(rule);
  }
  return rules.at(-1) ?? EMPTY_RULE;
}

function readWord(piece: Piece, word: string, earlier: readonly Rule[]): Rule {
  if (!NOT_A_MOVE[piece.moves.length].test(word)) return ruleOfDigits(piece, word);
  const isReference = REFERENCE.test(word);
  const rule = isReference && earlier[Number(word.slice(1)) - 1];
  if (rule) return rule;
  const remedy = isReference
    ? "a rule can refer only to the lines above it"
    : `write moves as ${piece.moves.length === 8 ? "digits from 0 to 7" : "the digits 0, 1, 4 and 5"}, and the rule on line k as #k`;
  throw badInput(`Line ${earlier.length + 1} of the formula has ${quote(word)}: ${remedy}.`);
}

function checkLimits(rule: Rule, line: number): void {
  if (rule.moves >= MAX_TOUR_SQUARES) {
    throw limitExceeded(
      `Line ${line} of the formula is too long: a rule can cover at most ${numeral(MAX_TOUR_SQUARES)} squares.`,
    );
  }
  if (rule.depth > MAX_FORMULA_DEPTH) {
    throw limitExceeded(
      `Line ${line} of the formula nests rules more than ${MAX_FORMULA_DEPTH} deep: put more words on each line.`,
    );
  }
}
