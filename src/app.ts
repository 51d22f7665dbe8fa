import { checkAddress } from "./api/listen.js";
import { startServer } from "./api/server.js";
import type { Config } from "./config.js";
import { openQueueBackend } from "./jobs/backend.js";
import { JobEvents } from "./jobs/events.js";
import { Queues } from "./jobs/queues.js";
import { RouteThreads } from "./jobs/route-threads.js";
import { JobService } from "./jobs/service.js";
import { startWorkers } from "./jobs/workers.js";
import { createLog } from "./log.js";
import { settlesWithin } from "./repeat.js";
import { openDatabase } from "./store/database.js";
import { openStore } from "./store/store.js";

export interface AppOptions {
  /** Receives lines for the person who is waiting for the start. */
  readonly announce: (line: string) => void;
}

export interface App {
  readonly url: string;
  /** Settles only if the app can no longer work, and should be stopped. */
  readonly crashed: Promise<Error>;
  stop(): Promise<void>;
}

/** A connection to a server that is away may never close, and nothing depends on its closing. */
const DISCONNECT_MILLISECONDS = 1000;

/** Wires the parts together. If one fails to start, those before it are stopped again. */
export async function startApp(config: Config, { announce }: AppOptions): Promise<App> {
  const { limits } = config;
  const log = createLog(config.logLevel);
  const stops: (() => unknown)[] = [];
  const disconnect = (close: () => Promise<void>): void =>
    void stops.push(() => settlesWithin(DISCONNECT_MILLISECONDS, close()));
  async function stop(): Promise<void> {
    for (const stopPart of stops.splice(0).reverse()) await stopPart();
  }

  try {
    await checkAddress(config);
    const database = await openDatabase({ ...config, log, announce });
    stops.push(() => database.close());
    const store = await openStore(database.connection, log);
    disconnect(() => store.close());
    const backend = await openQueueBackend(store, config.redisUrl, log);
    stops.push(() => backend.close());
    const queues = new Queues(backend, log);
    disconnect(() => queues.close());
    const events = new JobEvents(store, log);
    disconnect(() => events.stop());

    const routes = new RouteThreads(config.solverThreads, log);
    stops.push(() => routes.close());
    const jobs = new JobService({ store, queues, events, limits, log });
    const server = await startServer({ ...config, services: { store, jobs, routes, limits }, log });
    // Workers start only once the port is ours, so that a failed start interrupts no job.
    const stopWorkers = startWorkers({ ...config, store, backend, queues, events, log });
    stops.push(() => Promise.all([server.stop(), stopWorkers()]));
    return { url: server.url, crashed: database.crashed, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
