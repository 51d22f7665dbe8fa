import type pg from "pg";
import type pino from "pino";

export interface DatabaseOptions {
  databaseUrl: string | undefined;
  dataDir: string;
  log: pino.Logger;
  /** Shows a line to the person at the terminal. */
  announce: (line: string) => void;
}

export interface Database {
  /** For `pg.Pool`, `pg.Client` and BullMQ: all that differs between embedded and server. */
  readonly connection: pg.PoolConfig;
  /** Resolves, with the cause, only if the embedded database's thread dies unexpectedly. */
  readonly crashed: Promise<Error>;
  close(): Promise<void>;
}

const SERVER_CONNECTION_TIMEOUT_MS = 2_000;
const KEEP_ALIVE_DELAY_MS = 10_000;

/** Describes the server at `databaseUrl` without contacting it, or starts the embedded database. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  if (options.databaseUrl === undefined) {
    const { openEmbeddedDatabase } = await import("./embedded/open.js");
    return openEmbeddedDatabase(options);
  }
  return {
    connection: {
      connectionString: options.databaseUrl,
      connectionTimeoutMillis: SERVER_CONNECTION_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_DELAY_MS,
    },
    crashed: new Promise(() => {}),
    close: async () => {},
  };
}
