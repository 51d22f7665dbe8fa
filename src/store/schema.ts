import pg from "pg";
import type { Logger } from "pino";
import { badInput, quote, Refusal } from "../core/messages.js";
import { inLockedTransaction } from "./migrate.js";
import { FIRST_SCHEMA } from "./old-data/rules.js";

/** Tables that `prisma migrate` made, and that no server has opened, are empty and do not count. */
const SCHEMAS_WITH_A_STORE = `
  SELECT nspname AS name
  FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relname = 'Installation' AND attname = 'fingerprintBase' AND pg_relation_size(pg_class.oid) > 0`;

/**
 * The schema of the store: the one asked for, or else the session's own. It is created if need be.
 * A database holds one store, because job events and the queues belong to the whole database.
 */
export function chooseSchema(
  client: pg.ClientBase,
  asked: string | undefined,
  log: Logger,
): Promise<string> {
  return inLockedTransaction(client, async () => {
    const names = async (sql: string): Promise<string[]> =>
      (await client.query<{ name: string }>(sql)).rows.map(({ name }) => name);
    const wanted: string | null = asked ?? (await names("SELECT current_schema() AS name"))[0];
    const stores = await names(SCHEMAS_WITH_A_STORE);
    if (stores.includes(wanted)) return wanted;
    if (stores.includes(FIRST_SCHEMA)) {
      log.warn({ wanted }, `the store is already in the schema "${FIRST_SCHEMA}", and stays there`);
      return FIRST_SCHEMA;
    }
    if (stores.length > 0) {
      throw new Refusal(
        "CONFLICT",
        `This database already has a store, in the schema ${quote(stores[0])}: name that with ?schema= in DATABASE_URL, or use another database.`,
      );
    }
    if (!wanted) {
      throw badInput(
        "The role's search_path has no schema that it can use: name one with ?schema= in DATABASE_URL.",
      );
    }
    // IF NOT EXISTS would need the privilege to create it even when it is there.
    if (!(await names("SELECT nspname AS name FROM pg_namespace")).includes(wanted)) {
      await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(wanted)}`);
    }
    return wanted;
  });
}
