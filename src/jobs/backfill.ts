import type { Logger } from "pino";
import type { CoreLimits } from "../core/boards.js";
import { coreLimitsOf } from "../core/boards.js";
import { startPool } from "../runtime/threads.js";
import { pause, repeat } from "../runtime/timers.js";
import type { Store } from "../store/store.js";
import type { StatsAnswer, StatsTask } from "./stats-thread.js";

export interface BackfillParts {
  readonly store: Store;
  readonly limits: CoreLimits;
  readonly solverMemoryMb: number;
  readonly log: Logger;
}

const CHECK_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = 100;

/**
 * Gives stats to the tours that lack them, in one thread of low priority. The rows themselves say
 * what is left to do, so a kill loses one batch and nothing has to be resumed. Returns a way to stop.
 */
export function startBackfill(parts: BackfillParts): () => Promise<void> {
  const { store, solverMemoryMb, log } = parts;
  const limits = coreLimitsOf(parts.limits);
  /** Left until the next start, so that they do not hold up the rest. */
  const unreadable: string[] = [];

  async function fillAll(signal: AbortSignal): Promise<void> {
    let tours = await store.missingStats.next(unreadable);
    if (tours.length === 0) return;
    const thread = startPool<StatsTask, StatsAnswer>({
      file: "dist/jobs/stats-thread.js",
      minThreads: 1,
      maxThreads: 1,
      isLowPriority: true,
      memoryMb: solverMemoryMb,
      onError: (err) => log.error({ err }, "the thread for stats died"),
    });
    let count = 0;
    try {
      for (; tours.length > 0; tours = await store.missingStats.next(unreadable)) {
        const { measured, failed } = await thread.run({ tours, limits }, { signal });
        for (const failure of failed) log.error(failure, "a stored tour could not be read");
        unreadable.push(...failed.map(({ tourId }) => tourId));
        const filled = await store.missingStats.fill(measured);
        count += filled;
        // They are locked, or another worker has done them.
        if (filled < measured.length) await pause(RETRY_MILLISECONDS, signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await thread.destroy();
      log.info({ count }, "older tours were given stats");
    }
  }

  return repeat(CHECK_MILLISECONDS, fillAll, (err) => log.warn({ err }, "stats are delayed"));
}
