import type { Logger } from "pino";
import { type CoreLimits, coreLimitsOf } from "../core/boards.js";
import type { Metrics } from "../runtime/metrics.js";
import { pause } from "../runtime/timers.js";
import { type Claim, type ClaimableJob, type Ending, MAX_CRASHES } from "../store/attempts.js";
import { isOutage } from "../store/connection/outage.js";
import type { JobKindName, JobRecord, Lane } from "../store/job-record.js";
import type { Store } from "../store/store.js";
import { JOB_KINDS, type JobOf, requestOf } from "./kinds/kinds.js";
import type { Capacity } from "./lanes.js";
import { holdLease, type Lease, type LeaseParts } from "./lease.js";
import type { Queues } from "./queues.js";
import type { SolverRuns } from "./solver-runs.js";
import type { SolverAnswer, SolverTask } from "./solver-thread.js";

/** What all the attempts of a process share. */
export interface ProcessParts extends LeaseParts {
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly solverMemoryMb: number;
  readonly limits: CoreLimits;
  readonly queues: Queues;
  readonly suspectSlot: { taken: boolean };
  readonly running: Map<string, Lease>;
}

export interface AttemptParts extends ProcessParts {
  readonly lane: Lane;
  readonly capacity: Capacity;
  readonly solvers: SolverRuns;
  /** Claims a job that is no suspect. */
  claim(id: string): Promise<JobRecord | null>;
}

const RETRY_MILLISECONDS = 500;

/**
 * Handles one delivery of a job's id. A process that dies costs each of its jobs an attempt, so it
 * runs one suspect at a time: the job that is to blame then uses up only its own last attempts.
 * The sweep delivers again a suspect that was passed over.
 */
export async function handleDelivery(id: string, parts: AttemptParts): Promise<void> {
  const { store, lane, suspectSlot, running } = parts;
  // After a stall the lease looks abandoned, though its thread has worked on.
  if (running.has(id)) return;
  const job = await parts.claim(id);
  if (job) return runAttempt(job, parts);
  if (suspectSlot.taken) return;
  suspectSlot.taken = true;
  try {
    const [suspect] = await store.attempts.claim([id], lane, "suspects");
    if (suspect) await runAttempt(suspect, parts);
  } finally {
    suspectSlot.taken = false;
  }
}

/** Solves a claimed job and records how it ended. If that cannot be written, its lease runs out. */
export function runAttempt(job: JobRecord, parts: AttemptParts): Promise<void> {
  const log = parts.log.child({ jobId: job.id, account: job.account, attempt: job.attempt });
  return solveAndRecord(job, parts, log).catch((err) => log.warn({ err }, "attempt not recorded"));
}

async function solveAndRecord(job: JobRecord, parts: AttemptParts, log: Logger): Promise<void> {
  const { attempts } = parts.store;
  const giveUp = async (claim: Claim, cause: string): Promise<void> => {
    const reason = `The job was tried ${MAX_CRASHES} times, and ${cause}.`;
    if (await attempts.end(claim, { status: "FAILED", reason }))
      log.error({ reason }, "job failed");
  };
  const lose = async (what: string): Promise<void> => {
    await attempts.refundTakeover(job);
    log.info(`${what}: it was cancelled or taken over`);
  };
  if (job.crashes >= MAX_CRASHES) return giveUp(job, "its worker stopped before it could finish");

  log.debug("job started");
  const begin = performance.now();
  const lease = holdLease(job, parts, log);
  const writeAtLast = <T>(statement: (claim: Claim) => Promise<T>): Promise<T> =>
    despiteOutages(() => lease.write(statement), parts.handBack);
  let outcome = "STOPPED";
  let moved: ClaimableJob | undefined;
  parts.running.set(job.id, lease);
  try {
    const answer = await solve(job as JobOf<JobKindName>, lease, parts);
    if (!answer) {
      const { longLane } = JOB_KINDS[job.kind];
      moved = await writeAtLast((claim) => attempts.move(claim, longLane));
      if (moved) outcome = "MOVED";
    } else if (await writeAtLast((claim) => complete(job.kind, claim, answer, parts.store))) {
      outcome = answer.outcome;
      log.info({ outcome, milliseconds: Math.round(performance.now() - begin) }, "job completed");
    }
    if (outcome === "STOPPED") await lose("result dropped");
  } catch (err) {
    const crashed = !lease.signal.aborted && !isOutage(err);
    if (crashed) {
      outcome = "CRASHED";
      log.error({ err }, "attempt failed");
    }
    const gaveWay = lease.waiveIfGaveWay();
    const putBack = (claim: Claim): Promise<boolean> =>
      gaveWay ? attempts.giveWay(claim, lease.seconds[0]) : attempts.release(claim, { crashed });
    if (crashed && job.crashes + 1 >= MAX_CRASHES) {
      await lease.write((claim) => giveUp(claim, describeCrash(err)));
    } else if (await lease.write(putBack)) log.info(gaveWay ? "job gave way" : "job handed back");
    else await lose("job stopped");
  } finally {
    lease.release();
    parts.running.delete(job.id);
    parts.metrics.jobSeconds.observe({ outcome }, (performance.now() - begin) / 1000);
  }
  // If this is lost, the sweep delivers it.
  if (moved) await parts.queues.add(moved);
}

function describeCrash(error: unknown): string {
  return (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY"
    ? "its solver ran out of memory: try a smaller board"
    : "failed each time: the server's log has the cause";
}

async function solve<Name extends JobKindName>(
  job: JobOf<Name>,
  lease: Lease,
  parts: AttemptParts,
): Promise<SolverAnswer<Name> | null> {
  const { store, solvers, capacity } = parts;
  const kind = JOB_KINDS[job.kind];
  const request = await despiteOutages(() => requestOf(job, store.of(job.account)), lease.signal);
  const known = await despiteOutages(async () => kind.recall?.(request, store), lease.signal);
  if (known) return known;
  const interim = capacity.workLimit === undefined ? lease.openInterim() : undefined;
  const task: SolverTask<Name> = {
    kind: job.kind,
    request,
    workLimit: capacity.workLimit,
    memoryMb: parts.solverMemoryMb,
    timeLimitSeconds: job.timeLimitSeconds,
    fingerprintBase: store.fingerprintBase,
    limits: coreLimitsOf(parts.limits),
    threads: capacity.threadsPerJob,
    progress: lease.progress,
    seconds: lease.seconds,
    interim,
  };
  return solvers.run(job.caller, task, lease.signal);
}

function complete<Name extends JobKindName>(
  kind: Name,
  claim: Claim,
  answer: SolverAnswer<Name>,
  store: Store,
): Promise<boolean> {
  const { outcome } = answer;
  const end = (ending: Partial<Ending>): Promise<boolean> =>
    store.attempts.end(claim, { ...ending, status: "COMPLETED", outcome });
  if ("reason" in answer) {
    const { reason, result } = answer;
    return end({ reason, result, progress: outcome === "IMPOSSIBLE" ? 1 : undefined });
  }
  return JOB_KINDS[kind].save(answer, {
    store,
    claim,
    complete: (result, reason) => end({ result, reason, progress: reason ? undefined : 1 }),
  });
}

/** An attempt is worth keeping: if the database is away, it waits for its return. */
async function despiteOutages<T>(query: () => Promise<T>, giveUp: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await query();
    } catch (error) {
      if (!isOutage(error) || giveUp.aborted) throw error;
      await pause(RETRY_MILLISECONDS, giveUp);
    }
  }
}
