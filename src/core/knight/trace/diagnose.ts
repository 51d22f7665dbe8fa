/**
 * Why a search for a tour has found none. Each beginning of its route is an ordinary request for a
 * tour. One that no tour finishes stays lost however it goes on, so halving finds the first. Every
 * verdict rests on a verified tour or on a proof, and the limit is on work, so it is the same on
 * every machine.
 */

import { counted, numeral } from "../../common/words.js";
import type { TourAnswer } from "../answer.js";
import { area } from "../board/board.js";
import { moveByOffset } from "../board/piece.js";
import { describeSquare, type Square } from "../board/square.js";
import type { Watch } from "../monitor.js";
import { readSettings } from "../options.js";
import { unless } from "../stop.js";
import { solveAndVerify } from "../verify/verified.js";
import { hasDiagnosis } from "./has-diagnosis.js";
import type { TraceRequest } from "./read-request.js";
import type { TextbookSearch } from "./search.js";

export const TRACE_VERDICTS = ["NO_TOUR", "WRONG_TURN", "STILL_POSSIBLE", "UNDECIDED"] as const;

export interface Diagnosis<Place = Square> {
  /**
   * NO_TOUR: none exists from the start. WRONG_TURN: one does, but none after `move`.
   * STILL_POSSIBLE: the route can be finished. UNDECIDED: none of these could be shown.
   */
  readonly verdict: (typeof TRACE_VERDICTS)[number];
  /** The verdict and its reason, for a student. */
  readonly message: string;
  /** For WRONG_TURN: the earliest move of the route after which no tour was left, counting from 1. */
  readonly move: number | null;
  readonly from: Place | null;
  readonly to: Place | null;
}

export interface DiagnosisOptions extends Pick<Watch, "spend"> {
  /** For all its questions together, in a `Monitor`'s units. */
  readonly workLimit?: number;
}

const DEFAULT_WORK = 20_000_000;
/** A question's work in the first round: some for any board, and more for each of its squares. */
const BASE_WORK = 200_000;
const WORK_PER_SQUARE = 50;
const GROWTH = 4;

/** Null unless a search for a tour has STOPPED or is STUCK. */
export function diagnosisOf(search: TextbookSearch, options?: DiagnosisOptions): Diagnosis | null {
  const { ending, request } = search;
  return hasDiagnosis(request, ending) ? diagnose(request, search.route(), options) : null;
}

/** `route` is legal, and begins on the request's start. */
export function diagnose(
  { board, closed, start }: TraceRequest,
  route: readonly Square[],
  { workLimit = DEFAULT_WORK, spend }: DiagnosisOptions = {},
): Diagnosis {
  const moves = Uint8Array.from(route.slice(1), ({ x, y }, i) =>
    moveByOffset(board.piece, x - route[i].x, y - route[i].y),
  );
  let workLeft = workLimit;
  /** The most moves that are known to begin a tour, and the fewest that are known to begin none. */
  let safe = -1;
  let lost = moves.length + 1;
  let proof = "";

  function pay(work: number): void {
    workLeft -= work;
    spend?.(work);
  }

  function ask(length: number, work: number): TourAnswer | "out of work" {
    // A quick answer comes before its own monitor has paid for anything.
    pay(area(board));
    const request = { ...readSettings("tour"), board, closed, start };
    const options = { timeLimitSeconds: Number.POSITIVE_INFINITY, workLimit: work, spend: pay };
    const prefix = moves.subarray(0, length);
    const leftIfAllUsed = workLeft - work;
    const answer = unless("out of work", () => solveAndVerify({ ...request, prefix }, options));
    // A monitor that is stopped has not paid for its last step.
    if (answer === "out of work") pay(Math.max(workLeft - leftIfAllUsed, 0));
    return answer;
  }

  /** Halves a range of lengths. Past one that is too hard, it tries both halves. */
  function narrow(least: number, most: number, work: number): void {
    const [low, high] = [Math.max(least, safe + 1), Math.min(most, lost - 1)];
    if (low > high || workLeft <= 0) return;
    // The start comes first, as its proof settles everything, and then the whole route.
    const length = low === 0 ? 0 : high === moves.length ? high : (low + high) >> 1;
    const answer = ask(length, Math.ceil(Math.min(work, workLeft)));
    if (answer !== "out of work") {
      if (answer.outcome === "FOUND") safe = length;
      else if (answer.outcome === "IMPOSSIBLE") [lost, proof] = [length, answer.reason];
    }
    narrow(length + 1, high, work);
    narrow(low, length - 1, work);
  }

  let work = BASE_WORK + WORK_PER_SQUARE * area(board);
  for (; lost - safe > 1 && workLeft > 0; work *= GROWTH) narrow(0, moves.length, work);

  const tour = closed ? "closed tour" : "tour";
  const first = describeSquare(start);
  const noMove = { move: null, from: null, to: null };
  const nameOf = (move: number): string =>
    `move ${numeral(move)}, from ${describeSquare(route[move - 1])} to ${describeSquare(route[move])}`;
  if (lost === 0) {
    const message = `No ${tour} starts on ${first}, so no order of moves can find one. ${proof}`;
    return { verdict: "NO_TOUR", message, ...noMove };
  }
  if (safe === moves.length) {
    const message = `Nothing has gone wrong yet: the present route of ${counted(safe, "move")} can still be finished as a ${tour}.`;
    return { verdict: "STILL_POSSIBLE", message, ...noMove };
  }
  if (lost - safe === 1) {
    const message = `A ${tour} was still possible until ${nameOf(lost)}, and none was left after it. ${proof}`;
    return { verdict: "WRONG_TURN", message, move: lost, from: route[safe], to: route[lost] };
  }
  const known = [
    safe === 0 && `A ${tour} does start on ${first}.`,
    safe > 0 && `A ${tour} was still possible after ${nameOf(safe)}.`,
    lost <= moves.length && `No ${tour} was left after ${nameOf(lost)}, and perhaps earlier.`,
  ];
  const question =
    lost <= moves.length ? "Where the route went wrong" : "Whether the route can be finished";
  const message = [`${question} could not be decided.`, ...known].filter(Boolean).join(" ");
  return { verdict: "UNDECIDED", message, ...noMove };
}
