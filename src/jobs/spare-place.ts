// A long lane's regular places are never interrupted, so one caller can fill them for hours. The
// spare place is for callers who have none. It goes to the one with the least demand, and is taken
// back once its holder's demand, which grows as the job runs, is twice that of a caller who waits.
// A run that is thrown away adds to its caller's demand, so each turn is longer than the last.
import { type AttemptParts, runAttempt } from "./attempt.js";

interface Holder {
  readonly id: string;
  readonly ended: Promise<void>;
}

export class SparePlace {
  readonly #parts: AttemptParts;
  #holder: Holder | undefined;

  constructor(parts: AttemptParts) {
    this.#parts = parts;
  }

  /** Gives the place to the caller with the least demand, if it is free or its holder has had enough. */
  async offer(): Promise<void> {
    const { store, lane, running, claim } = this.#parts;
    const next = await store.attempts.nextForSpare(lane);
    if (!next || running.has(next.id) || !(await this.#isOpenTo(next.demand))) return;
    // Claimed first, so that no run is thrown away for a job that another worker takes.
    const job = await claim(next.id);
    if (!job) return;
    if (this.#holder) running.get(this.#holder.id)?.giveWay();
    await this.vacated();
    const ended = runAttempt(job, this.#parts).finally(() => this.promote(job.id));
    this.#holder = { id: job.id, ended };
  }

  /**
   * If this job holds the place, it runs on as a regular one and the place is free again. Returns
   * the end of its attempt.
   */
  promote(id: string): { readonly ended: Promise<void> } | undefined {
    const holder = this.#holder;
    if (holder?.id !== id) return undefined;
    this.#holder = undefined;
    return holder;
  }

  async vacated(): Promise<void> {
    await this.#holder?.ended;
  }

  /** The holder's demand is read afresh, since the first of a burst of jobs arrives alone. */
  async #isOpenTo(demand: number): Promise<boolean> {
    const holder = this.#holder;
    if (!holder) return true;
    const { store, running } = this.#parts;
    const seconds = running.get(holder.id)?.seconds[0] ?? 0;
    return (await store.attempts.demandOf(holder.id)) + seconds > 2 * demand;
  }
}
