// Plays a reading on its board, up to the first thing that a tour may not do.

import { counted, numeral } from "../../../common/words.js";
import {
  type Board,
  describeSize,
  freeSquareCount,
  indexOfSquare,
  isOnBoard,
  squareOfIndex,
} from "../../board/board.js";
import { holeMask, isBlocked } from "../../board/holes.js";
import { aPiece, describePiece, isMove, moveByOffset, type Piece } from "../../board/piece.js";
import { describeSquare } from "../../board/square.js";
import { type Route, routeEnd } from "../../route/route.js";
import { ruleOfMoves } from "../../route/rule.js";
import { type Reading, squareOf, type TourProblem, type Written } from "./reading.js";

export type Verdict = { readonly board: Board; readonly closed: boolean } & (
  | { readonly valid: true; readonly route: Route; readonly problem: null }
  | {
      readonly valid: false;
      /** The legal beginning, for a page to draw. */
      readonly route: Route | null;
      readonly problem: TourProblem;
      /** All that the text gives, unless `route` is a tour that only misses a requirement. */
      readonly written?: () => Written;
    }
);

export function verdictOf(board: Board, route: Route | null, fault?: TourProblem): Verdict {
  const problem = fault ?? { message: "The board has no free square." };
  if (fault || !route) return { board, closed: false, valid: false, route, problem };
  const closed = isMove(board.piece, routeEnd(route), route.start);
  return { board, closed, valid: true, route, problem: null };
}

/** For the problem of a text that is a tour, but not for the piece that was asked for. */
export function pieceHint(other: Piece): string {
  return `It is a tour for the ${describePiece(other)}: to check it as one, give \`piece: "${other.name ?? other.id}"\`.`;
}

export function walk(reading: Reading): Verdict {
  const { board, xs, ys } = reading;
  const isTaken = holeMask(board);
  const moves = new Uint8Array(xs.length);
  let steps = 0;
  for (; steps < xs.length; steps++) {
    const square = squareOf(reading, steps);
    const index = indexOfSquare(board, square);
    if (!isOnBoard(board, square) || isTaken[index]) break;
    const move =
      steps === 0
        ? 0
        : moveByOffset(board.piece, square.x - xs[steps - 1], square.y - ys[steps - 1]);
    if (move < 0) break;
    moves[steps] = move;
    isTaken[index] = 1;
  }
  const start = squareOf(reading, 0);
  const route =
    steps > 0 ? { start, rule: ruleOfMoves(board.piece, moves.subarray(1, steps)) } : null;
  const fault = steps < xs.length ? faultOfStep(reading, steps + 1) : reading.cutShort;
  const verdict = verdictOf(board, route, fault ?? missingSquare(board, isTaken, steps));
  const { uncut, firstNumber } = reading;
  const written = (): Written => ({ xs, ys, ...uncut?.(), firstNumber });
  return verdict.valid ? verdict : { ...verdict, written };
}

/** Undefined for the last step of a closed tour, where it comes back to its start. */
function faultOfStep(reading: Reading, step: number): TourProblem | undefined {
  const { board, xs, ys, firstNumber = 1 } = reading;
  const nameOf = (number: number): string =>
    `${numeral(number)}${firstNumber === 1 ? "" : ` (numbered ${numeral(number - 1 + firstNumber)} in the text)`}`;
  const [previous, square] = [squareOf(reading, step - 2), squareOf(reading, step - 1)];
  const fault = (trouble: string): TourProblem => ({
    message: `Step ${nameOf(step)} lands on ${describeSquare(square)}, which ${trouble}.`,
    step,
    square,
    isMove: true,
  });
  if (!isOnBoard(board, square)) return fault(`is off the ${describeSize(board)} board`);
  if (isBlocked(board, square)) return fault("is blocked");
  const earlier = 1 + xs.findIndex((x, i) => x === square.x && ys[i] === square.y);
  if (earlier !== step - 1 && !isMove(board.piece, previous, square)) {
    return fault(`is not ${aPiece(board.piece)}'s move from ${describeSquare(previous)}`);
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
