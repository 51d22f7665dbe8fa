import { setMaxListeners } from "node:events";
import { type IQueueBackend, type Job, Worker } from "bullmq";
import { batched } from "../runtime/batched.js";
import { startPool } from "../runtime/threads.js";
import { repeat, settlesWithin } from "../runtime/timers.js";
import { Turns } from "../runtime/turns.js";
import { LEASE_SECONDS } from "../store/attempts.js";
import type { Lane } from "../store/job-record.js";
import { type AttemptParts, handleDelivery, type ProcessParts } from "./attempt.js";
import type { QueueBackend } from "./backend.js";
import { capacityOf, LANES } from "./lanes.js";

export interface WorkerParts extends Omit<ProcessParts, "handBack" | "suspectSlot" | "running"> {
  readonly backend: QueueBackend;
  readonly jobRetentionDays: number;
  readonly solverThreads: number;
  readonly shutdownSeconds: number;
}

const SWEEP_MILLISECONDS = 2000;
const EXPIRY_MILLISECONDS = 60_000;
const EXPIRY_BATCH = 1000;
const CLOSE_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 1000;

/** BullMQ waits after a refused connection, but after any other error it would ask again at once. */
class IdWorker extends Worker<null, void, string, IQueueBackend, number, unknown> {
  protected override async moveToActive(
    token: string,
    name?: string,
  ): Promise<Job<null, void, string, number>> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      if (!this.closing) await this.delay(RETRY_MILLISECONDS);
      throw error;
    }
  }
}

/** Runs jobs until stopped. Stopping lets them finish for a while, then hands the rest back. */
export function startWorkers(parts: WorkerParts): () => Promise<void> {
  const { log } = parts;
  const handBack = new AbortController();
  setMaxListeners(0, handBack.signal);
  const shared = {
    ...parts,
    handBack: handBack.signal,
    suspectSlot: { taken: false },
    running: new Set<string>(),
  };
  const lanes = LANES.map((lane) => startLane(lane, shared));
  const warnOf =
    (failure: string) =>
    (err: unknown): void =>
      log.warn({ err }, failure);
  const chores = [
    repeat(SWEEP_MILLISECONDS, () => sweep(parts), warnOf("sweep failed")),
    repeat(EXPIRY_MILLISECONDS, (stopped) => expire(parts, stopped), warnOf("expiry failed")),
    parts.store.backfill.start(parts),
  ];

  return async () => {
    const idle = Promise.all([
      ...chores.map((stop) => stop()),
      ...lanes.map(({ worker }) => worker.close()),
    ]);
    await settlesWithin(parts.shutdownSeconds * 1000, idle);
    handBack.abort();
    // With the database or Redis away this cannot finish, and leases run out instead.
    await settlesWithin(CLOSE_MILLISECONDS, idle);
    await Promise.all(lanes.map(({ threads }) => threads.destroy()));
  };
}

function startLane(
  lane: Lane,
  parts: WorkerParts & ProcessParts,
): { worker: IdWorker; threads: AttemptParts["threads"] } {
  const { store, backend, log, solverThreads, solverMemoryMb } = parts;
  const capacity = capacityOf(lane, solverThreads);
  const threads: AttemptParts["threads"] = startPool({
    file: "dist/jobs/solver-thread.js",
    minThreads: lane === "quick" ? 2 : 0,
    maxThreads: capacity.threads,
    isLowPriority: lane !== "quick",
    memoryMb: solverMemoryMb,
    onError: (err) => log.error({ err, lane }, "an idle solver thread died"),
  });

  const attemptParts: AttemptParts = {
    ...parts,
    lane,
    capacity,
    threads,
    turns: new Turns(capacity.threads, capacity.threadsPerCaller),
    claim: batched((ids: string[]) => store.attempts.claim(ids, lane, "others")),
  };
  const worker = new IdWorker(
    lane,
    (delivery) => handleDelivery(delivery.id as string, attemptParts),
    {
      ...backend.options,
      concurrency: capacity.jobs,
      lockDuration: LEASE_SECONDS * 1000,
      stalledInterval: SWEEP_MILLISECONDS,
      // The job's row counts its attempts, and decides when to give up.
      maxStalledCount: 1_000_000,
      runRetryDelay: RETRY_MILLISECONDS,
    },
    backend.factory,
  );
  worker.on("error", (err) => log.warn({ err, lane }, "the queue is unreachable"));
  worker.on("failed", (delivery, err) => log.warn({ err, jobId: delivery?.id }, "delivery failed"));
  return { worker, threads };
}

/** Delivers again what the queue has lost, and what a worker has handed back or abandoned. */
async function sweep({ store, queues, log }: WorkerParts): Promise<void> {
  const claimable = await store.attempts.claimable();
  for (const lane of LANES) {
    const jobs = claimable.filter((job) => job.lane === lane);
    const count = await queues.restore(lane, jobs);
    if (count > 0) log.info({ lane, count }, "jobs enqueued again");
  }
  await store.refreshPlans();
}

/** Deletes old jobs in small statements, so that other work gets its turns. Their tours stay. */
async function expire(
  { store, jobRetentionDays, log }: WorkerParts,
  stop: AbortSignal,
): Promise<void> {
  while (jobRetentionDays > 0 && !stop.aborted) {
    const count = await store.jobs.expire(jobRetentionDays, EXPIRY_BATCH);
    if (count > 0) log.info({ count }, "finished jobs expired");
    if (count < EXPIRY_BATCH) return;
  }
}
