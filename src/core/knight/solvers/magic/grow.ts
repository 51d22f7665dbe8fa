/**
 * Magic knight's tours of boards whose sides are multiples of 4. One of 8×8 is laid on a window of the
 * board, and widened to each edge in turn. Only some can be widened, so others are tried until one is.
 */
import { area, type Board } from "../../board/board.js";
import { isKnight } from "../../board/piece.js";
import { type Square, sameSquare } from "../../board/square.js";
import type { Clue, Puzzle } from "../../clues/clue.js";
import type { Monitor } from "../../monitor.js";
import { searchQuartes } from "./quartes.js";
import { type Laid, widened } from "./widen.js";

export function canGrow({ width, height, piece }: Board): boolean {
  return isKnight(piece) && [width, height].every((side) => side >= 8 && side % 4 === 0);
}

/** Undefined proves nothing. */
export function growMagic(
  puzzle: Puzzle,
  random: () => number,
  monitor: Monitor,
): Square[] | undefined {
  const { board, closed, clues } = puzzle;
  const steps = area(board);
  // The search goes forwards, so a clue helps it the more the earlier it is.
  if (clues.length > 0 && clues[0].step - 1 > steps - clues[clues.length - 1].step) {
    const reversed = clues.map(({ step, square }) => ({ step: steps + 1 - step, square }));
    return growMagic({ ...puzzle, clues: reversed.reverse() }, random, monitor)?.reverse();
  }
  // Widening adds steps in the middle, and leaves those near the ends as they are.
  const inner = clues.map(({ step, square }) => ({
    step: step <= 32 ? step : step - (steps - 64),
    square,
  }));
  if (inner.some(({ step }, i) => step <= 32 !== clues[i].step <= 32)) return undefined;
  for (const left of marginsAround(clues, "x", board.width)) {
    for (const below of marginsAround(clues, "y", board.height)) {
      const inWindow = inner.map(({ step, square: { x, y } }) => ({
        step,
        square: { x: x - left, y: y - below },
      }));
      const orders = ordersOf([board.width - 8 - left, board.height - 8 - below, left, below]);
      const tour = searchQuartes({ closed, clues: inWindow }, random, monitor, (first) => {
        for (const margins of orders) {
          const grown = grownBy(margins, first, random, monitor);
          if (grown && clues.every(({ step, square }) => sameSquare(grown[step - 1], square)))
            return grown;
        }
        return undefined;
      });
      if (tour) return tour;
    }
  }
  return undefined;
}

/** How many lines may come before a window of whole blocks that holds every clue. */
function marginsAround(clues: readonly Clue[], axis: keyof Square, side: number): number[] {
  const lines = clues.map(({ square }) => square[axis] - 1);
  const block = 4 * Math.floor((lines[0] ?? 0) / 4);
  return [block, block - 4].filter(
    (margin) =>
      margin >= 0 &&
      margin + 8 <= side &&
      lines.every((line) => line >= margin && line < margin + 8),
  );
}

/**
 * Whether a tour can be widened depends on which edge comes first. So each margin has a turn at that,
 * and those before it wait for a second lap of the board.
 */
function ordersOf(margins: readonly number[]): number[][] {
  const orders = margins.map((_, first) =>
    [...margins, ...margins].map((margin, i) => (i >= first && i < first + 4 ? margin : 0)),
  );
  return orders.filter((_, first) => first === 0 || margins[first] > 0);
}

/** The margins are to the right, above, to the left and below, and so on for whole laps. */
function grownBy(
  margins: readonly number[],
  squares: readonly Square[],
  random: () => number,
  monitor: Monitor,
): Square[] | undefined {
  let tour: Laid = {
    width: 8,
    height: 8,
    xs: Int32Array.from(squares, ({ x }) => x - 1),
    ys: Int32Array.from(squares, ({ y }) => y - 1),
  };
  for (const margin of margins) {
    for (let added = 0; added < margin; added += 4) {
      const wider = widened(tour, random, monitor);
      if (!wider) return undefined;
      tour = wider;
    }
    tour = turnedClockwise(tour);
  }
  const { xs, ys } = tour;
  return Array.from(xs, (x, step) => ({ x: x + 1, y: ys[step] + 1 }));
}

function turnedClockwise({ width, height, xs, ys }: Laid): Laid {
  return { width: height, height: width, xs: ys, ys: xs.map((x) => width - 1 - x) };
}
