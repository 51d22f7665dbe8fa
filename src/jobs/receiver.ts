import { type IQueueBackend, type Job, Worker } from "bullmq";
import type { Logger } from "pino";
import { LEASE_SECONDS } from "../store/attempts.js";
import type { Lane } from "../store/job-record.js";
import type { QueueBackend } from "./backend.js";
import { type Followers, followersIn, idsIn } from "./entries.js";
import type { Queues } from "./queues.js";

export interface ReceiverParts {
  readonly backend: QueueBackend;
  readonly queues: Queues;
  readonly log: Logger;
}

type Delivery = Job<Followers, void, string, number>;

const STALLED_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 1000;

/**
 * Handles the ids that a lane's queue delivers, in so many places at once. The jobs of an entry that
 * find no place go back to the queue, so each place that falls free goes to the job whose turn it is.
 */
export class Receiver extends Worker<Followers, void, string, IQueueBackend, number, unknown> {
  readonly #handle: (id: string) => Promise<void>;
  /** The entries in hand, each with the ids that found a place. */
  readonly #placed = new Map<Delivery, string[]>();
  #freePlaces: number;

  constructor(
    lane: Lane,
    places: number,
    { backend, queues, log }: ReceiverParts,
    handle: (id: string) => Promise<void>,
  ) {
    const options = {
      ...backend.options,
      concurrency: places,
      lockDuration: LEASE_SECONDS * 1000,
      stalledInterval: STALLED_MILLISECONDS,
      // The job's row counts its attempts, and decides when to give up.
      maxStalledCount: 1_000_000,
      runRetryDelay: RETRY_MILLISECONDS,
    };
    super(lane, (delivery) => this.#run(delivery), options, backend.factory);
    this.#handle = handle;
    this.#freePlaces = places;
    this.on("error", (err) => log.warn({ err, lane }, "the queue is unreachable"));
    this.on("failed", (_, err) => log.warn({ err, lane }, "jobs not claimed"));
    // BullMQ fetches all that its concurrency allows before it runs any, so places are taken now.
    this.on("active", (delivery) => {
      const ids = idsIn(delivery.id as string).slice(0, Math.max(1, this.#freePlaces));
      this.#placed.set(delivery, ids);
      this.#changeFreePlaces(-ids.length);
      const unplaced = followersIn(delivery).slice(ids.length - 1);
      // If this is lost, the sweep delivers them.
      Promise.all(unplaced.map((job) => queues.add(job))).catch((err) =>
        log.warn({ err, lane }, "jobs not enqueued"),
      );
    });
  }

  /** The places of a shared entry were offered as they fell free, so its end fetches no other. */
  override processJob(
    delivery: Delivery,
    token: string,
    mayFetchNext?: () => boolean,
  ): ReturnType<Worker<Followers, void, string, IQueueBackend, number, unknown>["processJob"]> {
    const isShared = followersIn(delivery).length > 0;
    return super.processJob(delivery, token, isShared ? () => false : mayFetchNext);
  }

  /** BullMQ waits after a refused connection, but after any other error it would ask again at once. */
  protected override async moveToActive(token: string, name?: string): Promise<Delivery> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      if (!this.closing) await this.delay(RETRY_MILLISECONDS);
      throw error;
    }
  }

  async #run(delivery: Delivery): Promise<void> {
    const ids = this.#placed.get(delivery) as string[];
    let unfinished = ids.length;
    const leave = (): void => {
      if (--unfinished === 0) this.#placed.delete(delivery);
      this.#changeFreePlaces(1);
      // BullMQ looks at its concurrency only when an entry ends. This is how its `resume` wakes it.
      // biome-ignore lint/complexity/useLiteralKeys: the compiler checks a private name only in this form
      if (unfinished > 0 && this.#freePlaces === 1) this["mainLoopQueue"]?.add(Promise.resolve());
    };
    const handled = ids.map((id) => this.#handle(id).finally(leave));
    await Promise.allSettled(handled);
    await Promise.all(handled);
  }

  #changeFreePlaces(change: number): void {
    this.#freePlaces += change;
    this.concurrency = Math.max(1, this.#placed.size + this.#freePlaces);
  }
}
