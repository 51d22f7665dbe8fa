// Rules made from other rules. None of these writes the moves out.
import { EMPTY_RULE, joinRules, type Rule, ruleOfDigits } from "./rule.js";

/** Plays a rule a number of times, with about log2(times) new rules. */
export function repeatRule(rule: Rule, times: number): Rule {
  if (times < 1) return EMPTY_RULE;
  const half = repeatRule(rule, Math.floor(times / 2));
  return joinRules(times % 2 === 0 ? [half, half] : [half, half, rule]);
}

/** The moves from index `from` up to but not including `to`, with at most two new rules a level. */
export function sliceRule(rule: Rule, from: number, to: number = rule.moves): Rule {
  if (from <= 0 && to >= rule.moves) return rule;
  if (from >= rule.moves || to <= 0 || from >= to) return EMPTY_RULE;
  if (rule.depth === 0) return ruleOfDigits(rule.piece, rule.digits.slice(Math.max(from, 0), to));
  const kept: Rule[] = [];
  let before = 0;
  for (const part of rule.parts) {
    const after = before + part.moves;
    if (from <= before && after <= to) kept.push(part);
    else if (from < after && before < to) kept.push(sliceRule(part, from - before, to - before));
    before = after;
  }
  return joinRules(kept);
}

/** Gives the moves before the one at an index, and those after it. */
export type Split = (rule: Rule, index: number) => readonly [Rule, Rule];

/** For work that splits shared rules at the same moves again and again: it makes each half once. */
export function ruleSplitter(): Split {
  const known = oncePerRule(() => new Map<number, ReturnType<Split>>());
  const split: Split = (rule, index) => {
    const halves = known(rule).get(index) ?? splitAnew(rule, index);
    known(rule).set(index, halves);
    return halves;
  };
  const splitAnew: Split = (rule, index) => {
    const { parts } = rule;
    if (parts.length === 0) return [sliceRule(rule, 0, index), sliceRule(rule, index + 1)];
    let [i, before] = [0, 0];
    while (before + parts[i].moves <= index) before += parts[i++].moves;
    const [head, tail] = split(parts[i], index - before);
    return [joinRules([...parts.slice(0, i), head]), joinRules([tail, ...parts.slice(i + 1)])];
  };
  return split;
}

/** Remembers a function's results, so that a recursion visits each shared rule once. */
export function oncePerRule<Result>(compute: (rule: Rule) => Result): (rule: Rule) => Result {
  const results = new Map<Rule, Result>();
  return (rule) => {
    let result = results.get(rule);
    if (result === undefined) {
      result = compute(rule);
      results.set(rule, result);
    }
    return result;
  };
}
