// Plays a reading on its board, up to the first thing that a tour may not do.

import { counted, numeral } from "../../../common/words.js";
import type { Board } from "../../board/board.js";
import { describeSize, freeSquareCount, isOnBoard, squareOfIndex } from "../../board/board.js";
import { holeMask, isBlocked } from "../../board/holes.js";
import { isKnightMove, moveByOffset } from "../../board/moves.js";
import { describeSquare, type Square } from "../../board/square.js";
import { type Route, routeEnd } from "../../route/route.js";
import { ruleOfMoves } from "../../route/rule.js";
import type { Reading, TourProblem } from "./reading.js";

export type Verdict = { readonly board: Board; readonly closed: boolean } & (
  | { readonly valid: true; readonly route: Route; readonly problem: null }
  | {
      readonly valid: false;
      /** The legal beginning, for a page to draw. */
      readonly route: Route | null;
      readonly problem: TourProblem;
    }
);

export function accept(board: Board, route: Route): Verdict {
  const closed = isKnightMove(routeEnd(route), route.start);
  return { board, closed, valid: true, route, problem: null };
}

export function reject(board: Board, route: Route | null, problem: TourProblem): Verdict {
  return { board, closed: false, valid: false, route, problem };
}

export function walk(reading: Reading): Verdict {
  const { board, xs, ys } = reading;
  const { width, height } = board;
  const isTaken = holeMask(board);
  const moves = new Uint8Array(xs.length);
  let steps = 0;
  for (; steps < xs.length; steps++) {
    const x = xs[steps];
    const y = ys[steps];
    const index = (y - 1) * width + x - 1;
    if (x < 1 || x > width || y < 1 || y > height || isTaken[index]) break;
    const move = steps === 0 ? 0 : moveByOffset(x - xs[steps - 1], y - ys[steps - 1]);
    if (move < 0) break;
    moves[steps] = move;
    isTaken[index] = 1;
  }
  const start = { x: xs[0], y: ys[0] };
  const route = steps > 0 ? { start, rule: ruleOfMoves(moves.subarray(1, steps)) } : null;
  const problem =
    (steps < xs.length ? faultOfStep(reading, steps + 1) : reading.cutShort) ??
    missingSquare(board, isTaken, steps);
  if (route && !problem) return accept(board, route);
  return reject(board, route, problem ?? { message: "The board has no free square." });
}

/** Undefined for the last step of a closed tour, where it comes back to its start. */
function faultOfStep(reading: Reading, step: number): TourProblem | undefined {
  const { board, xs, ys, firstNumber = 1 } = reading;
  const nameOf = (number: number): string =>
    `${numeral(number)}${firstNumber === 1 ? "" : ` (numbered ${numeral(number - 1 + firstNumber)} in the text)`}`;
  const squareOfStep = (number: number): Square => ({ x: xs[number - 1], y: ys[number - 1] });
  const square = squareOfStep(step);
  const fault = (trouble: string): TourProblem => ({
    message: `Step ${nameOf(step)} lands on ${describeSquare(square)}, which ${trouble}.`,
    step,
    square,
    isMove: true,
  });
  if (!isOnBoard(board, square)) return fault(`is off the ${describeSize(board)} board`);
  if (isBlocked(board, square)) return fault("is blocked");
  const earlier = 1 + xs.findIndex((x, i) => x === square.x && ys[i] === square.y);
  const previous = squareOfStep(step - 1);
  if (earlier !== step - 1 && !isKnightMove(previous, square)) {
    return fault(`is not a knight's move from ${describeSquare(previous)}`);
  }
  const isLast = step === xs.length && step > freeSquareCount(board);
  if (isLast && earlier === 1 && step > 2) return undefined;
  return fault(`was visited at step ${nameOf(earlier)}`);
}

function missingSquare(board: Board, isTaken: Uint8Array, steps: number): TourProblem | undefined {
  const missing = freeSquareCount(board) - steps;
  if (missing === 0) return undefined;
  const square = squareOfIndex(board, isTaken.indexOf(0));
  const others = missing > 1 ? ` or ${counted(missing - 1, "other square")}` : "";
  return {
    message: `The tour is unfinished: it ends after ${counted(steps, "step")} without visiting ${describeSquare(square)}${others} of the ${describeSize(board)} board.`,
    step: steps + 1,
    square,
  };
}
