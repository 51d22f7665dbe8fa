import { setMaxListeners } from "node:events";
import type { Logger } from "pino";
import { type Limits, MAX_WAIT_SECONDS } from "../config/limits.js";
import { badInput, limitExceeded, quote, Refusal } from "../core/messages.js";
import { hasEnded, type JobKindName, type JobRecord } from "../store/job-record.js";
import type { TourChange } from "../store/notifications.js";
import type { AccountStore } from "../store/store.js";
import { EventQueue } from "./event-queue.js";
import type { JobEvents } from "./events.js";
import { checkRepeat, readIdempotencyKey } from "./idempotency.js";
import type { JobOf, JobOrder } from "./kinds/kinds.js";
import type { Queues } from "./queues.js";

export interface JobServiceParts {
  readonly queues: Queues;
  readonly events: JobEvents;
  readonly limits: Limits;
  readonly log: Logger;
}

export interface WaitOptions {
  readonly waitSeconds?: number | null;
  /** Gives a signal that ends the wait early. */
  readonly signal?: () => AbortSignal;
}

export interface SubmitOptions extends WaitOptions {
  /** Callers take turns. */
  readonly caller: number;
  readonly idempotencyKey?: string | null;
}

/** What clients do with jobs: submit, wait, follow and cancel. Each call is for one account. */
export class JobService {
  readonly #parts: JobServiceParts;
  readonly #closing = new AbortController();

  constructor(parts: JobServiceParts) {
    this.#parts = parts;
    setMaxListeners(0, this.#closing.signal);
  }

  async submit<Name extends JobKindName>(
    store: AccountStore,
    order: JobOrder<Name>,
    options: SubmitOptions,
  ): Promise<JobOf<Name>> {
    const { queues, log } = this.#parts;
    const waitSeconds = readWait(options.waitSeconds);
    const idempotencyKey = readIdempotencyKey(options.idempotencyKey);
    const { job, isNew } = await store.jobs.create({
      caller: options.caller,
      idempotencyKey,
      ...order,
    });
    if (!isNew) await checkRepeat(job, order, store);
    else {
      // The committed row is the promise. The reply does not wait for the queue, which may be down:
      // the sweep delivers whatever this does not.
      const { id, lane, caller, turn } = job;
      queues
        .add({ id, lane, caller, turn, interrupted: false })
        .catch((err) => log.warn({ err, jobId: job.id, account: job.account }, "job not enqueued"));
    }
    // A job created just now cannot have changed unseen. One found by its key can.
    const reread = idempotencyKey !== undefined;
    return (await this.#waitFor(store, job, waitSeconds, { reread, ...options })) as JobOf<Name>;
  }

  async find(store: AccountStore, id: string, options: WaitOptions): Promise<JobRecord | null> {
    const seconds = readWait(options.waitSeconds);
    const job = await store.jobs.find(id);
    return job && this.#waitFor(store, job, seconds, { reread: true, ...options });
  }

  async cancel(store: AccountStore, id: string): Promise<JobRecord> {
    const job = await store.jobs.cancel(id);
    if (!job) throw unknownJob(id);
    return job;
  }

  /** The job as it is now and after each change, those that `wanted` accepts, until it ends. */
  async follow(
    store: AccountStore,
    id: string,
    wanted: (job: JobRecord) => boolean,
  ): Promise<EventQueue<JobRecord>> {
    const { events, limits } = this.#parts;
    // Listen before reading, or a job that ends in between is reported seconds late.
    const unwatch = events.watch(id.toLowerCase(), -1, (job) => {
      if (wanted(job)) queue.push(job);
      if (hasEnded(job)) queue.close();
    });
    const queue = new EventQueue<JobRecord>(limits.MAX_PENDING_EVENTS, unwatch);
    const job = await store.jobs.find(id).catch(queue.abandon);
    events.tell(job ?? queue.abandon(unknownJob(id)));
    return queue;
  }

  /** Every job of the account that ends from now on. */
  followEndings({ account }: AccountStore): Promise<EventQueue<JobRecord>> {
    const { events, limits } = this.#parts;
    return events.endings.follow(account, limits.MAX_PENDING_EVENTS);
  }

  /** Every tour that the account stores or deletes from now on. */
  followTours({ account }: AccountStore): Promise<EventQueue<TourChange>> {
    const { events, limits } = this.#parts;
    return events.tours.follow(account, limits.MAX_PENDING_EVENTS);
  }

  /** Answers every request that is waiting for a job, with the job as it stands. */
  stopWaiting(): void {
    this.#closing.abort();
  }

  async #waitFor(
    store: AccountStore,
    job: JobRecord,
    seconds: number,
    { reread, signal }: WaitOptions & { reread: boolean },
  ): Promise<JobRecord> {
    const { events } = this.#parts;
    if (seconds === 0 || hasEnded(job)) return job;
    const signals = signal ? [this.#closing.signal, signal()] : [this.#closing.signal];
    if (signals.some((each) => each.aborted)) return job;
    return new Promise((resolve) => {
      let latest = job;
      const finish = (): void => {
        unwatch();
        clearTimeout(timer);
        for (const each of signals) each.removeEventListener("abort", finish);
        resolve(latest);
      };
      const timer = setTimeout(finish, seconds * 1000);
      for (const each of signals) each.addEventListener("abort", finish);
      const unwatch = events.watch(job.id, job.version, (news) => {
        latest = news;
        if (hasEnded(news)) finish();
      });
      if (reread) store.jobs.find(job.id).then((row) => row && events.tell(row), finish);
    });
  }
}

function unknownJob(id: string): Refusal {
  return new Refusal(
    "NOT_FOUND",
    `There is no job ${quote(id)}: use an id from a submit or from the \`jobs\` query.`,
  );
}

function readWait(seconds: number | null | undefined): number {
  if (seconds == null) return 0;
  if (seconds >= 0 && seconds <= MAX_WAIT_SECONDS) return seconds;
  const refuse = seconds < 0 ? badInput : limitExceeded;
  throw refuse(
    `\`waitSeconds\` is ${seconds}: use 0 to ${MAX_WAIT_SECONDS}, or subscribe to \`jobCompleted\`.`,
  );
}
