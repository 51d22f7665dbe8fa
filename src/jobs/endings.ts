import { hasEnded, type JobRecord } from "../store/job-record.js";
import type { Store } from "../store/store.js";

/** A job's end is stamped a moment before it commits, so each catch-up looks back this far. */
const OVERLAP_MILLISECONDS = 10_000;

/** Tells listeners of every job that ends, once each, including those whose notification is lost. */
export class Endings {
  readonly #store: Store;
  readonly #listeners = new Set<(job: JobRecord) => void>();
  /** When each recently told job ended. */
  readonly #told = new Map<string, number>();
  /** Where the next catch-up starts, by the database's clock. */
  #since: number | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get listenerCount(): number {
    return this.#listeners.size;
  }

  async add(listener: (job: JobRecord) => void): Promise<void> {
    this.#listeners.add(listener);
    if (this.#since !== undefined) return;
    const now = await this.#store.now();
    this.#since ??= now.getTime();
  }

  remove(listener: (job: JobRecord) => void): void {
    this.#listeners.delete(listener);
    if (this.#listeners.size > 0) return;
    this.#since = undefined;
    this.#told.clear();
  }

  tell(job: JobRecord): void {
    if (this.#listeners.size === 0 || !hasEnded(job) || this.#told.has(job.id)) return;
    this.#told.set(job.id, Number(job.finishedAt));
    for (const listener of this.#listeners) listener(job);
  }

  async catchUp(): Promise<void> {
    const since = this.#since;
    if (since === undefined) return;
    const { jobs } = this.#store;
    const now = await this.#store.now();
    const missed = (await jobs.endedSince(new Date(since))).filter((id) => !this.#told.has(id));
    const rows = await jobs.findMany(missed);
    // Every listener left meanwhile, or another catch-up got there first.
    if (this.#since !== since) return;
    for (const job of rows) this.tell(job);

    this.#since = Math.max(since, now.getTime() - OVERLAP_MILLISECONDS);
    for (const [id, finishedAt] of this.#told) {
      if (finishedAt < this.#since) this.#told.delete(id);
    }
  }
}
