// The one way in which work ends early. Whoever sets a limit catches its stop with `unless`, and
// makes an answer of it. The code in between knows nothing of limits.

export type StopReason =
  /** The limits of a `Monitor`. */
  | "out of time"
  | "out of work"
  | "out of ration"
  /** A count's tables do not fit its memory, or its frontier has more squares than a state has slots. */
  | "out of memory"
  | "too wide"
  /** A count's schedule has given up the exact count. */
  | "too slow"
  | "too large"
  | "estimate only";

export class Stop extends Error {
  constructor(
    readonly reason: StopReason,
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}

export function isStop<Reason extends StopReason>(
  error: unknown,
  ...reasons: Reason[]
): error is Stop & { readonly reason: Reason } {
  return error instanceof Stop && reasons.some((reason) => reason === error.reason);
}

/** The result of `run`, or `reason` if that stopped it. Any other stop passes on. */
export function unless<Reason extends StopReason, Result>(
  reason: Reason,
  run: () => Result,
): Result | Reason {
  try {
    return run();
  } catch (error) {
    if (isStop(error, reason)) return reason;
    throw error;
  }
}
