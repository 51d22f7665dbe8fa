// A rule's crossings are those of its parts, and those between its parts. Two rules at an offset
// have none between them if their boxes miss; otherwise the one that fills its box less is split.
// Rules recur at the same offsets, so remembering each answer makes the work depend on the formula, not on the board.

import { area, type Size } from "../board/board.js";
import type { CoreLimits } from "../limits.js";
import { Monitor } from "../monitor.js";
import type { Node } from "../route/nodes.js";
import { moveAt, type Rule } from "../route/rule.js";
import { type Crossers, crossersOf, LINES_PER_SQUARE, type LineCounts } from "./crossers.js";
import { PairTable } from "./pair-table.js";

/** In squares walked. It bounds the time and the memory that a crafted formula can take. */
const MOST_WORK = 40_000_000;
const WORK_PER_PAIR = 20;
/** A rule with no more moves than this is walked, not split. */
const FEW_MOVES = 128;

/** A walked rule: for each line in its box, how many of its moves cross that line. */
interface Shadow {
  readonly width: number;
  readonly margin: number;
  readonly counts: LineCounts;
  readonly crossings: number;
}

/** Null if the rule is too tangled to split and too long to walk, or if the number is too large to be exact. */
export function countCrossings(nodes: readonly Node[], limits: CoreLimits): number | null {
  const { rule } = nodes[nodes.length - 1];
  const crossers = crossersOf(rule.piece);
  const isFlat = misses(rule, rule, 0, 0);
  if (isFlat || crossers.most === 0) return 0;
  const squares = boxArea(rule);
  const walking = workToWalk(rule, crossers);
  const canWalk =
    squares <= limits.MAX_SEARCH_SQUARES && walking <= Math.max(MOST_WORK, 2 * squares);
  const { monitor = new Monitor() } = limits;
  if (rule.moves > FEW_MOVES || !canWalk) {
    const work = canWalk ? walking / 2 : MOST_WORK;
    const crossings = monitor.ration(work, () => bySplitting(nodes, crossers, monitor));
    if (crossings !== "out of ration") return Number.isSafeInteger(crossings) ? crossings : null;
    if (!canWalk) return null;
  }
  monitor.charge(walking);
  return shadowOf(rule, crossers).crossings;
}

function workToWalk(rule: Rule, crossers: Crossers): number {
  const squares = area(crossers.withMargin(boxOf(rule)));
  return rule.moves * crossers.tangle + squares / 4;
}

function misses(a: Rule, b: Rule, dx: number, dy: number): boolean {
  return (
    dx + b.minX >= a.maxX || dx + b.maxX <= a.minX || dy + b.minY >= a.maxY || dy + b.maxY <= a.minY
  );
}

function boxOf({ minX, maxX, minY, maxY }: Rule): Size {
  return { width: maxX - minX + 1, height: maxY - minY + 1 };
}

function boxArea(rule: Rule): number {
  return area(boxOf(rule));
}

/** Splitting a rule that fills its box would not make the box miss anything. */
function looseness(rule: Rule): number {
  return rule.moves <= FEW_MOVES ? rule.moves - 2 * FEW_MOVES : boxArea(rule) - rule.moves;
}

function bySplitting(nodes: readonly Node[], crossers: Crossers, monitor: Monitor): number {
  const shadows = Array<Shadow | undefined>(nodes.length);
  const loose = Float64Array.from(nodes, ({ rule }) => looseness(rule));
  const answers = new PairTable(4 * nodes.length);

  function walked({ id, rule }: Node): Shadow {
    if (!shadows[id]) monitor.charge(workToWalk(rule, crossers));
    shadows[id] ??= shadowOf(rule, crossers);
    return shadows[id];
  }

  /** `b` starts this far from where `a` does, and their boxes meet. */
  function between(a: Node, b: Node, dx: number, dy: number): number {
    if (loose[b.id] > loose[a.id]) return between(b, a, -dx, -dy);
    const pair = a.id * nodes.length + b.id;
    let count = answers.get(pair, dx, dy);
    if (count >= 0) return count;
    monitor.charge(WORK_PER_PAIR);
    if (a.rule.moves > FEW_MOVES) count = withParts(a.parts, a.parts.length, b, dx, dy);
    else count = underShadow(a.rule, walked(a), b.rule, dx, dy);
    answers.set(pair, dx, dy, count);
    return count;
  }

  /** Between the first few parts and another rule, which starts at (x, y) from the first. */
  function withParts(
    parts: readonly Node[],
    few: number,
    other: Node,
    x: number,
    y: number,
  ): number {
    let count = 0;
    for (let i = 0; i < few; i++) {
      const { rule } = parts[i];
      if (!misses(rule, other.rule, x, y)) count += between(parts[i], other, x, y);
      x -= rule.dx;
      y -= rule.dy;
    }
    return count;
  }

  const within = new Float64Array(nodes.length).fill(-1);
  function crossingsOf(node: Node): number {
    const { id, rule, parts } = node;
    if (within[id] >= 0) return within[id];
    let count = 0;
    if (rule.moves <= FEW_MOVES) count = walked(node).crossings;
    else {
      for (let i = 0, x = 0, y = 0; i < parts.length; i++) {
        count += crossingsOf(parts[i]) + withParts(parts, i, parts[i], x, y);
        x += parts[i].rule.dx;
        y += parts[i].rule.dy;
      }
    }
    within[id] = count;
    return count;
  }

  return crossingsOf(nodes[nodes.length - 1]);
}

function shadowOf(whole: Rule, crossers: Crossers): Shadow {
  const { margin, piece } = crossers;
  const size = crossers.withMargin(boxOf(whole));
  const { width } = size;
  const counts = crossers.newCounts(size);
  let square = (margin - whole.minY) * width + margin - whole.minX;
  let crossings = 0;
  const crossed = crossers.crossedLines(width);
  const walk = ({ parts, digits }: Rule): void => {
    for (const part of parts) walk(part);
    for (let i = 0; i < digits.length; i++) {
      const move = moveAt(digits, i);
      const next = square + piece.dy[move] * width + piece.dx[move];
      const left = move < LINES_PER_SQUARE ? square : next;
      crossings += counts[left * LINES_PER_SQUARE + (move & 3)];
      const lines = crossed[move & 3];
      for (let j = 0; j < lines.length; j++) counts[left * LINES_PER_SQUARE + lines[j]]++;
      square = next;
    }
  };
  walk(whole);
  return { width, margin, counts, crossings };
}

/** The crossings between a walked rule and another, which starts at (x, y) from its start. */
function underShadow(walked: Rule, shadow: Shadow, other: Rule, x: number, y: number): number {
  if (misses(walked, other, x, y)) return 0;
  const { minX, maxX, minY, maxY, piece } = walked;
  const { margin } = shadow;
  const { reach } = piece;
  let count = 0;
  for (const part of other.parts) {
    count += underShadow(walked, shadow, part, x, y);
    x += part.dx;
    y += part.dy;
  }
  for (let i = 0; i < other.digits.length; i++) {
    const move = moveAt(other.digits, i);
    const left = move < LINES_PER_SQUARE ? x : x + piece.dx[move];
    const row = move < LINES_PER_SQUARE ? y : y + piece.dy[move];
    x += piece.dx[move];
    y += piece.dy[move];
    if (left <= minX - reach || left >= maxX || row <= minY - reach || row >= maxY + reach)
      continue;
    const square = (row - minY + margin) * shadow.width + left - minX + margin;
    count += shadow.counts[square * LINES_PER_SQUARE + (move & 3)];
  }
  return count;
}
