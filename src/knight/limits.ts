/** The bounds on work that a caller may change. A server passes its own settings. */
export interface CoreLimits {
  /** Squares on a board that a solver has to hold in memory. */
  readonly MAX_SEARCH_SQUARES: number;
  readonly MAX_TIME_LIMIT_SECONDS: number;
}

export const DEFAULT_CORE_LIMITS: CoreLimits = {
  MAX_SEARCH_SQUARES: 4_000_000,
  MAX_TIME_LIMIT_SECONDS: 3600,
};
