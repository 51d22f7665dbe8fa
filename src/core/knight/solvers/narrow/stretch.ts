// From the moves of a short strip to the rule for the real one.
import { indexOfSquare, squareOfIndex } from "../../board/board.js";
import { KNIGHT } from "../../board/piece.js";
import { type Square, transposed } from "../../board/square.js";
import { joinRules, MAX_RUN, type Rule, ruleOfDigits } from "../../route/rule.js";
import { moveBetween } from "../divide/panel.js";
import type { Link } from "./row-sweep.js";
import { BLOCK_ROWS, type ShortStrip } from "./shorten.js";

/** A part of the tour between the squares with two indices, with its rule in each direction. */
interface Strand {
  readonly from: number;
  readonly to: number;
  readonly forward: Rule;
  readonly backward: Rule;
}

/** Each level of rules holds this many copies of the level below. */
const COPIES_PER_LEVEL = 3;

/** `start` is on the real strip. With `sideways`, the rule's moves have x and y exchanged. */
export function stretch(
  strip: ShortStrip,
  links: readonly Link[],
  start: Square,
  sideways: boolean,
): Rule {
  const { width } = strip;
  const squareAt = (index: number): Square =>
    sideways ? transposed(squareOfIndex(strip, index)) : squareOfIndex(strip, index);
  const moves = links.map(([from, to]): Strand => {
    const [source, target] = [squareAt(from), squareAt(to)];
    return {
      from,
      to,
      forward: moveBetween(KNIGHT, source, target),
      backward: moveBetween(KNIGHT, target, source),
    };
  });
  const between = (first: number, limit: number): Strand[] =>
    glue(moves.filter(({ from }) => from >= first && from < limit));

  const blockSquares = BLOCK_ROWS * width;
  const strands: Strand[] = [];
  let done = 0;
  let inserted = 0;
  for (const { row, times } of strip.blocks) {
    const first = (row - 1) * width;
    const copies = repeat(between(first, first + blockSquares), blockSquares, times);
    strands.push(...shift([...between(done, first), ...copies], inserted));
    done = first + blockSquares;
    inserted += (times - 1) * blockSquares;
  }
  strands.push(...shift(between(done, Infinity), inserted));
  const [tour] = glue(strands);
  return tour.from === indexOfSquare(strip, start) ? tour.forward : tour.backward;
}

/** The strands of `times` copies of a block, each `period` squares after the one before. */
function repeat(block: Strand[], period: number, times: number): Strand[] {
  const share = Math.floor(times / COPIES_PER_LEVEL);
  const part = share > 0 ? repeat(block, period, share) : [];
  const strands: Strand[] = [];
  for (let i = 0; i < COPIES_PER_LEVEL; i++) strands.push(...shift(part, i * share * period));
  for (let i = share * COPIES_PER_LEVEL; i < times; i++) strands.push(...shift(block, i * period));
  return glue(strands);
}

function shift(strands: readonly Strand[], squares: number): Strand[] {
  return strands.map(({ from, to, forward, backward }) => ({
    from: from + squares,
    to: to + squares,
    forward,
    backward,
  }));
}

/** Joins strands wherever two end on the same square. They must not form a loop. */
function glue(strands: readonly Strand[]): Strand[] {
  // Strand i has the tips 2i and 2i + 1, so `tip ^ 1` is the far tip of the same strand.
  const squareOf = (tip: number): number =>
    tip & 1 ? strands[tip >> 1].to : strands[tip >> 1].from;
  const touching: number[] = new Array(2 * strands.length).fill(-1);
  const loose = new Map<number, number>();
  for (let tip = 0; tip < touching.length; tip++) {
    const other = loose.get(squareOf(tip));
    if (other === undefined) loose.set(squareOf(tip), tip);
    else [touching[tip], touching[other]] = [other, tip];
  }

  const glued: Strand[] = [];
  const finished = new Set<number>();
  for (let first = 0; first < touching.length; first++) {
    if (touching[first] >= 0 || finished.has(first)) continue;
    const forward: Rule[] = [];
    const backward: Rule[] = [];
    let last = first;
    for (let tip = first; tip >= 0; tip = touching[last]) {
      const strand = strands[tip >> 1];
      forward.push(tip & 1 ? strand.backward : strand.forward);
      backward.push(tip & 1 ? strand.forward : strand.backward);
      last = tip ^ 1;
    }
    finished.add(last);
    glued.push({
      from: squareOf(first),
      to: squareOf(last),
      forward: concatenate(forward),
      backward: concatenate(backward.reverse()),
    });
  }
  return glued;
}

/** Like `joinRules`, but neighbouring runs become one where they fit, which shortens the formula. */
function concatenate(rules: readonly Rule[]): Rule {
  if (rules.length === 1) return rules[0];
  const parts: Rule[] = [];
  let digits = "";
  for (const rule of rules) {
    if (digits && (rule.depth > 0 || digits.length + rule.moves > MAX_RUN)) {
      parts.push(ruleOfDigits(KNIGHT, digits));
      digits = "";
    }
    if (rule.depth > 0) parts.push(rule);
    else digits += rule.digits;
  }
  if (digits) parts.push(ruleOfDigits(KNIGHT, digits));
  return joinRules(parts);
}
