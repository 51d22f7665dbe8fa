import type { Route } from "./route/route.js";
/** IMPOSSIBLE is a proof. UNDECIDED means only that the time or the memory ran out. */
export interface NoResult<Outcome extends "IMPOSSIBLE" | "UNDECIDED" = "IMPOSSIBLE" | "UNDECIDED"> {
  readonly outcome: Outcome;
  readonly reason: string;
}
export type TourAnswer<
  Tour = {
    readonly route: Route;
  },
> =
  | ({
      readonly outcome: "FOUND";
    } & Tour)
  | NoResult;
/** A random estimate, never an exact count. The numbers are written like 1.327e+13. */
export interface TourEstimate {
  readonly directed: string;
  readonly undirected: string;
  /** The standard error, as a share of the estimate. */
  readonly relativeError: number;
}
export interface Counted {
  readonly outcome: "COUNTED";
  readonly directed: bigint;
  readonly undirected: bigint;
  /** The tours that differ however the board is turned or mirrored and they are reversed. */
  readonly distinct?: bigint;
  /** The tours from each square, top row first. Blocked squares are null. */
  readonly byStart?: (bigint | null)[][];
  /** Why `distinct` or `byStart` is missing, though it was asked for. */
  readonly reason?: string;
}
export type CountAnswer =
  | Counted
  | (NoResult<"UNDECIDED"> & {
      readonly estimate?: TourEstimate;
    });
/** How many solutions a puzzle has. */
export declare const SOLUTIONS: readonly ["NONE", "ONE", "SEVERAL", "UNDECIDED"];
export type Solutions = (typeof SOLUTIONS)[number];
