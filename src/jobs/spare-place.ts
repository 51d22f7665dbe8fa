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
  /** The job that was last offered the place. */
  #entering: { readonly id: string; readonly seated: Promise<void> } | undefined;
  /** The jobs that the regular places have in hand. */
  readonly #delivered = new Set<string>();

  constructor(parts: AttemptParts) {
    this.#parts = parts;
  }

  /** Gives the place to the caller with the least demand, if it is free or its holder has had enough. */
  async offer(): Promise<void> {
    const { store, lane, running } = this.#parts;
    const next = await store.attempts.nextForSpare(lane);
    if (!next || running.has(next.id) || !(await this.#isOpenTo(next.demand))) return;
    if (this.#delivered.has(next.id)) return;
    const seated = this.#seat(next.id);
    this.#entering = { id: next.id, seated: seated.catch(() => {}) };
    await seated;
  }

  /**
   * For a job whose turn has come. If it holds the place, it runs on as a regular one and the place is
   * free again. The two kinds of place must not race for its claim: if the spare one won, the regular
   * one would pass on to the same caller's next job.
   */
  async promoteOr(id: string, runRegularly: () => Promise<void>): Promise<void> {
    this.#delivered.add(id);
    try {
      if (this.#entering?.id === id) await this.#entering.seated;
      await (this.#leave(id)?.ended ?? runRegularly());
    } finally {
      this.#delivered.delete(id);
    }
  }

  async vacated(): Promise<void> {
    await this.#holder?.ended;
  }

  async #seat(id: string): Promise<void> {
    // Claimed first, so that no run is thrown away for a job that another worker takes.
    const job = await this.#parts.claim(id);
    if (!job) return;
    if (this.#holder) this.#parts.running.get(this.#holder.id)?.giveWay();
    await this.vacated();
    this.#holder = { id, ended: runAttempt(job, this.#parts).finally(() => this.#leave(id)) };
  }

  #leave(id: string): Holder | undefined {
    const holder = this.#holder;
    if (holder?.id !== id) return undefined;
    this.#holder = undefined;
    return holder;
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
