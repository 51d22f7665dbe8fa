import { Refusal } from "../core/messages.js";
import type { TourChange } from "../store/notifications.js";
import { EventQueue } from "./event-queue.js";

/**
 * Tells subscribers of each tour that their account stores or deletes. A deleted tour leaves no row
 * to catch up from, so when notifications may have been lost, subscribers are told that instead.
 */
export class TourChanges {
  /** Each subscriber, with its account. */
  readonly #queues = new Map<EventQueue<TourChange>, string>();
  #beginListening: (() => void) | undefined;
  readonly #listening = new Promise<void>((resolve) => {
    this.#beginListening = resolve;
  });

  get listenerCount(): number {
    return this.#queues.size;
  }

  async follow(account: string, capacity: number): Promise<EventQueue<TourChange>> {
    await this.#listening;
    const queue = new EventQueue<TourChange>(capacity, () => this.#queues.delete(queue), "tours");
    this.#queues.set(queue, account);
    return queue;
  }

  tell(change: TourChange): void {
    for (const [queue, account] of this.#queues) if (account === change.account) queue.push(change);
  }

  /** Call whenever listening begins or resumes. */
  connected(): void {
    this.#beginListening?.();
    for (const queue of this.#queues.keys()) {
      queue.close(
        new Refusal(
          "UNAVAILABLE",
          "The database was away, so changes may have been missed: subscribe again, and catch up with the `tours` query.",
        ),
      );
    }
  }
}
