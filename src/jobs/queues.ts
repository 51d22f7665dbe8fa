import { type IQueueBackend, Queue } from "bullmq";
import type { Logger } from "pino";
import { batched } from "../runtime/batched.js";
import type { ClaimableJob } from "../store/attempts.js";
import type { Lane } from "../store/job-record.js";
import type { QueueBackend } from "./backend.js";
import { entriesFor, type Followers, idsIn } from "./entries.js";
import { LANES } from "./lanes.js";

type IdQueue = Queue<Followers, void, string, Followers, void, string, IQueueBackend, unknown>;

/** On PostgreSQL a bulk insert has the fixed cost of about this many single ones. */
const BULK_ENTRIES = 6;

const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  // Nothing reads BullMQ's own event stream.
  streams: { events: { maxLen: 100 } },
};

interface LaneQueue {
  readonly queue: IdQueue;
  add(job: ClaimableJob): Promise<void>;
}

/** One BullMQ queue a lane. A queue only delivers: an entry is removed once its jobs have run. */
export class Queues {
  readonly #backend: QueueBackend;
  readonly #lanes = {} as Record<Lane, LaneQueue>;

  constructor(backend: QueueBackend, log: Logger) {
    this.#backend = backend;
    for (const lane of LANES) {
      const options = { ...backend.options, ...QUEUE_OPTIONS };
      const queue: IdQueue = new Queue(lane, options, backend.factory);
      queue.on("error", (err) => log.warn({ err, lane }, "the queue is unreachable"));
      this.#lanes[lane] = { queue, add: batched((jobs: ClaimableJob[]) => addAll(queue, jobs)) };
    }
  }

  /** Does nothing while the backend is known to be down. */
  async add(job: ClaimableJob): Promise<void> {
    if (this.#backend.isUp()) await this.#lanes[job.lane].add(job);
  }

  /** Adds those of the jobs that the queue does not hold, and returns how many that was. */
  async restore(lane: Lane, jobs: readonly ClaimableJob[]): Promise<number> {
    if (jobs.length === 0 || !this.#backend.isUp()) return 0;
    const { queue } = this.#lanes[lane];
    const entryIds = await queue.getRanges(["waiting", "prioritized", "active"], 0, -1);
    const held = new Set(entryIds.flatMap(idsIn));
    const lost = jobs.filter(({ id }) => !held.has(id));
    await Promise.all(lost.map((job) => this.add(job)));
    return lost.length;
  }

  async close(): Promise<void> {
    await Promise.all(LANES.map((lane) => this.#lanes[lane].queue.close()));
  }
}

async function addAll(queue: IdQueue, jobs: ClaimableJob[]): Promise<undefined[]> {
  const entries = entriesFor(jobs);
  if (entries.length >= BULK_ENTRIES) await queue.addBulk(entries);
  else for (const { name, data, opts } of entries) await queue.add(name, data, opts);
  return jobs.map(() => undefined);
}
