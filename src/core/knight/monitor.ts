import { now } from "./clock.js";
import { Progress } from "./progress.js";
import { Stop, unless } from "./stop.js";

/** Work between two looks at the clock, in squares handled: well under a millisecond. */
const WORK_PER_LOOK = 2048;
const UNLIMITED = Number.POSITIVE_INFINITY;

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
export class Monitor {
  /** All the work that has been counted. */
  work = 0;
  readonly progress: Progress;
  private deadline = UNLIMITED;
  private readonly workLimit: number;
  private rationLeft = UNLIMITED;
  private workUntilLook = WORK_PER_LOOK;
  private readonly spend: MonitorOptions["spend"];
  private paid = 0;
  private supervisor: (() => void) | undefined;

  constructor(options: Partial<MonitorOptions> = {}) {
    if (options.timeLimitSeconds !== undefined) this.allow(options.timeLimitSeconds);
    this.workLimit = options.workLimit ?? UNLIMITED;
    this.spend = options.spend;
    this.progress = new Progress(options.onProgress);
  }

  /** Counts work that is about to be done, and stops here if a limit has been reached. */
  charge(work: number): void {
    this.count(work);
    this.check();
  }

  /** Counts work that is worth finishing however late it is. */
  count(work: number): void {
    this.workUntilLook -= work;
    this.rationLeft -= work;
    this.work += work;
    if (this.work > this.workLimit) throw new Stop("out of work");
  }

  /** Cheap enough for an inner loop: it reads the clock only when enough work has been counted. */
  check(): void {
    if (this.rationLeft < 0) throw new Stop("out of ration");
    if (this.workUntilLook <= 0) this.look();
  }

  /** Gives a search so much work. Work, unlike time, is the same on every machine. */
  ration<Result>(work: number, search: () => Result): Result | "out of ration" {
    this.rationLeft = work;
    try {
      return unless("out of ration", search);
    } finally {
      this.rationLeft = UNLIMITED;
    }
  }

  /** Gives a step so many of the seconds that are left. */
  within<Result>(seconds: number, step: () => Result): Result | "out of time" {
    const { deadline } = this;
    this.allow(Math.min(seconds, this.secondsLeft()));
    try {
      return unless("out of time", step);
    } finally {
      this.deadline = deadline;
    }
  }

  /**
   * Interrupts `run` at each look at the clock, to call `supervisor`. That may stop it, or do other
   * work first, which is charged here too but is not itself interrupted.
   */
  supervised<Result>(supervisor: (() => void) | undefined, run: () => Result): Result {
    const outer = this.supervisor;
    this.supervisor = supervisor;
    try {
      return run();
    } finally {
      this.supervisor = outer;
    }
  }

  secondsLeft(): number {
    return (this.deadline - now()) / 1000;
  }

  /** Sets a new time limit, from now. */
  allow(seconds: number): void {
    this.deadline = now() + 1000 * seconds;
  }

  /** Pays for the work that has been counted since the last payment. */
  pay(): void {
    const due = Math.ceil(this.work) - this.paid;
    this.paid += due;
    this.spend?.(due);
  }

  private look(): void {
    if (this.spend) this.pay();
    const time = now();
    if (time >= this.deadline) throw new Stop("out of time");
    this.workUntilLook = WORK_PER_LOOK;
    this.progress.reportIfDue(time);
    if (this.supervisor) this.supervised(undefined, this.supervisor);
  }
}
