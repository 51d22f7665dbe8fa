import type { Spend } from "./limits.js";

/** Work between two looks at the clock, in squares handled: well under a millisecond. */
const WORK_PER_LOOK = 2048;
const REPORT_INTERVAL_MS = 100;

export interface MonitorOptions {
  readonly timeLimitSeconds: number;
  /** Once this much work is counted, `WorkLimitReached` is thrown. A unit takes some 50 ns. */
  readonly workLimit?: number;
  /** Receives rising fractions from 0 to 1, at most ten times a second. */
  readonly onProgress?: (fraction: number) => void;
  /** Is paid for the counted work at each look at the clock, and may throw to refuse it. */
  readonly spend?: Spend;
}

/** Ends a run that was only a trial, from however deep in a solver. */
export class WorkLimitReached extends Error {}

/** Runs something whose monitor has a `workLimit`. */
export function asTrial<Result>(run: () => Result): Result | "gave up" {
  try {
    return run();
  } catch (error) {
    if (error instanceof WorkLimitReached) return "gave up";
    throw error;
  }
}

/** A solver's only view of the clock. It says when to give up, so it cannot change an answer. */
export class Monitor {
  /** All the work that has been counted. */
  work = 0;
  private deadline: number;
  private readonly spend: Spend | undefined;
  private paid = 0;
  private readonly onProgress: MonitorOptions["onProgress"];
  private nextReport: number;
  private workUntilLook = WORK_PER_LOOK;
  private rationLeft = Number.POSITIVE_INFINITY;
  private readonly workLimit: number;
  private progress = 0;
  private reportedProgress = 0;

  constructor({
    timeLimitSeconds,
    workLimit = Number.POSITIVE_INFINITY,
    onProgress,
    spend,
  }: MonitorOptions) {
    this.workLimit = workLimit;
    const now = performance.now();
    this.deadline = now + timeLimitSeconds * 1000;
    this.nextReport = now + REPORT_INTERVAL_MS;
    this.onProgress = onProgress;
    this.spend = spend;
  }

  /** Sets a new time limit, from now. */
  allow(seconds: number): void {
    this.deadline = performance.now() + seconds * 1000;
  }

  /** Pays for the work that has been counted since the last payment. */
  pay(): void {
    const due = Math.ceil(this.work) - this.paid;
    this.paid += due;
    this.spend?.(due);
  }

  /** Notes how far the solver has come. Only the best fraction so far is reported. */
  reached(fraction: number): void {
    if (fraction > this.progress) this.progress = fraction;
  }

  /** Runs a step whose own progress says nothing of the whole. */
  silently<Result>(step: () => Result): Result {
    const { progress, reportedProgress } = this;
    this.reportedProgress = Number.POSITIVE_INFINITY;
    const result = step();
    [this.progress, this.reportedProgress] = [progress, reportedProgress];
    return result;
  }

  count(work: number): void {
    this.workUntilLook -= work;
    this.rationLeft -= work;
    this.work += work;
    if (this.work > this.workLimit) throw new WorkLimitReached();
  }

  /**
   * Runs a search that is told "out of time" once it has counted this much work, and then gives
   * "gave up". Work, unlike time, is the same on every machine.
   */
  ration<Result>(work: number, search: () => Result): Result | "gave up" {
    this.rationLeft = work;
    const result = search();
    const isSpent = this.rationLeft < 0;
    this.rationLeft = Number.POSITIVE_INFINITY;
    return result === "out of time" && isSpent ? "gave up" : result;
  }

  /** Cheap enough for an inner loop: it reads the clock only when enough work has been counted. */
  isOutOfTime(): boolean {
    if (this.rationLeft < 0) return true;
    if (this.workUntilLook > 0) return false;
    if (this.spend) this.pay();
    const now = performance.now();
    if (now >= this.deadline) return true;
    this.workUntilLook = WORK_PER_LOOK;
    if (now >= this.nextReport && this.progress > this.reportedProgress) {
      this.nextReport = now + REPORT_INTERVAL_MS;
      this.reportedProgress = this.progress;
      this.onProgress?.(this.progress);
    }
    return false;
  }
}
