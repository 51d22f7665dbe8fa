// A rule's crossings are those of its parts, and those between its parts. Two rules at an offset
// have none between them if their boxes miss; otherwise the one that fills its box less is split.
// Rules recur at the same offsets, so remembering each answer makes the work depend on the formula, not on the board.

import { KNIGHT } from "../board/piece.js";
import type { CoreLimits } from "../limits.js";
import { Monitor } from "../monitor.js";
import type { Node } from "../route/nodes.js";
import { moveAt, type Rule } from "../route/rule.js";
import { CROSSING_REACH, crossedLines, LINES_PER_SQUARE } from "./crossers.js";
import { PairTable } from "./pair-table.js";

/** In squares walked. It bounds the time and the memory that a crafted formula can take. */
const MOST_WORK = 40_000_000;
const WORK_PER_PAIR = 20;
/** A rule with no more moves than this is walked, not split. */
const FEW_MOVES = 128;

/** A walked rule: for each line in its box, how many of its moves cross that line. */
interface Shadow {
  readonly width: number;
  readonly counts: Uint8Array;
  readonly crossings: number;
}

/** Null if the rule is too tangled to split and too long to walk. */
export function countCrossings(nodes: readonly Node[], limits: CoreLimits): number | null {
  const { rule } = nodes[nodes.length - 1];
  const squares = boxArea(rule);
  const canWalk = squares <= limits.MAX_SEARCH_SQUARES;
  const { monitor = new Monitor() } = limits;
  if (rule.moves > FEW_MOVES) {
    const work = canWalk ? squares / 2 : MOST_WORK;
    const crossings = monitor.ration(work, () => bySplitting(nodes, monitor));
    if (crossings !== "out of ration") return crossings;
    if (!canWalk) return null;
  }
  monitor.charge(squares);
  return shadowOf(rule).crossings;
}

function misses(a: Rule, b: Rule, dx: number, dy: number): boolean {
  return (
    dx + b.minX >= a.maxX || dx + b.maxX <= a.minX || dy + b.minY >= a.maxY || dy + b.maxY <= a.minY
  );
}

function boxArea({ minX, maxX, minY, maxY }: Rule): number {
  return (maxX - minX + 1) * (maxY - minY + 1);
}

/** Splitting a rule that fills its box would not make the box miss anything. */
function looseness(rule: Rule): number {
  return rule.moves <= FEW_MOVES ? rule.moves - 2 * FEW_MOVES : boxArea(rule) - rule.moves;
}

function bySplitting(nodes: readonly Node[], monitor: Monitor): number {
  const shadows = Array<Shadow | undefined>(nodes.length);
  const loose = Float64Array.from(nodes, ({ rule }) => looseness(rule));
  const answers = new PairTable(4 * nodes.length);

  /** `b` starts this far from where `a` does, and their boxes meet. */
  function between(a: Node, b: Node, dx: number, dy: number): number {
    if (loose[b.id] > loose[a.id]) return between(b, a, -dx, -dy);
    const pair = a.id * nodes.length + b.id;
    let count = answers.get(pair, dx, dy);
    if (count >= 0) return count;
    monitor.charge(WORK_PER_PAIR);
    if (a.rule.moves > FEW_MOVES) count = withParts(a.parts, a.parts.length, b, dx, dy);
    else {
      if (!shadows[a.id]) monitor.charge(a.rule.moves + boxArea(a.rule) / 4);
      shadows[a.id] ??= shadowOf(a.rule);
      count = underShadow(a.rule, shadows[a.id] as Shadow, b.rule, dx, dy);
    }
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
  function crossingsOf({ id, rule, parts }: Node): number {
    if (within[id] >= 0) return within[id];
    let count = 0;
    if (rule.moves <= FEW_MOVES) {
      monitor.charge(rule.moves + boxArea(rule) / 4);
      shadows[id] ??= shadowOf(rule);
      count = shadows[id].crossings;
    } else {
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

function shadowOf(whole: Rule): Shadow {
  const width = whole.maxX - whole.minX + 1 + 2 * CROSSING_REACH;
  const height = whole.maxY - whole.minY + 1 + 2 * CROSSING_REACH;
  const counts = new Uint8Array(width * height * LINES_PER_SQUARE);
  let square = (CROSSING_REACH - whole.minY) * width + CROSSING_REACH - whole.minX;
  let crossings = 0;
  const crossed = crossedLines(width);
  const walk = ({ parts, digits }: Rule): void => {
    for (const part of parts) walk(part);
    for (let i = 0; i < digits.length; i++) {
      const move = moveAt(digits, i);
      const next = square + KNIGHT.dy[move] * width + KNIGHT.dx[move];
      const left = move < LINES_PER_SQUARE ? square : next;
      crossings += counts[left * LINES_PER_SQUARE + (move & 3)];
      const lines = crossed[move & 3];
      for (let j = 0; j < lines.length; j++) counts[left * LINES_PER_SQUARE + lines[j]]++;
      square = next;
    }
  };
  walk(whole);
  return { width, counts, crossings };
}

/** The crossings between a walked rule and another, which starts at (x, y) from its start. */
function underShadow(walked: Rule, shadow: Shadow, other: Rule, x: number, y: number): number {
  if (misses(walked, other, x, y)) return 0;
  const { minX, maxX, minY, maxY } = walked;
  let count = 0;
  for (const part of other.parts) {
    count += underShadow(walked, shadow, part, x, y);
    x += part.dx;
    y += part.dy;
  }
  for (let i = 0; i < other.digits.length; i++) {
    const move = moveAt(other.digits, i);
    const left = move < LINES_PER_SQUARE ? x : x + KNIGHT.dx[move];
    const row = move < LINES_PER_SQUARE ? y : y + KNIGHT.dy[move];
    x += KNIGHT.dx[move];
    y += KNIGHT.dy[move];
    if (left < minX - 1 || left >= maxX || row < minY - 1 || row > maxY + 1) continue;
    const square = (row - minY + CROSSING_REACH) * shadow.width + left - minX + CROSSING_REACH;
    count += shadow.counts[square * LINES_PER_SQUARE + (move & 3)];
  }
  return count;
}
