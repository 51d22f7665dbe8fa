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

export interface Obstacle {
  readonly square: Square;
  /** The squares that this piece closes for as long as it stands. */
  readonly attacks: readonly Square[];
}

interface SquareSet {
  readonly low: number;
  readonly high: number;
}

const WORK_PER_SEARCH = 12;

export function captureLegs(walled: Board, stops: Stops, obstacles: readonly Obstacle[]): Legs {
  const { from, targets, to } = stops;
  const count = targets.length;
  const all = (1 << count) - 1;
  const { always, untilTaken } = closedSquares(stops, obstacles);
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

    let seenLow = always.low;
    let seenHigh = always.high;
    for (let left = all ^ taken; left !== 0; left &= left - 1) {
      const closed = untilTaken[lowestBit(left)];
      seenLow |= closed.low;
      seenHigh |= closed.high;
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

  return { count, work: WORK_PER_SEARCH, advance };
}

/** The squares that are closed throughout, and those that each target keeps closed. */
function closedSquares(
  { targets, to }: Stops,
  obstacles: readonly Obstacle[],
): { always: SquareSet; untilTaken: SquareSet[] } {
  const staying = obstacles.filter(
    ({ square }) => !targets.some((target) => sameSquare(target, square)),
  );
  // A piece on `to` that is no target blocks its square while any target is left.
  const end = staying.map(({ square }) => square).filter((square) => to && sameSquare(square, to));
  const attacksFrom = (target: Square): readonly Square[] =>
    obstacles.find(({ square }) => sameSquare(square, target))?.attacks ?? [];
  return {
    always: setOf(
      staying.flatMap(({ square, attacks }) =>
        end.includes(square) ? attacks : [square, ...attacks],
      ),
    ),
    untilTaken: targets.map((target) => setOf([...end, ...attacksFrom(target)])),
  };
}

function setOf(squares: readonly Square[]): SquareSet {
  let [low, high] = [0, 0];
  for (const square of squares) {
    const index = indexOfSquare(CHESSBOARD, square);
    if (index < 32) low |= 1 << index;
    else high |= 1 << (index - 32);
  }
  return { low, high };
}
