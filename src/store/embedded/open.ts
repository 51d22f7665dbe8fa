import { once } from "node:events";
import { type MessagePort, Worker } from "node:worker_threads";
import type pg from "pg";
import { packagePath } from "../../runtime/paths.js";
import { WITHOUT_FLAGS } from "../../runtime/threads.js";
import type { Database, DatabaseOptions } from "../connection/types.js";
import { claimDataDirectory } from "./data-directory.js";
import { explainFailure } from "./failure.js";
import { scheduleMaintenance } from "./maintenance.js";
import { PortSocket } from "./port-socket.js";
import type { ThreadData, ThreadRequest } from "./thread.js";

/** Clients take turns, so one may wait behind a large write or a vacuum. */
const CONNECTION_TIMEOUT_MS = 60_000;

/** Locks the data directory and starts PGlite on it in a thread. */
export async function openEmbeddedDatabase(options: DatabaseOptions): Promise<Database> {
  const directory = await claimDataDirectory(options.dataDir);
  if (directory.isNew) options.announce(`Creating the database in ${directory.path}.`);
  const thread = new Worker(packagePath("dist/store/embedded/thread.js"), {
    workerData: { clusterPath: directory.clusterPath, isNew: directory.isNew } satisfies ThreadData,
    ...WITHOUT_FLAGS,
    // PostgreSQL's depth check cannot see this stack, and overflowing it ends the database.
    resourceLimits: { stackSizeMb: 64 },
  });
  const crashed = new Promise<Error>((resolve) => thread.once("error", resolve)).then((cause) =>
    explainFailure(directory.path, "stopped", cause),
  );
  const ended = new Promise((resolve) => thread.once("exit", resolve)).then(directory.release);
  options.meanwhile?.().catch(() => {});
  try {
    await once(thread, "message");
  } catch (cause) {
    await ended;
    throw await explainFailure(directory.path, "did not start", cause);
  }

  let running = true;
  const attach = (port: MessagePort): void => {
    if (running) thread.postMessage({ type: "connect", port } satisfies ThreadRequest, [port]);
    else port.close();
  };
  const connection: pg.PoolConfig = {
    stream: () => new PortSocket(attach),
    // Spelled out, so that PGSSLMODE and the like, meant for some server, have no say.
    user: "postgres",
    database: "postgres",
    ssl: false,
    keepAlive: true,
    connectionTimeoutMillis: CONNECTION_TIMEOUT_MS,
  };
  const stopMaintenance = scheduleMaintenance(connection, options.log);
  const markStopped = (): void => {
    running = false;
    stopMaintenance();
  };
  thread.once("exit", markStopped);

  return {
    connection,
    crashed,
    async close() {
      if (running) thread.postMessage({ type: "close" } satisfies ThreadRequest);
      markStopped();
      await ended;
    },
  };
}
