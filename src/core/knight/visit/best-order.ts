/**
 * The best order of the targets, by Held and Karp's table over subsets. What is left to do depends
 * only on which targets have been taken and on which came last, so the table keeps the fewest moves
 * for each such pair. A set is a bit mask, and comes after all its subsets in numerical order.
 */
import type { Monitor } from "../monitor.js";

/**
 * How the piece gets from one stop to the next. The targets are the stops from 0 to `count` − 1. Stop
 * `count` is the start when it is left, and the route's end when it is reached.
 */
export interface Legs {
  readonly count: number;
  /** What one call of `advance` costs, with its share of the table. */
  readonly work: number;
  /**
   * `arrivals` has the move on which the piece can stand at each stop, with the set `taken` behind it.
   * Writes to `onward` the earliest move on which it can then reach each target that is left or, when
   * none is, the end. Infinity means never, and `onward` begins full of it.
   */
  advance(taken: number, arrivals: Float64Array, onward: Float64Array): void;
}

const WORK_PER_CELL = 1 / 8;

/** The lowest target in a set that is not empty. */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The targets' numbers in an order with the fewest moves, or null when no order has a route. */
export function bestOrder(legs: Legs, monitor?: Monitor): number[] | null {
  const { count } = legs;
  const all = (1 << count) - 1;
  const setsPerTarget = (all + 1) >> 1;
  monitor?.charge(count * setsPerTarget * WORK_PER_CELL);
  const table = new Float64Array(count * setsPerTarget);
  // A set always holds its last target, so that bit is left out, which halves the table.
  const cell = (taken: number, last: number): number =>
    last * setsPerTarget + (((taken >> (last + 1)) << last) | (taken & ((1 << last) - 1)));
  const arrivals = new Float64Array(count + 1);
  const onward = new Float64Array(count + 1);

  /** Goes on from any of the targets in `lasts`, or from the start if none is taken. */
  function advance(taken: number, lasts: number): void {
    monitor?.charge(legs.work);
    for (let stop = 0; stop <= count; stop++) arrivals[stop] = onward[stop] = Infinity;
    if (taken === 0) arrivals[count] = 0;
    for (let rest = lasts; rest !== 0; rest &= rest - 1) {
      const last = lowestBit(rest);
      arrivals[last] = table[cell(taken, last)];
    }
    legs.advance(taken, arrivals, onward);
  }

  for (let taken = 0; taken <= all; taken++) {
    advance(taken, taken);
    for (let left = all ^ taken; left !== 0; left &= left - 1) {
      const next = lowestBit(left);
      table[cell(taken, next)] = onward[next];
    }
  }

  let moves = onward[count];
  if (moves === Infinity) return null;
  const order: number[] = [];
  for (let taken = all, next = count; taken !== 0; taken ^= 1 << next) {
    let lasts = taken;
    for (; ; lasts &= lasts - 1) {
      advance(taken, lasts & -lasts);
      if (onward[next] === moves) break;
    }
    next = lowestBit(lasts);
    moves = table[cell(taken, next)];
    order.unshift(next);
  }
  return order;
}
