/** How far a computation has come, from 0 to 1. Noting it is cheap, and reporting it is rare. */
export declare class Progress {
  private readonly onProgress?;
  private best;
  private reported;
  private nextReport;
  constructor(onProgress?: ((fraction: number) => void) | undefined);
  /** Only the best fraction so far is reported. */
  reached(fraction: number): void;
  /** Runs a step whose own progress says nothing of the whole. */
  silently<Result>(step: () => Result): Result;
  /** For work whose fraction is costly to find: it is asked for only when a report is due. */
  reportFrom(fraction: () => number): void;
  reportIfDue(time: number): void;
}
