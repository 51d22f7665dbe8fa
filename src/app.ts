import { checkAddress } from "./api/http/listen.js";
import { type Config, hasKeys } from "./config/config.js";
import { isLoopback } from "./config/loopback.js";
import { badInput, quote } from "./core/messages.js";
import type { Parts, Role } from "./parts.js";
import { createLog } from "./runtime/log.js";
import { openDatabase } from "./store/database.js";

export type { Role };

export interface AppOptions {
  readonly role: Role;
  /** Receives lines for the person who is waiting for the start. */
  readonly announce: (line: string) => void;
}

export interface App extends Parts {
  /** Settles only if the app can no longer work, and should be stopped. */
  readonly crashed: Promise<Error>;
  stop(): Promise<void>;
}

/** Opens the database and starts the parts. If one fails to start, those before it are stopped again. */
export async function startApp(config: Config, { role, announce }: AppOptions): Promise<App> {
  const port = role === "workers" ? config.workerPort : config.port;
  checkRole(config, role, port);
  const log = createLog(config.logLevel);
  const stops: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const stopPart of stops.splice(0).reverse()) await stopPart();
  }

  try {
    if (port !== undefined) await checkAddress({ ...config, port });
    // Loading the parts takes about as long as the embedded database takes to start in its thread.
    const loadParts = () => import("./parts.js");
    const database = await openDatabase({ ...config, log, announce, meanwhile: loadParts });
    stops.push(() => database.close());
    const { connection, crashed } = database;
    const { startParts } = await loadParts();
    return { ...(await startParts(config, { role, port, connection, log, stops })), crashed, stop };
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
