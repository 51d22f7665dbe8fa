import type { Logger } from "pino";
import type { Metrics } from "../runtime/metrics.js";
import { repeat } from "../runtime/timers.js";
import type { Store } from "../store/store.js";
import type { QueueBackend } from "./backend.js";

export interface HealthParts {
  readonly store: Store;
  readonly backend: QueueBackend;
  readonly metrics: Metrics;
  readonly log: Logger;
}

const CHECK_MILLISECONDS = 5000;
/** A queue that works starts some job's first slice far sooner than this. */
const STUCK_SECONDS = 10;

/**
 * Shows a queue that does not deliver, whatever the cause. It judges by the jobs' rows, and every
 * job passes the quick lane, so long jobs that wait their turn raise no alarm. Returns a way to stop.
 */
export function watchQueueHealth(parts: HealthParts): () => Promise<void> {
  const { store, backend, metrics, log } = parts;
  const isStuck = async (): Promise<boolean> =>
    (await store.jobs.backlogs()).some(
      ({ lane, running, waitSeconds }) =>
        lane === "quick" && running === 0 && waitSeconds >= STUCK_SECONDS,
    );

  metrics.gauge(
    "knightroute_queue_depth",
    "Unfinished jobs in the store.",
    ["lane", "status"],
    async () =>
      (await store.jobs.backlogs()).flatMap(({ lane, queued, running }) => [
        { lane, status: "QUEUED", value: queued },
        { lane, status: "RUNNING", value: running },
      ]),
  );
  metrics.gauge(
    "knightroute_queue_wait_seconds",
    "The age of the oldest job that waits.",
    ["lane"],
    async () =>
      (await store.jobs.backlogs()).map(({ lane, waitSeconds }) => ({ lane, value: waitSeconds })),
  );
  metrics.gauge(
    "knightroute_queue_up",
    "0 while the queue is unreachable or delivers nothing.",
    [],
    async () => [{ value: Number(backend.isUp() && !(await isStuck())) }],
  );
  return repeat(
    CHECK_MILLISECONDS,
    async () => {
      if (await isStuck())
        log.warn("jobs wait and none is delivered: check the queue, and that a worker is running");
    },
    // The database's own outage is reported by whatever else needs it.
    () => {},
  );
}
