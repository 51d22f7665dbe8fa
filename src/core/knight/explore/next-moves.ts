/**
 * Which next squares a tour can be finished through. Each square is an ordinary request for a tour.
 * They take turns, with more work each round, so that a hard one cannot use up the time of the rest.
 */

import { inSeconds } from "../../common/words.js";
import type { TourAnswer } from "../answer.js";
import { area, indexOfSquare } from "../board/board.js";
import { holeMask, isBlocked } from "../board/holes.js";
import { neighboursOf } from "../board/neighbours.js";
import { afterMove, moveByOffset } from "../board/piece.js";
import type { Square } from "../board/square.js";
import { Monitor, type Watch } from "../monitor.js";
import { readSettings } from "../options.js";
import { lastPlayed } from "../problem/prefix.js";
import type { TourTerms } from "../problem/request.js";
import { routeEnd } from "../route/route.js";
import { unless } from "../stop.js";
import { solveAndVerify } from "../verify/verified.js";

export interface NextMove {
  readonly square: Square;
  readonly outcome: TourAnswer["outcome"];
  /** Null for FOUND. */
  readonly reason: string | null;
}

type Verdict = Omit<NextMove, "square">;

const SAFE: Verdict = { outcome: "FOUND", reason: null };
/** A square's work in the first round: some for any board, and more for each of its squares. */
const BASE_WORK = 200_000;
const WORK_PER_SQUARE = 200;
const GROWTH = 4;
const UNLIMITED = Number.POSITIVE_INFINITY;

/** The squares come in reading order. With no start in `terms`, they are all the free ones. */
export function nextMoves(
  terms: TourTerms,
  timeLimitSeconds: number,
  watch: Watch = {},
): NextMove[] {
  const { board } = terms;
  const monitor = new Monitor({ timeLimitSeconds, onProgress: watch.onProgress });
  const squares = nextSquares(terms);
  const verdicts = new Map<number, Verdict>();
  const isAnyStart = !terms.start && !terms.end && !terms.clues;

  function settle(settled: readonly Square[], verdict: Verdict): void {
    for (const square of settled) verdicts.set(indexOfSquare(board, square), verdict);
  }

  function spend(work: number): void {
    watch.spend?.(work);
    monitor.progress.reportFrom(() => verdicts.size / squares.length);
  }

  function ask(asked: TourTerms, workLimit: number): TourAnswer | undefined {
    // A quick answer comes before its own monitor has paid for anything.
    spend(0);
    const request = { ...readSettings("tour"), ...asked };
    const options = { timeLimitSeconds: monitor.secondsLeft(), workLimit, spend };
    const answer = unless("out of work", () => solveAndVerify(request, options));
    return answer === "out of work" || answer.outcome === "UNDECIDED" ? undefined : answer;
  }

  const isOver = (): boolean => verdicts.size === squares.length || monitor.secondsLeft() <= 0;
  for (let work = BASE_WORK + WORK_PER_SQUARE * area(board); !isOver(); work *= GROWTH) {
    if (isAnyStart) {
      // A loop can be read from any of its squares, so one answer serves them all.
      const loop = ask({ ...terms, closed: true }, terms.closed ? UNLIMITED : work);
      if (loop?.outcome === "FOUND") settle(squares, SAFE);
      else if (loop && terms.closed) settle(squares, loop);
    }
    for (const square of squares) {
      if (isOver() || verdicts.has(indexOfSquare(board, square))) continue;
      const answer = ask(
        through(terms, square),
        verdicts.size + 1 < squares.length ? work : UNLIMITED,
      );
      if (!answer) continue;
      if (answer.outcome !== "FOUND") settle([square], answer);
      else settle(isAnyStart ? [square, routeEnd(answer.route)] : [square], SAFE);
    }
  }
  const undecided: Verdict = {
    outcome: "UNDECIDED",
    reason: `The time limit of ${inSeconds(timeLimitSeconds)} passed with neither a tour nor a proof that there is none: try a larger \`timeLimitSeconds\`.`,
  };
  return squares.map((square) => {
    const { outcome, reason } = verdicts.get(indexOfSquare(board, square)) ?? undecided;
    return { square, outcome, reason };
  });
}

export function nextSquares({ board, start, prefix = new Uint8Array(0) }: TourTerms): Square[] {
  if (!start) {
    const squares: Square[] = [];
    for (let y = board.height; y >= 1; y--) {
      for (let x = 1; x <= board.width; x++) squares.push({ x, y });
    }
    return squares.filter((square) => !isBlocked(board, square));
  }
  const taken = holeMask(board);
  let last = start;
  for (const move of prefix) {
    taken[indexOfSquare(board, last)] = 1;
    last = afterMove(board.piece, last, move);
  }
  return neighboursOf(board, last)
    .filter((square) => taken[indexOfSquare(board, square)] === 0)
    .sort((a, b) => b.y - a.y || a.x - b.x);
}

/** The terms once one more square has been played. */
function through(terms: TourTerms, square: Square): TourTerms {
  const { start, prefix: played = new Uint8Array(0) } = terms;
  if (!start) return { ...terms, start: square };
  const last = lastPlayed({ board: terms.board, start, prefix: played });
  const prefix = new Uint8Array(played.length + 1);
  prefix.set(played);
  prefix[played.length] = moveByOffset(terms.board.piece, square.x - last.x, square.y - last.y);
  return { ...terms, prefix };
}
