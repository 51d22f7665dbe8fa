// Settings are made by a statement once a connection is open. As start-up parameters they would cost
// no round trip, but a pooler refuses those, or drops them silently.
import pg from "pg";

export type SessionSettings = Readonly<Record<string, string>>;

export interface Connection extends pg.PoolConfig {
  /** The schema that `DATABASE_URL` asks for. */
  readonly schema?: string;
  /** For every session. The driver does not read these: `applySettings` makes them. */
  readonly settings?: SessionSettings;
}

/** What the queries rely on, whatever the defaults of the server, the database or the role. */
const RELIED_ON: SessionSettings = {
  // Prisma reads every timestamp as if it were in this style and zone.
  datestyle: "ISO",
  timezone: "UTC",
  // With less, a number is rounded as it is read.
  extra_float_digits: "1",
  // Racing statements wait for a row and look again. At a stricter level they would fail.
  default_transaction_isolation: "read committed",
  // A session that listens for events is idle. The pools close their own idle sessions.
  idle_session_timeout: "0",
};

const NO_TIME_LIMITS: SessionSettings = {
  statement_timeout: "0",
  lock_timeout: "0",
  transaction_timeout: "0",
  idle_in_transaction_session_timeout: "0",
};

/** For work that grows with the store, or waits for another process: migrations, exports, imports. */
export function withoutTimeLimits(connection: Connection): Connection {
  const settings = { ...connection.settings, ...NO_TIME_LIMITS };
  return { ...connection, query_timeout: 0, settings };
}

export async function applySettings(
  client: pg.ClientBase,
  settings?: SessionSettings,
): Promise<void> {
  // A server may be older than a setting: `transaction_timeout` came with PostgreSQL 17.
  await client.query(
    `SELECT set_config(key, value, false) FROM json_each_text($1)
     WHERE current_setting(key, true) IS NOT NULL`,
    [{ ...RELIED_ON, ...settings }],
  );
}

export function inSchema(schema: string): SessionSettings {
  return { search_path: pg.escapeIdentifier(schema) };
}

export function createPool(connection: Connection, schema: string, max: number): pg.Pool {
  const settings = { ...connection.settings, ...inSchema(schema) };
  return new pg.Pool({
    ...connection,
    max,
    onConnect: (client) => applySettings(client, settings),
  });
}
