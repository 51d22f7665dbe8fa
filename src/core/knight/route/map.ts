import { nodesOf } from "./nodes.js";
import { joinRules, type Rule, ruleOfDigits } from "./rule.js";

/**
 * The rule with each move replaced as `moves` says, and perhaps in the reverse order. Equal parts
 * become one, so the result may be much quicker to go through again.
 */
export function mapRule(whole: Rule, moves: readonly number[], reverses: boolean): Rule {
  const ordered = <Item>(items: Item[]): Item[] => (reverses ? items.reverse() : items);
  const images: Rule[] = [];
  for (const { rule, parts } of nodesOf(whole)) {
    images.push(
      parts.length > 0
        ? joinRules(ordered(parts.map(({ id }) => images[id])))
        : ruleOfDigits(
            rule.piece,
            ordered(Array.from(rule.digits, (digit) => moves[+digit])).join(""),
          ),
    );
  }
  return images[images.length - 1];
}
