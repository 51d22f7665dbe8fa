import { now } from "./clock.js";

const REPORT_INTERVAL_MS = 100;

/** How far a computation has come, from 0 to 1. Noting it is cheap, and reporting it is rare. */
export class Progress {
  private best = 0;
  private reported = 0;
  private nextReport = Number.POSITIVE_INFINITY;

  constructor(private readonly onProgress?: (fraction: number) => void) {
    if (onProgress) this.nextReport = now() + REPORT_INTERVAL_MS;
  }

  /** Only the best fraction so far is reported. */
  reached(fraction: number): void {
    if (fraction > this.best) this.best = fraction;
  }

  /** Runs a step whose own progress says nothing of the whole. */
  silently<Result>(step: () => Result): Result {
    const { best, reported } = this;
    this.reported = Number.POSITIVE_INFINITY;
    try {
      return step();
    } finally {
      [this.best, this.reported] = [best, reported];
    }
  }

  /** For work whose fraction is costly to find: it is asked for only when a report is due. */
  reportFrom(fraction: () => number): void {
    if (!this.onProgress) return;
    const time = now();
    if (time < this.nextReport) return;
    this.reached(fraction());
    this.reportIfDue(time);
    this.nextReport = time + REPORT_INTERVAL_MS;
  }

  reportIfDue(time: number): void {
    if (time < this.nextReport || this.best <= this.reported) return;
    this.nextReport = time + REPORT_INTERVAL_MS;
    this.reported = this.best;
    this.onProgress?.(this.best);
  }
}
