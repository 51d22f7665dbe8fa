import { setMaxListeners } from "node:events";
import { batched } from "../runtime/batched.js";
import { type Priority, startPool } from "../runtime/threads.js";
import { repeat, settlesWithin } from "../runtime/timers.js";
import type { Lane } from "../store/job-record.js";
import { type AttemptParts, handleDelivery, type ProcessParts } from "./attempt.js";
import type { QueueBackend } from "./backend.js";
import { capacityOf, LANES } from "./lanes.js";
import { Receiver } from "./receiver.js";
import { SolverRuns, type SolverThreads } from "./solver-runs.js";
import { SparePlace } from "./spare-place.js";

export interface WorkerParts extends Omit<ProcessParts, "handBack" | "suspectSlot" | "running"> {
  readonly backend: QueueBackend;
  readonly jobRetentionDays: number;
  readonly solverThreads: number;
  readonly shutdownSeconds: number;
  /** From `startQuickThreads`, if they were started ahead of the workers. */
  readonly quickThreads?: SolverThreads;
}

type ThreadParts = Pick<WorkerParts, "log" | "solverThreads" | "solverMemoryMb">;

const SWEEP_MILLISECONDS = 2000;
const OFFER_MILLISECONDS = 200;
const EXPIRY_MILLISECONDS = 60_000;
const EXPIRY_BATCH = 1000;
const CLOSE_MILLISECONDS = 2000;

/** Runs jobs until stopped. Stopping lets them finish for a while, then hands the rest back. */
export function startWorkers(parts: WorkerParts): () => Promise<void> {
  const { log } = parts;
  const handBack = new AbortController();
  setMaxListeners(0, handBack.signal);
  const shared = {
    ...parts,
    handBack: handBack.signal,
    suspectSlot: { taken: false },
    running: new Map(),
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
      ...lanes.map((lane) => lane.close()),
    ]);
    await settlesWithin(parts.shutdownSeconds * 1000, idle);
    handBack.abort();
    // With the database or Redis away this cannot finish, and leases run out instead.
    await settlesWithin(CLOSE_MILLISECONDS, idle);
    await Promise.all(lanes.flatMap(({ pools }) => pools.map((pool) => pool.destroy())));
  };
}

/** They take no job by themselves, so they may load before the rest is ready. */
export function startQuickThreads(parts: ThreadParts): SolverThreads {
  const pool = startThreads(
    "quick",
    capacityOf("quick", parts.solverThreads).threads,
    "normal",
    parts,
  );
  // One for each thread. It fails only with its thread, or if the start is given up.
  for (const _ of pool.threads) pool.run([], { name: "rehearse" }).catch(() => {});
  return pool;
}

function startThreads(
  lane: Lane,
  count: number,
  priority: Priority,
  { log, solverMemoryMb }: ThreadParts,
): SolverThreads {
  return startPool({
    file: "dist/jobs/solver-thread.js",
    minThreads: lane === "quick" ? 2 : 0,
    maxThreads: count,
    priority,
    memoryMb: solverMemoryMb,
    onError: (err) => log.error({ err, lane }, "an idle solver thread died"),
  });
}

interface RunningLane {
  readonly pools: SolverThreads[];
  /** Takes no more jobs, and waits for those that run. */
  close(): Promise<unknown>;
}

function startLane(lane: Lane, parts: WorkerParts & ProcessParts): RunningLane {
  const { store, log, solverThreads } = parts;
  const capacity = capacityOf(lane, solverThreads);
  const withThreads = (count: number, perCaller: number, priority: Priority): AttemptParts => ({
    ...parts,
    lane,
    capacity,
    solvers: new SolverRuns(
      (lane === "quick" && parts.quickThreads) || startThreads(lane, count, priority, parts),
      count,
      perCaller,
    ),
    claim: batched((ids: string[]) => store.attempts.claim(ids, lane, "others")),
  });
  const priority = lane === "quick" ? "normal" : "lowest";
  const regular = withThreads(capacity.threads, capacity.threadsPerCaller, priority);
  if (lane === "quick") {
    const worker = new Receiver(lane, capacity.jobs, parts, (id) => handleDelivery(id, regular));
    return { pools: [regular.solvers.threads], close: () => worker.close() };
  }

  // A job keeps its thread when it is promoted, so every place may come to use one of these.
  const spareParts = withThreads(capacity.jobs + 1, capacity.jobs + 1, "low");
  const spare = new SparePlace(spareParts);
  let freePlaces = capacity.jobs;
  const worker = new Receiver(lane, capacity.jobs, parts, (id) => {
    freePlaces--;
    return spare.promoteOr(id, () => handleDelivery(id, regular)).finally(() => freePlaces++);
  });
  const stopOffering = repeat(
    OFFER_MILLISECONDS,
    async () => freePlaces === 0 && spare.offer(),
    (err) => log.warn({ err, lane }, "spare place not offered"),
  );
  return {
    pools: [regular.solvers.threads, spareParts.solvers.threads],
    close: () => Promise.all([worker.close(), stopOffering().then(() => spare.vacated())]),
  };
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
