import type { Monitor } from "./monitor.js";
/** The bounds on work that a caller may change. A server passes its own settings. */
export interface CoreLimits {
  /** Squares on a board that a solver has to hold in memory. */
  readonly MAX_SEARCH_SQUARES: number;
  /** Blocked and played squares on a board that is larger than that. */
  readonly MAX_SPARSE_HOLES: number;
  readonly MAX_TIME_LIMIT_SECONDS: number;
  /** Is charged for work that the size of the input does not show. */
  readonly monitor?: Monitor;
}
export declare const DEFAULT_CORE_LIMITS: CoreLimits;
/** Just the core's own, from a server's settings. They can be sent to a thread. */
export declare function coreLimitsOf(settings: CoreLimits): CoreLimits;
/** What a solver may take: a count for its tables, and a server's solver thread for its heap. */
export declare const DEFAULT_MEMORY_MB = 2048;
