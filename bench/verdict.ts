import type { Finding } from "./harness.js";

/** Runs on one quiet machine differ by up to a third, so anything less than this may be noise. */
const BETWEEN_RUNS = 1.5;
/** Machines favour different work, so even a ratio differs between them by more than that. */
const BETWEEN_MACHINES = 2;

export type Verdict = "met" | "open" | "WORSE" | "";

export interface Recorded {
  readonly value: number;
  readonly isFromThisMachine: boolean;
}

/**
 * A figure that meets its target can fail only against a record of this machine. One that misses it
 * is "open" if a record explains that: the record misses it too, or meets it only narrowly.
 */
export function verdictOn({ value, unit, target }: Finding, recorded?: Recorded): Verdict {
  if (!target) return "";
  const excess = (bound: number): number => ("atMost" in target ? value / bound : bound / value);
  const isMet = excess("atMost" in target ? target.atMost : target.atLeast) <= 1;
  if (!recorded) return isMet ? "met" : "WORSE";
  // Seconds have no baseline to cancel out how busy the machine is.
  if (isMet && (!recorded.isFromThisMachine || unit === " s")) return "met";
  const noise = recorded.isFromThisMachine ? BETWEEN_RUNS : BETWEEN_MACHINES;
  // A share of boards or of subscribers has no noise.
  if (excess(recorded.value) > (unit === "%" ? 1 : noise)) return "WORSE";
  return isMet ? "met" : "open";
}
