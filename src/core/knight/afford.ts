import type { Monitor } from "./monitor.js";

/** Counts work that is about to be done, in units of about 50 ns. False when the time is up. */
export function affords(monitor: Monitor, work: number): boolean {
  monitor.count(work);
  return !monitor.isOutOfTime();
}
