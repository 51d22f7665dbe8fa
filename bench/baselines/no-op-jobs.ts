import { createPostgresBackend, createRedisBackend, Queue, runMigrations, Worker } from "bullmq";
import pg from "pg";
import { pino } from "pino";
import { withClient } from "../../dist/store/connection/start-up.js";
import { openDatabase } from "../../dist/store/database.js";
import type { Settings } from "../backends.js";

export interface JobRunner {
  /** Submits one job, and resolves on its completion event. */
  runJob(): Promise<void>;
  stop(): Promise<unknown>;
}

/**
 * Plain BullMQ, with a worker that only writes one row through a prepared statement. Its completion
 * event is the worker's own, in the same process, so it pays for no API and no event delivery.
 */
export async function startNoOpJobs(settings: Settings, concurrency: number): Promise<JobRunner> {
  const database = await openDatabase({
    databaseUrl: settings.DATABASE_URL,
    dataDir: settings.DATA_DIR ?? "",
    log: pino({ level: "silent" }),
    announce: () => {},
  });
  await withClient(database.connection, (client) => runMigrations(client));
  // Its `end` does not wait for the connections to close, so the server may be stopped under them.
  const pool = new pg.Pool(database.connection).on("error", () => {});
  await pool.query("CREATE TABLE done (id uuid PRIMARY KEY)");

  const factory = (settings.REDIS_URL ? createRedisBackend : createPostgresBackend) as never;
  const connection = (
    settings.REDIS_URL ? { url: settings.REDIS_URL } : database.connection
  ) as never;
  const queue = new Queue("no-op", { connection }, factory);
  const worker = new Worker(
    "no-op",
    async ({ id }) => {
      await pool.query({ name: "done", text: "INSERT INTO done VALUES ($1)", values: [id] });
    },
    { connection, concurrency },
    factory,
  );
  await worker.waitUntilReady();
  const waiting = new Map<string, () => void>();
  worker.on("completed", ({ id }) => waiting.get(id as string)?.());

  return {
    async runJob() {
      const jobId = crypto.randomUUID();
      const completed = new Promise<void>((resolve) => waiting.set(jobId, resolve));
      await queue.add("job", null, { jobId, removeOnComplete: true });
      await completed;
      waiting.delete(jobId);
    },
    async stop() {
      await Promise.all([worker.close(), queue.close(), pool.end()]);
      await database.close();
    },
  };
}
