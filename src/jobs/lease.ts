import { MessageChannel, type MessagePort } from "node:worker_threads";
import type { Logger } from "pino";
import { type Claim, LEASE_SECONDS } from "../store/attempts.js";
import type { JobRecord } from "../store/job-record.js";
import type { Store } from "../store/store.js";
import type { JobEvents } from "./events.js";

export interface LeaseParts {
  readonly store: Store;
  readonly events: JobEvents;
  /** Fires when this process wants its running jobs handed back. */
  readonly handBack: AbortSignal;
}

const PROGRESS_MILLISECONDS = 250;
const RENEW_MILLISECONDS = (LEASE_SECONDS * 1000) / 4;

const GAVE_WAY = new Error("The job gave way to another caller.");

export interface Lease {
  /** Fires when the work is no longer wanted: cancelled, taken over or to be handed back. */
  readonly signal: AbortSignal;
  /** The solver's thread keeps these two up to date. */
  readonly progress: Float64Array;
  readonly seconds: Float64Array;
  /** Makes a write to the job, with a claim that carries the seconds which are not yet charged. */
  write<Result>(statement: (claim: Claim) => Promise<Result>): Promise<Result>;
  /** Stops the work for another caller's sake. */
  giveWay(): void;
  /** If the work was stopped in that way, says so, and the next write gives back what was charged. */
  waiveIfGaveWay(): boolean;
  /** A port for the solver's thread. What it is sent is published as the job's result so far. */
  openInterim(): MessagePort;
  release(): void;
}

/** Keeps the job this worker's for as long as it runs, and publishes its progress. */
export function holdLease(
  job: JobRecord,
  { store, events, handBack }: LeaseParts,
  log: Logger,
): Lease {
  const unwanted = new AbortController();
  const abort = (): void => unwanted.abort();
  const shared = new SharedArrayBuffer(16);
  const progress = new Float64Array(shared, 0, 1).fill(Number.NaN);
  const seconds = new Float64Array(shared, 8, 1);
  let charged = 0;
  let isWaived = false;
  let channel: MessageChannel | undefined;
  let interim: object | undefined;
  let written = { fraction: Number.NaN, result: interim, at: performance.now() };
  let writing = false;

  async function write<Result>(statement: (claim: Claim) => Promise<Result>): Promise<Result> {
    const due = (isWaived ? 0 : seconds[0]) - charged;
    charged += due;
    try {
      return await statement({
        id: job.id,
        attempt: job.attempt,
        account: job.account,
        seconds: due,
      });
    } catch (error) {
      charged -= due;
      throw error;
    }
  }

  async function renew(): Promise<void> {
    const fraction = Math.floor(progress[0] * 1000) / 1000;
    const at = performance.now();
    const result = interim;
    const isNews = !Object.is(fraction, written.fraction) || result !== written.result;
    const due = isNews || at - written.at >= RENEW_MILLISECONDS;
    if (writing || !due) return;
    writing = true;
    try {
      const share = Number.isNaN(fraction) ? null : fraction;
      if (!(await write((claim) => store.attempts.renew(claim, share, result)))) abort();
      written = { fraction, result, at };
    } catch (err) {
      log.warn({ err }, "lease not renewed");
    } finally {
      writing = false;
    }
  }

  const timer = setInterval(renew, PROGRESS_MILLISECONDS);
  const unwatch = events.watch(job.id, job.version, (news) => {
    if (news.status === "CANCELLED" || news.attempt !== job.attempt) abort();
  });
  if (handBack.aborted) abort();
  handBack.addEventListener("abort", abort);
  return {
    signal: unwanted.signal,
    progress,
    seconds,
    write,
    giveWay: () => unwanted.abort(GAVE_WAY),
    waiveIfGaveWay: () => {
      isWaived = unwanted.signal.reason === GAVE_WAY;
      return isWaived;
    },
    openInterim: () => {
      channel = new MessageChannel();
      channel.port1.on("message", (result) => {
        interim = result;
      });
      return channel.port2;
    },
    release: () => {
      channel?.port1.close();
      clearInterval(timer);
      unwatch();
      handBack.removeEventListener("abort", abort);
    },
  };
}
