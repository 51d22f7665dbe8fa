import { existsSync, readFileSync } from "node:fs";

/** Linux's figures for the calling thread: the nanoseconds that it has run, and waited for a core. */
const SCHEDULER_STATS = "/proc/thread-self/schedstat";
const HAS_STATS = existsSync(SCHEDULER_STATS);
/** They cost too much to read at every look at the clock, and the smallest jobs never read them. */
const REREAD_MILLISECONDS = 5;

/** In milliseconds: how long this thread has waited for a core, and how long the others have run. */
function readStats(): { waited: number; others: number } {
  const [ran, waited] = readFileSync(SCHEDULER_STATS, "utf8").split(" ").map(Number);
  const { user, system } = process.cpuUsage();
  return { waited: waited / 1e6, others: (user + system) / 1e3 - ran / 1e6 };
}

/**
 * Starts a clock, in milliseconds, that stands still while this thread waits for a core which the
 * process's other threads have. Time lost to other programs counts, or a busy machine could put off
 * a time limit without end.
 */
export function startRunningTime(): () => number {
  const begin = performance.now();
  let first: ReturnType<typeof readStats> | undefined;
  let [readAt, lost, latest] = [0, 0, 0];
  return () => {
    const elapsed = performance.now() - begin;
    if (HAS_STATS && elapsed - readAt >= REREAD_MILLISECONDS) {
      const stats = readStats();
      first ??= stats;
      lost = Math.max(0, Math.min(stats.waited - first.waited, stats.others - first.others));
      readAt = elapsed;
    }
    latest = Math.max(latest, elapsed - lost);
    return latest;
  };
}
