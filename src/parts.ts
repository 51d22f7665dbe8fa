import type { Logger } from "pino";
import { Access } from "./api/guards/access.js";
import { StoredKeys } from "./api/guards/stored-keys.js";
import { DownloadLinks } from "./api/http/download-links.js";
import { startServer } from "./api/server.js";
import { DatabaseTurns } from "./api/work/database-turns.js";
import { EventLoopShare } from "./api/work/event-loop.js";
import { ReplyThreads } from "./api/work/threads.js";
import { type Config, hasKeys } from "./config/config.js";
import { openQueueBackend } from "./jobs/backend.js";
import { JobEvents } from "./jobs/events.js";
import { watchQueueHealth } from "./jobs/queue-health.js";
import { Queues } from "./jobs/queues.js";
import { JobService } from "./jobs/service.js";
import { startQuickThreads, startWorkers } from "./jobs/workers.js";
import { Metrics } from "./runtime/metrics.js";
import { settlesWithin } from "./runtime/timers.js";
import type { Connection } from "./store/connection/session.js";
import { openStore } from "./store/store.js";

/** Which share of the service a process runs. */
export type Role = "all" | "api" | "workers";

export interface PartsOptions {
  readonly role: Role;
  readonly port: number | undefined;
  readonly connection: Connection;
  readonly log: Logger;
  /** Each part that has started adds its way to stop. */
  readonly stops: (() => unknown)[];
}

export interface Parts {
  /** Absent for workers without a `WORKER_PORT`. */
  readonly url: string | undefined;
  readonly needsKey: boolean;
  /** Settles once the database has prepared for the first job. The parts work before that too. */
  readonly rehearsed: Promise<unknown>;
}

/** A connection to a server that is away may never close, and nothing depends on its closing. */
const DISCONNECT_MILLISECONDS = 1000;
const REHEARSAL_MILLISECONDS = 500;

/** Wires together all that stands on the database. */
export async function startParts(config: Config, options: PartsOptions): Promise<Parts> {
  const { role, port, connection, log, stops } = options;
  const { limits } = config;
  const disconnect = (close: () => Promise<void>): void =>
    void stops.push(() => settlesWithin(DISCONNECT_MILLISECONDS, close()));

  // These load while the store opens, so that the first job need not wait for them.
  const quickThreads = role === "api" ? undefined : startQuickThreads({ ...config, log });
  stops.push(() => quickThreads?.destroy());
  const store = await openStore(connection, limits, log);
  disconnect(() => store.close());
  const backend = await openQueueBackend(store, config.redisUrl, log);
  stops.push(() => backend.close());
  const queues = new Queues(backend, log);
  disconnect(() => queues.close());
  const events = new JobEvents(store, log);
  disconnect(() => events.stop());

  const metrics = new Metrics();
  disconnect(watchQueueHealth({ store, backend, metrics, log }));
  metrics.gauge(
    "knightroute_job_listeners",
    "Listeners to job and tour events in this process.",
    [],
    async () => [{ value: events.listenerCount }],
  );
  store.backfill.showIn(metrics);

  const storedKeys = new StoredKeys(store.keys);
  if (port !== undefined) {
    await storedKeys.catchUp();
    disconnect(storedKeys.follow((err) => log.warn({ err }, "changes to keys are delayed")));
  }
  const access = new Access(config, storedKeys);
  if (access.hasKeys && !hasKeys(config))
    log.warn("the store has keys, so callers need one: set OPERATOR_KEYS to manage them");
  await store.deletions.makeWayFor(access.accountsInSettings);
  disconnect(store.deletions.watch(log));
  const threads = new ReplyThreads(config.solverThreads, log);
  stops.push(() => threads.close());
  const api = {
    store,
    jobs: new JobService({ queues, events, limits, log }),
    threads,
    eventLoop: new EventLoopShare(),
    databaseTurns: new DatabaseTurns(store.connection),
    access,
    links: new DownloadLinks(store.signingSecret, access),
    limits,
    log,
  };
  const services = role === "workers" ? undefined : api;
  const server =
    port === undefined
      ? undefined
      : await startServer({ ...config, port }, { store, access, metrics, log, services });
  // Workers start only once the port is ours, so that a failed start interrupts no job.
  const stopWorkers =
    role === "api"
      ? undefined
      : startWorkers({ ...config, store, backend, queues, events, metrics, log, quickThreads });
  stops.push(() => Promise.all([server?.stop(), stopWorkers?.()]));
  const rehearsed = settlesWithin(REHEARSAL_MILLISECONDS, store.rehearseJob());
  return { url: server?.url, needsKey: access.hasKeys, rehearsed };
}
