/** In squares searched: two or three milliseconds. */
const WORK_PER_TURN = 40_000;

/** Rations the work that all requests together may do in one turn of the event loop. */
export class EventLoopShare {
  #spent = 0;
  #isScheduled = false;
  readonly #waiting: { readonly work: number; readonly resume: () => void }[] = [];
  #gathering: Promise<void> | undefined;

  /**
   * Settles once all the requests of this turn have been read. They then go through each step
   * together, which takes a third less than running one after another. If work is waiting, which
   * would come first, a newcomer starts at once.
   */
  gather(): Promise<void> | undefined {
    if (this.#waiting.length > 0) return undefined;
    this.#gathering ??= new Promise((resume) =>
      setImmediate(() => {
        this.#gathering = undefined;
        resume();
      }),
    );
    return this.#gathering;
  }

  /** Takes work out of this turn, if there is room for it. */
  tryTake(work: number): boolean {
    if (this.#spent + work > WORK_PER_TURN) return false;
    this.note(work);
    return true;
  }

  /** For work that cannot leave the event loop. Where it does not fit, it waits for a later turn. */
  async take(work: number): Promise<void> {
    if (this.tryTake(work)) return;
    this.note(0);
    await new Promise<void>((resume) => this.#waiting.push({ work, resume }));
  }

  /** Counts work that has been done already. */
  note(work: number): void {
    this.#spent += work;
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(this.#nextTurn);
  }

  /** Those who wait are served at the end of a turn, and leave the next one's share to newcomers. */
  readonly #nextTurn = (): void => {
    this.#spent = 0;
    this.#isScheduled = false;
    let served = 0;
    for (let work = 0; served < this.#waiting.length && work < WORK_PER_TURN; served++) {
      work += this.#waiting[served].work;
    }
    for (const { resume } of this.#waiting.splice(0, served)) resume();
    if (this.#waiting.length > 0) this.note(0);
  };
}
