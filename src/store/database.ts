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
const STATEMENT_TIMEOUT_MS = 5_000;
const KEEP_ALIVE_DELAY_MS = 10_000;

/** Describes the server at `databaseUrl` without contacting it, or starts the embedded database. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  if (options.databaseUrl === undefined) {
    const { openEmbeddedDatabase } = await import("./embedded/open.js");
    return openEmbeddedDatabase(options);
  }
  return {
    connection: {
      ...splitOptions(options.databaseUrl),
      // The client's timeout notices a server that hangs. The server's ends work that nobody awaits.
      query_timeout: STATEMENT_TIMEOUT_MS,
      statement_timeout: STATEMENT_TIMEOUT_MS,
      connectionTimeoutMillis: SERVER_CONNECTION_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_DELAY_MS,
    },
    crashed: new Promise(() => {}),
    close: async () => {},
  };
}

/** Left in the URL, `options` would replace the settings that the store and BullMQ add to them. */
function splitOptions(databaseUrl: string): pg.ClientConfig {
  const url = URL.canParse(databaseUrl) ? new URL(databaseUrl) : undefined;
  const options = url?.searchParams.get("options");
  if (!url || !options) return { connectionString: databaseUrl };
  url.searchParams.delete("options");
  return { connectionString: url.href, options };
}
