import { type IQueueBackend, Queue } from "bullmq";
import type { Logger } from "pino";
import { batched } from "../runtime/batched.js";
import type { ClaimableJob } from "../store/attempts.js";
import type { Lane } from "../store/job-record.js";
import type { QueueBackend } from "./backend.js";
import { LANES } from "./lanes.js";

type IdQueue = Queue<null, void, string, null, void, string, IQueueBackend, unknown>;

/**
 * A job's turn is its priority. Turns start again from 0 whenever a lane is empty; past BullMQ's
 * last priority, jobs go in order of arrival until then.
 */
const LAST_PRIORITY = 2 ** 21 - 1;

const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  // Nothing reads BullMQ's own event stream.
  streams: { events: { maxLen: 100 } },
};

interface LaneQueue {
  readonly queue: IdQueue;
  add(entry: ClaimableJob): Promise<unknown>;
}

/**
 * One BullMQ queue a lane. A queue only delivers: an entry is a job's id and nothing else, it is
 * removed once delivered, and adding an id that is already there does nothing.
 */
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

  /** Does nothing while the backend is known to be down. An interrupted job goes to the front. */
  async add(job: ClaimableJob): Promise<void> {
    if (this.#backend.isUp()) await this.#lanes[job.lane].add(job);
  }

  /** Adds those of the jobs that the queue does not hold, and returns how many that was. */
  async restore(lane: Lane, jobs: readonly ClaimableJob[]): Promise<number> {
    if (jobs.length === 0 || !this.#backend.isUp()) return 0;
    const held = new Set(
      await this.#lanes[lane].queue.getRanges(["waiting", "prioritized", "active"], 0, -1),
    );
    const lost = jobs.filter(({ id }) => !held.has(id));
    await Promise.all(lost.map((job) => this.add(job)));
    return lost.length;
  }

  async close(): Promise<void> {
    await Promise.all(LANES.map((lane) => this.#lanes[lane].queue.close()));
  }
}

async function addAll(queue: IdQueue, entries: ClaimableJob[]): Promise<unknown[]> {
  const jobs = entries.map(({ id, turn, interrupted }) => ({
    name: "job",
    data: null,
    opts: {
      jobId: id,
      lifo: interrupted,
      priority: interrupted ? 0 : Math.min(turn, LAST_PRIORITY),
    },
  }));
  // On PostgreSQL a bulk insert has the fixed cost of several single ones.
  return jobs.length > 1 ? queue.addBulk(jobs) : [await queue.add("job", null, jobs[0].opts)];
}
