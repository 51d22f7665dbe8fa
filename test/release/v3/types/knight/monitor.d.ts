import { Progress } from "./progress.js";
export interface MonitorOptions {
  /** After this, work stops as "out of time". */
  readonly timeLimitSeconds: number;
  /** Past this much, it stops as "out of work". A unit takes some 50 ns. */
  readonly workLimit?: number;
  /** Receives rising fractions from 0 to 1, at most ten times a second. */
  readonly onProgress?: (fraction: number) => void;
  /**
   * Is paid for the counted work at each look at the clock. Whatever it throws ends the work and
   * reaches the caller, so it can refuse or abort.
   */
  readonly spend?: (work: number) => void;
}
/** The options by which a caller follows work, and ends it. */
export type Watch = Pick<MonitorOptions, "onProgress" | "spend">;
/** The meter of work and time. It only ever throws a `Stop`, so it cannot change an answer. */
export declare class Monitor {
  /** All the work that has been counted. */
  work: number;
  readonly progress: Progress;
  private deadline;
  private readonly workLimit;
  private rationLeft;
  private workUntilLook;
  private readonly spend;
  private paid;
  private supervisor;
  constructor(options?: Partial<MonitorOptions>);
  /** Counts work that is about to be done, and stops here if a limit has been reached. */
  charge(work: number): void;
  /** Counts work that is worth finishing however late it is. */
  count(work: number): void;
  /** Cheap enough for an inner loop: it reads the clock only when enough work has been counted. */
  check(): void;
  /** Gives a search so much work. Work, unlike time, is the same on every machine. */
  ration<Result>(work: number, search: () => Result): Result | "out of ration";
  /** Gives a step so many of the seconds that are left. */
  within<Result>(seconds: number, step: () => Result): Result | "out of time";
  /**
   * Interrupts `run` at each look at the clock, to call `supervisor`. That may stop it, or do other
   * work first, which is charged here too but is not itself interrupted.
   */
  supervised<Result>(supervisor: (() => void) | undefined, run: () => Result): Result;
  secondsLeft(): number;
  /** Sets a new time limit, from now. */
  allow(seconds: number): void;
  /** Pays for the work that has been counted since the last payment. */
  pay(): void;
  private look;
}
