// Work that is done once, on a connection of its own. What the database refuses is told in one line.
import pg from "pg";
import { badInput, Refusal } from "../../core/messages.js";
import { outageOf, SQL_STATE, sqlStateOf } from "./outage.js";
import { applySettings, type Connection, withoutTimeLimits } from "./session.js";

type Work<T> = (client: pg.Client) => Promise<T>;

/** With no timeout: a migration, or the wait for another process to finish one, may take any time. */
export function withClient<T>(connection: Connection, work: Work<T>): Promise<T> {
  const unhurried = withoutTimeLimits(connection);
  return withPlainClient(unhurried, async (client) => {
    await applySettings(client, unhurried.settings);
    return work(client);
  });
}

/** Makes no setting in the session. */
export async function withPlainClient<T>(connection: Connection, work: Work<T>): Promise<T> {
  const client = createClient(connection);
  // The query under way fails with the same error.
  client.on("error", () => {});
  try {
    await client.connect();
    return await work(client);
  } catch (error) {
    throw explainFailedStart(error, connection);
  } finally {
    await client.end();
  }
}

/** This is where the driver reads the URL, and the certificates that it names. */
function createClient(connection: Connection): pg.Client {
  try {
    return new pg.Client(connection);
  } catch (error) {
    throw badInput(`DATABASE_URL cannot be used (${(error as Error).message}): correct it.`);
  }
}

export function explainFailedStart(error: unknown, connection: Connection): Refusal {
  if (error instanceof Refusal) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  const { host, port } = createClient(connection);
  const database = connection.connectionString
    ? `PostgreSQL at ${host}:${port}`
    : "the database in DATA_DIR";
  // Prisma puts the failed call on lines of its own, before the cause.
  const cause = message.trim().split("\n").at(-1) || code;
  return new Refusal("UNAVAILABLE", `Cannot use ${database} (${cause}): ${remedyFor(error)}.`, {
    cause: error,
  });
}

function remedyFor(error: unknown): string {
  const { remedy } = outageOf(error) ?? {};
  if (remedy) return remedy;
  const { message } = error as Error;
  // PostgreSQL 15 fails a connection to a full disk with this, and gives it no code of its own.
  if (/could not write init file/.test(message)) return "free some space on its disk";
  if (sqlStateOf(error) === SQL_STATE.noPrivilege) {
    return "grant the role CREATE on the database and on the store's schema, and let it own the tables";
  }
  if (/certificate/.test(message)) {
    return "name the server's authority with sslrootcert in DATABASE_URL, or skip the check with sslmode=no-verify";
  }
  if (/timeout expired/.test(message)) {
    return "check DATABASE_URL, or give a slow server more seconds with connect_timeout in it";
  }
  return "check DATABASE_URL, and that the server is running";
}
