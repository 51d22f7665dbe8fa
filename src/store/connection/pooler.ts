import type pg from "pg";
import { badInput } from "../../core/messages.js";
import type { Connection } from "./session.js";
import { withPlainClient } from "./start-up.js";

/** Other clients of a busy pooler could make a single round come out right by chance. */
const ROUNDS = 3;

/**
 * Refuses a pooler that lends a session for only a transaction or a statement. Of two clients that
 * take turns, it either gives the second the session that the first has just used, or moves one of
 * them to another session.
 */
export async function checkPooler(connection: Connection): Promise<void> {
  // The embedded database has one session too, but keeps each client's state itself.
  if (!connection.connectionString) return;
  const keepsSessions = await withPlainClient(connection, (first) =>
    withPlainClient(connection, (second) => haveOwnSessions(first, second)),
  );
  if (keepsSessions) return;
  throw badInput(
    "DATABASE_URL leads to a pooler in transaction mode or statement mode, which loses job events: use session mode (pool_mode = session in PgBouncer), or connect to PostgreSQL directly.",
  );
}

async function haveOwnSessions(first: pg.Client, second: pg.Client): Promise<boolean> {
  const own = await sessionOf(first);
  for (let round = 0; round < ROUNDS; round++) {
    if ((await sessionOf(first)) !== own || (await sessionOf(second)) === own) return false;
  }
  return true;
}

async function sessionOf(client: pg.Client): Promise<number> {
  return (await client.query<{ id: number }>("SELECT pg_backend_pid() AS id")).rows[0].id;
}
