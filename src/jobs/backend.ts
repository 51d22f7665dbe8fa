import {
  type BackendFactory,
  createPostgresBackend,
  createRedisBackend,
  type IQueueBackend,
  runMigrations,
} from "bullmq";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { type Store, withClient } from "../store/store.js";

/** Where BullMQ keeps its queues. Nothing outside this file knows which kind it is. */
export interface QueueBackend {
  readonly factory: BackendFactory<IQueueBackend, unknown>;
  /** For every `Queue` and `Worker`. */
  readonly options: { readonly connection: unknown; readonly prefix?: string };
  /** False while a command would only wait for the connection to come back. */
  isUp(): boolean;
  close(): void;
}

export function openQueueBackend(
  store: Store,
  redisUrl: string | undefined,
  log: Logger,
): Promise<QueueBackend> {
  return redisUrl ? onRedis(redisUrl, store, log) : onPostgres(store);
}

async function onPostgres({ connection }: Store): Promise<QueueBackend> {
  await withClient(connection, (client) => runMigrations(client));
  return {
    factory: createPostgresBackend as QueueBackend["factory"],
    options: { connection: { ...connection, max: 4 } },
    isUp: () => true,
    close: () => {},
  };
}

async function onRedis(url: string, store: Store, log: Logger): Promise<QueueBackend> {
  const redis = new Redis(url, {
    // BullMQ's workers require that a command waits for a reconnection, however long that takes.
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
  });
  redis.on("error", (err) => log.warn({ err }, "Redis is unreachable: jobs wait until it is back"));
  // The server starts either way, as the store alone can accept jobs.
  await new Promise((resolve) => redis.once("ready", resolve).once("close", resolve));
  return {
    factory: createRedisBackend as QueueBackend["factory"],
    options: { connection: redis, prefix: `knightroute:${store.name}` },
    isUp: () => redis.status === "ready",
    close: () => redis.disconnect(),
  };
}
