import { Redis } from "ioredis";
import type { Logger } from "pino";
import { badInput } from "../core/messages.js";
import { repeat, settlesWithin } from "../runtime/timers.js";

export interface RedisConnection {
  readonly redis: Redis;
  /** Whether it is connected, and took the latest trial write. */
  isUp(): boolean;
  close(): void;
}

const ANSWER_MILLISECONDS = 2000;
const PROBE_MILLISECONDS = 1000;

/**
 * Like BullMQ's own commands, this is a script that writes and has keys in several slots. So it fails
 * wherever they do: on a replica, on a Cluster, without memory or disk, or without permission.
 */
const PROBE = `return redis.call("SET", KEYS[1], "", "PX", ${PROBE_MILLISECONDS})`;
const CLUSTER_ERROR = /^(CROSSSLOT|MOVED|CLUSTERDOWN) /;

/** Connects, and keeps trying. Only a Cluster is refused: the store alone can accept jobs. */
export async function connectRedis(
  url: string,
  prefix: string,
  log: Logger,
): Promise<RedisConnection> {
  const redis = new Redis(url, {
    // BullMQ's workers require that a command waits for a reconnection, however long that takes.
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    // A failover can leave the old primary connected. A new connection finds the new one.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
  });
  redis.on("error", (err) => log.warn({ err }, "Redis is unreachable: jobs wait until it is back"));

  let takesWrites = false;
  async function probe(): Promise<void> {
    const written = redis.eval(PROBE, 2, `${prefix}:probe:a`, `${prefix}:probe:b`).then(
      () => {
        takesWrites = true;
      },
      (error) => {
        takesWrites = false;
        throw error;
      },
    );
    if (!(await settlesWithin(ANSWER_MILLISECONDS, written))) takesWrites = false;
    await written;
  }

  let refusal: Error | undefined;
  const closed = new Promise((resolve) => redis.once("close", resolve));
  const probed = probe().catch((error) => {
    refusal = error;
  });
  await settlesWithin(ANSWER_MILLISECONDS, Promise.race([probed, closed]));
  if (refusal && CLUSTER_ERROR.test(refusal.message)) {
    redis.disconnect();
    throw badInput(
      `REDIS_URL leads to a Redis Cluster, at ${redis.options.host}:${redis.options.port}: use a Redis without cluster mode, or unset REDIS_URL to keep the queue in PostgreSQL.`,
    );
  }

  let isOpen = true;
  const stopProbing = repeat(PROBE_MILLISECONDS, probe, (err) => {
    if (isOpen) log.warn({ err }, "Redis refuses writes: jobs wait until it takes them");
  });
  return {
    redis,
    isUp: () => redis.status === "ready" && takesWrites,
    close() {
      isOpen = false;
      void stopProbing();
      redis.disconnect();
    },
  };
}
