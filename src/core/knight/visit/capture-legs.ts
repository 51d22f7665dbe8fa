/**
 * The legs of a visit in a chess position, where the open squares depend on the targets that have been
 * taken. For each set of them, one breadth-first search spreads from all the set's targets, each
 * joining in on the move on which it can be the last one taken. A target that is left ends a leg.
 *
 * There may be a million sets, so a set of squares is two words of 32 bits: ranks 1 to 4, and 5 to 8.
 */
import { area, type Board, CHESSBOARD, indexOfSquare, squareOfIndex } from "../board/board.js";
import { freeNeighbours } from "../board/neighbours.js";
import { type Square, sameSquare } from "../board/square.js";
import { type Legs, lowestBit } from "./best-order.js";
import type { Stops } from "./course.js";

/** The piece on `by` attacks `on` while it stands, once no piece is left on the squares `through`. */
export interface Threat {
  readonly by: Square;
  readonly on: Square;
  readonly through: readonly Square[];
}

interface SquareSet {
  readonly low: number;
  readonly high: number;
}

/** Squares that are closed when, of the targets in `watched`, just those in `taken` are taken. */
interface Closure extends SquareSet {
  readonly watched: number;
  readonly taken: number;
}

const WORK_PER_SEARCH = 20;
const WORK_PER_CLOSURE = 1 / 16;

export function captureLegs(
  walled: Board,
  stops: Stops,
  occupied: readonly Square[],
  threats: readonly Threat[],
): Legs {
  const { from, targets, to } = stops;
  const count = targets.length;
  const all = (1 << count) - 1;
  const closures = closuresOf(stops, occupied, threats);
  const origins = [...targets, from].map((square) => setOf([square]));
  const goals = [...targets.map((square) => setOf([square])), setOf(to ? [to] : [])];
  const reach = Array.from({ length: area(CHESSBOARD) }, (_, index) =>
    setOf(freeNeighbours(walled, squareOfIndex(CHESSBOARD, index))),
  );
  const reachLow = Int32Array.from(reach, ({ low }) => low);
  const reachHigh = Int32Array.from(reach, ({ high }) => high);

  function advance(taken: number, arrivals: Float64Array, onward: Float64Array): void {
    if (taken === all && !to) {
      onward[count] = Math.min(...arrivals);
      return;
    }
    let waiting = 0;
    let move = Infinity;
    for (let stop = 0; stop <= count; stop++) {
      if (arrivals[stop] < Infinity) waiting |= 1 << stop;
      if (arrivals[stop] < move) move = arrivals[stop];
    }
    if (waiting === 0) return;

    let seenLow = 0;
    let seenHigh = 0;
    for (const closure of closures) {
      if ((taken & closure.watched) !== closure.taken) continue;
      seenLow |= closure.low;
      seenHigh |= closure.high;
    }

    let wanted = all ^ taken || 1 << count;
    let low = 0;
    let high = 0;
    for (; wanted !== 0 && (waiting | low | high) !== 0; move++) {
      for (let rest = waiting; rest !== 0; rest &= rest - 1) {
        const stop = lowestBit(rest);
        if (arrivals[stop] !== move) continue;
        waiting ^= 1 << stop;
        low |= origins[stop].low;
        high |= origins[stop].high;
      }
      seenLow |= low;
      seenHigh |= high;
      for (let rest = wanted; rest !== 0; rest &= rest - 1) {
        const stop = lowestBit(rest);
        const goal = goals[stop];
        if (((low & goal.low) | (high & goal.high)) === 0) continue;
        onward[stop] = move;
        wanted ^= 1 << stop;
        low &= ~goal.low;
        high &= ~goal.high;
      }
      let nextLow = 0;
      let nextHigh = 0;
      for (; low !== 0; low &= low - 1) {
        nextLow |= reachLow[lowestBit(low)];
        nextHigh |= reachHigh[lowestBit(low)];
      }
      for (; high !== 0; high &= high - 1) {
        nextLow |= reachLow[32 + lowestBit(high)];
        nextHigh |= reachHigh[32 + lowestBit(high)];
      }
      low = nextLow & ~seenLow;
      high = nextHigh & ~seenHigh;
    }
  }

  return { count, work: WORK_PER_SEARCH + closures.length * WORK_PER_CLOSURE, advance };
}

function closuresOf(
  { targets, to }: Stops,
  occupied: readonly Square[],
  threats: readonly Threat[],
): Closure[] {
  const bitsOf = (squares: readonly Square[]): number =>
    targets.reduce((bits, target, i) => (has(squares, target) ? bits | (1 << i) : bits), 0);
  const fixed = occupied.filter((square) => !has(targets, square));
  const closed = new Map<string, Closure>();
  function close(squares: readonly Square[], standing: number, taken: number): void {
    const key = `${standing} ${taken}`;
    const { low, high } = setOf(squares, closed.get(key));
    closed.set(key, { low, high, watched: standing | taken, taken });
  }

  const isEnd = (square: Square): boolean => to !== null && sameSquare(square, to);
  close(
    fixed.filter((square) => !isEnd(square)),
    0,
    0,
  );
  // A piece on `to` that is no target blocks its square while any target is left.
  for (const target of targets) close(fixed.filter(isEnd), bitsOf([target]), 0);
  for (const { by, on, through } of threats) {
    const shields = through.filter((square) => has(occupied, square));
    if (!shields.some((square) => has(fixed, square))) close([on], bitsOf([by]), bitsOf(shields));
  }
  return [...closed.values()].filter(({ low, high }) => (low | high) !== 0);
}

function has(squares: readonly Square[], square: Square): boolean {
  return squares.some((other) => sameSquare(square, other));
}

function setOf(
  squares: readonly Square[],
  { low, high }: SquareSet = { low: 0, high: 0 },
): SquareSet {
  for (const square of squares) {
    const index = indexOfSquare(CHESSBOARD, square);
    if (index < 32) low |= 1 << index;
    else high |= 1 << (index - 32);
  }
  return { low, high };
}
