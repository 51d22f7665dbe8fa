import type { Monitor } from "../monitor.js";
import { unless } from "../stop.js";

/**
 * A computation that can be set aside and taken up again. Every millisecond or so it yields the
 * work that it is about to do or has just done, in the units of `Monitor`.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Carries on until the result is there, the monitor's time is up or `seconds` have passed. */
export function carryOn<Result>(
  work: Work<Result>,
  monitor: Monitor,
  seconds = Number.POSITIVE_INFINITY,
): { result: Result } | "paused" | "out of time" {
  const pauseAt = performance.now() + 1000 * seconds;
  return unless("out of time", () => {
    for (;;) {
      const next = work.next();
      if (next.done) return { result: next.value };
      monitor.charge(next.value);
      if (performance.now() >= pauseAt) return "paused" as const;
    }
  });
}
