/**
 * Why a search for a tour has found none. Each beginning of its route is an ordinary request for a
 * tour. One that no tour finishes stays lost however it goes on, so halving finds the first. Every
 * verdict rests on a verified tour or on a proof, and the limit is on work, so it is the same on
 * every machine.
 */
import { type Square } from "../board/square.js";
import type { Watch } from "../monitor.js";
import type { TraceRequest } from "./read-request.js";
import type { TextbookSearch } from "./search.js";
export declare const TRACE_VERDICTS: readonly [
  "NO_TOUR",
  "WRONG_TURN",
  "STILL_POSSIBLE",
  "UNDECIDED",
];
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
/** Null unless a search for a tour has STOPPED or is STUCK. */
export declare function diagnosisOf(
  search: TextbookSearch,
  options?: DiagnosisOptions,
): Diagnosis | null;
/** `route` is legal, and begins on the request's start. */
export declare function diagnose(
  { board, closed, start }: TraceRequest,
  route: readonly Square[],
  { workLimit, spend }?: DiagnosisOptions,
): Diagnosis;
