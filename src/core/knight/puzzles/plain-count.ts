/**
 * A second opinion on a puzzle, which shares no deductions with its maker. It writes numbers next to
 * those that it has, always where there are the fewest ways, and backs up when a number is too far
 * from the next one on the board or a square has too few neighbours left.
 */
import {
  area,
  type Board,
  freeSquareCount,
  indexOfSquare,
  isFree,
  squareOfIndex,
} from "../board/board.js";
import { freeNeighbours } from "../board/neighbours.js";
import type { Puzzle } from "../clues/clue.js";
import type { Monitor } from "../monitor.js";

const EMPTY = -1;
const OUT_OF_REACH = 2 ** 15 - 1;

/** 0, 1, or 2 for several solutions. For a puzzle with at least one clue, and none that share a step or a square. */
export function countPlainly({ board, closed, clues }: Puzzle, monitor: Monitor): number {
  const last = freeSquareCount(board);
  const neighbours = neighbourLists(board);
  const stepOn = new Int32Array(area(board));
  const squareOf = new Int32Array(last + 2).fill(EMPTY);
  for (const { step, square } of clues) {
    squareOf[step] = indexOfSquare(board, square);
    stepOn[squareOf[step]] = step;
  }
  const isClue = stepOn.slice();
  const distances: Int16Array[] = [];
  const blindAlleys = neighbours.filter((around, square) => around.length === 1 && !isClue[square]);
  const hasSpareEnd =
    blindAlleys.length < [1, last].filter((step) => squareOf[step] === EMPTY).length;

  function distancesFrom(origin: number): Int16Array {
    monitor.charge(stepOn.length);
    const moves = new Int16Array(stepOn.length).fill(OUT_OF_REACH);
    moves[origin] = 0;
    const reached = [origin];
    for (const square of reached) {
      for (const next of neighbours[square]) {
        if (moves[next] < OUT_OF_REACH || isClue[next]) continue;
        moves[next] = moves[square] + 1;
        reached.push(next);
      }
    }
    return moves;
  }

  /** The squares that may take the number next to `step`, on the way to the written number `goal`. */
  function waysOn(step: number, goal: number): number[] {
    const ways = neighbours[squareOf[step]].filter((square) => stepOn[square] === 0);
    const target = squareOf[goal];
    if (target === EMPTY) return ways;
    distances[target] ??= distancesFrom(target);
    return ways.filter((square) => distances[target][square] < Math.abs(goal - step));
  }

  const isLacking = (step: number): boolean =>
    step >= 1 && step <= last && squareOf[step] === EMPTY;
  const isOpen = (square: number): boolean =>
    stepOn[square] === 0 || isLacking(stepOn[square] - 1) || isLacking(stepOn[square] + 1);

  /** Whether an empty square beside a number has lost its way through. An end needs only a way in. */
  function strands(step: number): boolean {
    if (squareOf[step] === EMPTY) return false;
    return neighbours[squareOf[step]].some((square) => {
      const around = neighbours[square];
      const least = hasSpareEnd || around.length === 1 ? 1 : 2;
      return stepOn[square] === 0 && around.filter(isOpen).length < least;
    });
  }

  function narrowest(): { step: number; ways: number[] } | undefined {
    let best: { step: number; ways: number[]; gap: number } | undefined;
    for (let before = 0, after = 1; after <= last + 1; after++) {
      if (isLacking(after)) continue;
      const gap = after - before;
      for (const [from, goal] of gap > 1
        ? [
            [before, after],
            [after, before],
          ]
        : []) {
        if (squareOf[from] === EMPTY) continue;
        monitor.charge(2);
        const ways = waysOn(from, goal);
        if (best && (ways.length - 1) * gap >= (best.ways.length - 1) * best.gap) continue;
        best = { step: from + Math.sign(goal - from), ways, gap };
      }
      before = after;
    }
    return best;
  }

  function isTour(): boolean {
    const isMove = (from: number, to: number): boolean =>
      neighbours[squareOf[from]].includes(squareOf[to]);
    for (let step = 1; step < last; step++) if (!isMove(step, step + 1)) return false;
    return !closed || isMove(last, 1);
  }

  function countUpTo(most: number): number {
    monitor.charge(8 + last / 16);
    const next = narrowest();
    if (!next) return Number(isTour());
    const { step, ways } = next;
    let count = 0;
    for (const square of ways) {
      [squareOf[step], stepOn[square]] = [square, step];
      if (![step - 1, step, step + 1].some(strands)) count += countUpTo(most - count);
      [squareOf[step], stepOn[square]] = [EMPTY, 0];
      if (count === most) break;
    }
    return count;
  }
  return countUpTo(2);
}

function neighbourLists(board: Board): number[][] {
  return Array.from({ length: area(board) }, (_, index) => {
    const square = squareOfIndex(board, index);
    const around = isFree(board, square) ? freeNeighbours(board, square) : [];
    return around.map((next) => indexOfSquare(board, next));
  });
}
