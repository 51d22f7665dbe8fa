import { limitExceeded, numeral } from "../core/messages.js";

const DONE = { done: true, value: undefined } as const;

/**
 * Events on their way to one subscriber. It is not an async generator because a generator that is
 * waiting for an event cannot be woken by `return()`, and would outlive its client.
 */
export class EventQueue<T> implements AsyncIterableIterator<T> {
  readonly #capacity: number;
  readonly #onClose: () => void;
  readonly #query: string;
  #pending: T[] = [];
  #closed = false;
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  /** `onClose` is called once, as soon as no more events are wanted. `query` lists what they tell of. */
  constructor(capacity: number, onClose: () => void, query = "jobs") {
    this.#capacity = capacity;
    this.#onClose = onClose;
    this.#query = query;
  }

  push(event: T): void {
    if (this.#closed) return;
    if (this.#pending.length < this.#capacity) {
      this.#pending.push(event);
      this.#wake?.();
    } else {
      this.close(
        limitExceeded(
          `This subscription fell more than ${numeral(this.#capacity)} events behind: read them faster, and catch up with the \`${this.#query}\` query.`,
        ),
      );
    }
  }

  /** Ends the stream after the events that are already in it, with an error if one is given. */
  close(failure?: Error): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#failure = failure;
    this.#onClose();
    this.#wake?.();
  }

  /** For a subscription that fails to start. */
  readonly abandon = (error: unknown): never => {
    this.close();
    throw error;
  };

  async next(): Promise<IteratorResult<T>> {
    while (this.#pending.length === 0 && !this.#closed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#pending.length > 0) return { done: false, value: this.#pending.shift() as T };
    if (this.#failure) throw this.#failure;
    return DONE;
  }

  async return(): Promise<IteratorResult<T>> {
    this.#pending = [];
    this.#failure = undefined;
    this.close();
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
