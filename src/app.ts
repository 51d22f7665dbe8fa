import { Access } from "./api/guards/access.js";
import { StoredKeys } from "./api/guards/stored-keys.js";
import { DownloadLinks } from "./api/http/download-links.js";
import { checkAddress } from "./api/http/listen.js";
import { startServer } from "./api/server.js";
import { DatabaseTurns } from "./api/work/database-turns.js";
import { EventLoopShare } from "./api/work/event-loop.js";
import { ReplyThreads } from "./api/work/threads.js";
import { type Config, hasKeys } from "./config/config.js";
import { isLoopback } from "./config/loopback.js";
import { badInput, quote } from "./core/messages.js";
import { openQueueBackend } from "./jobs/backend.js";
import { JobEvents } from "./jobs/events.js";
import { watchQueueHealth } from "./jobs/queue-health.js";
import { Queues } from "./jobs/queues.js";
import { JobService } from "./jobs/service.js";
import { startWorkers } from "./jobs/workers.js";
import { createLog } from "./runtime/log.js";
import { Metrics } from "./runtime/metrics.js";
import { settlesWithin } from "./runtime/timers.js";
import { openDatabase } from "./store/database.js";
import { openStore } from "./store/store.js";

/** Which share of the service a process runs. */
export type Role = "all" | "api" | "workers";

export interface AppOptions {
  readonly role: Role;
  /** Receives lines for the person who is waiting for the start. */
  readonly announce: (line: string) => void;
}

export interface App {
  /** Absent for workers without a `WORKER_PORT`. */
  readonly url: string | undefined;
  readonly needsKey: boolean;
  /** Settles only if the app can no longer work, and should be stopped. */
  readonly crashed: Promise<Error>;
  stop(): Promise<void>;
}

/** A connection to a server that is away may never close, and nothing depends on its closing. */
const DISCONNECT_MILLISECONDS = 1000;

/** Wires the parts together. If one fails to start, those before it are stopped again. */
export async function startApp(config: Config, { role, announce }: AppOptions): Promise<App> {
  const { limits } = config;
  const port = role === "workers" ? config.workerPort : config.port;
  checkRole(config, role, port);
  const log = createLog(config.logLevel);
  const stops: (() => unknown)[] = [];
  const disconnect = (close: () => Promise<void>): void =>
    void stops.push(() => settlesWithin(DISCONNECT_MILLISECONDS, close()));
  async function stop(): Promise<void> {
    for (const stopPart of stops.splice(0).reverse()) await stopPart();
  }

  try {
    if (port !== undefined) await checkAddress({ ...config, port });
    const database = await openDatabase({ ...config, log, announce });
    stops.push(() => database.close());
    const store = await openStore(database.connection, limits, log);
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
        : startWorkers({ ...config, store, backend, queues, events, metrics, log });
    stops.push(() => Promise.all([server?.stop(), stopWorkers?.()]));
    return { url: server?.url, needsKey: access.hasKeys, crashed: database.crashed, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function checkRole(config: Config, role: Role, port: number | undefined): void {
  if (role !== "all" && !config.databaseUrl) {
    throw badInput(
      "The API and the workers can run apart only on a shared store: set DATABASE_URL, or run both with `knightroute serve`.",
    );
  }
  const isOpen = !hasKeys(config) && !config.allowAnonymous;
  if (port !== undefined && isOpen && !isLoopback(config.host)) {
    throw badInput(
      `HOST is ${quote(config.host)}, which other machines can reach: set API_KEYS or OPERATOR_KEYS, or ALLOW_ANONYMOUS=true to let anyone in.`,
    );
  }
}
