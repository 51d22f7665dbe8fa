import type pino from "pino";
import type { Connection } from "./session.js";

export interface DatabaseOptions {
  databaseUrl: string | undefined;
  dataDir: string;
  log: pino.Logger;
  /** Shows a line to the person at the terminal. */
  announce: (line: string) => void;
  /** A head start on other work while the embedded database starts. Its outcome is ignored. */
  meanwhile?: () => Promise<unknown>;
}

export interface Database {
  /** For `pg.Pool`, `pg.Client` and BullMQ: all that differs between embedded and server. */
  readonly connection: Connection;
  /** Resolves, with the cause, only if the embedded database's thread dies unexpectedly. */
  readonly crashed: Promise<Error>;
  close(): Promise<void>;
}
