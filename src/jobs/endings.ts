import { hasEnded, type JobRecord } from "../store/job-record.js";
import type { Store } from "../store/store.js";
import { EventQueue } from "./event-queue.js";

/** A job's end is stamped a moment before it commits, so each catch-up looks back this far. */
const OVERLAP_MILLISECONDS = 10_000;

/** Tells subscribers of each job of their account that ends, once, even if its notification is lost. */
export class Endings {
  readonly #store: Store;
  /** Each subscriber, with its account. */
  readonly #queues = new Map<EventQueue<JobRecord>, string>();
  /** When each recently told job ended. */
  readonly #told = new Map<string, number>();
  /** Where the next catch-up starts, by the database's clock. */
  #since: number | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get listenerCount(): number {
    return this.#queues.size;
  }

  async follow(account: string, capacity: number): Promise<EventQueue<JobRecord>> {
    const queue = new EventQueue<JobRecord>(capacity, () => this.#remove(queue));
    this.#queues.set(queue, account);
    if (this.#since !== undefined) return queue;
    const now = await this.#store.now().catch(queue.abandon);
    this.#since ??= now.getTime();
    return queue;
  }

  #remove(queue: EventQueue<JobRecord>): void {
    this.#queues.delete(queue);
    if (this.#queues.size > 0) return;
    this.#since = undefined;
    this.#told.clear();
  }

  tell(job: JobRecord): void {
    if (this.#queues.size === 0 || !hasEnded(job) || this.#told.has(job.id)) return;
    this.#told.set(job.id, Number(job.finishedAt));
    for (const [queue, account] of this.#queues) if (account === job.account) queue.push(job);
  }

  async catchUp(): Promise<void> {
    const since = this.#since;
    if (since === undefined) return;
    const { jobs } = this.#store;
    const now = await this.#store.now();
    const missed = (await jobs.endedSince(new Date(since))).filter((id) => !this.#told.has(id));
    const rows = await jobs.findMany(missed);
    // Every subscriber left meanwhile, or another catch-up got there first.
    if (this.#since !== since) return;
    for (const job of rows) this.tell(job);

    this.#since = Math.max(since, now.getTime() - OVERLAP_MILLISECONDS);
    for (const [id, finishedAt] of this.#told) {
      if (finishedAt < this.#since) this.#told.delete(id);
    }
  }
}
