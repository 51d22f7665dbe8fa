import type { Piscina } from "piscina";
import type { Metrics } from "../metrics.js";
import { pause } from "../repeat.js";
import type { Ending } from "../store/attempts.js";
import type { JobRecord } from "../store/job-record.js";
import { isOutage } from "../store/outage.js";
import { holdLease, type Lease, type LeaseParts } from "./lease.js";
import type { SolverTask } from "./solver-thread.js";

export interface AttemptParts extends LeaseParts {
  readonly metrics: Metrics;
  readonly threads: Piscina<SolverTask, Ending>;
}

const MAX_ATTEMPTS = 5;
const RETRY_MILLISECONDS = 500;

/** Handles one delivery of a job's id: claims the job, solves it and records how it ended. */
export async function runAttempt(id: string, parts: AttemptParts): Promise<void> {
  const { attempts } = parts.store;
  const job = await attempts.claim(id);
  if (!job) return;
  const log = parts.log.child({ jobId: id, attempt: job.attempt });
  const giveUp = async (cause: string): Promise<void> => {
    const reason = `The job was tried ${MAX_ATTEMPTS} times, and ${cause}.`;
    if (await attempts.fail(job, reason)) log.error({ reason }, "job failed");
  };
  if (job.crashes >= MAX_ATTEMPTS) return giveUp("its worker stopped before it could finish");

  log.debug("job started");
  const begin = performance.now();
  const lease = holdLease(job, { ...parts, log });
  let outcome = "STOPPED";
  try {
    const ending = await solveInThread(job, lease, parts);
    const kept = await despiteOutages(() => attempts.complete(job, ending), parts.handBack);
    if (kept) {
      outcome = ending.outcome;
      log.info({ outcome, milliseconds: Math.round(performance.now() - begin) }, "job completed");
    } else log.info("result dropped: the job was cancelled or taken over");
  } catch (err) {
    const crashed = !lease.signal.aborted && !isOutage(err);
    if (crashed) {
      outcome = "CRASHED";
      log.error({ err }, "attempt failed");
    }
    if (crashed && job.crashes + 1 >= MAX_ATTEMPTS) await giveUp(describeCrash(err));
    else if (await attempts.release(job, { crashed })) log.info("job handed back");
    else log.info("job stopped: it was cancelled or taken over");
  } finally {
    lease.release();
    parts.metrics.jobSeconds.observe({ outcome }, (performance.now() - begin) / 1000);
  }
}

function describeCrash(error: unknown): string {
  return (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY"
    ? "its solver ran out of memory: try a smaller board"
    : "failed each time: the server's log has the cause";
}

async function solveInThread(job: JobRecord, lease: Lease, parts: AttemptParts): Promise<Ending> {
  const { store, threads } = parts;
  const task: SolverTask = {
    request: await store.jobs.requestOf(job),
    timeLimitSeconds: job.timeLimitSeconds,
    fingerprintBase: store.fingerprintBase,
    progress: lease.progress,
  };
  // Aborting ends the thread, so a cancel never depends on the solver noticing it.
  return threads.run(task, { signal: lease.signal });
}

/** An answer is worth keeping: if the database is away, hold on to it and write it on its return. */
async function despiteOutages<T>(write: () => Promise<T>, giveUp: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isOutage(error) || giveUp.aborted) throw error;
      await pause(RETRY_MILLISECONDS, giveUp);
    }
  }
}
