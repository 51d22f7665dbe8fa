import { oncePerRule } from "./edit.js";
import type { Rule } from "./rule.js";

/**
 * A rule that stands for all those with the same digits or the same parts. It has a number, so that
 * what is known of it can be kept in an array and not in a map.
 */
export interface Node {
  readonly id: number;
  readonly rule: Rule;
  readonly parts: readonly Node[];
}

/** Each distinct rule once, after its parts. So the last is the whole. */
export function nodesOf(whole: Rule): Node[] {
  const nodes = new Map<string, Node>();
  const nodeOf = oncePerRule((rule): Node => {
    const parts = rule.parts.map(nodeOf);
    const key = rule.digits || parts.map(({ id }) => id).join(" ");
    let node = nodes.get(key);
    if (!node) {
      node = { id: nodes.size, rule, parts };
      nodes.set(key, node);
    }
    return node;
  });
  nodeOf(whole);
  return [...nodes.values()];
}
