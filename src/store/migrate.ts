import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { Refusal } from "../core/messages.js";

interface Migration {
  name: string;
  sql: string;
}

/** The key that `prisma migrate` locks, so that it and a starting server take turns too. */
const ADVISORY_LOCK_KEY = 72707369;

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

/** Applies the Prisma migrations that the database lacks and records them as Prisma does. */
export async function applyMigrations(client: pg.ClientBase, directory: string): Promise<void> {
  const migrations = await readMigrations(directory);
  let next: Migration | undefined;
  do {
    next = await inLockedTransaction(client, async () => {
      const applied = await readHistory(client, migrations);
      const missing = migrations.find(({ name }) => !applied.has(name));
      if (missing) await apply(client, missing);
      return missing;
    });
  } while (next);
}

async function readMigrations(directory: string): Promise<Migration[]> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const text = await readFile(join(directory, name, "migration.sql"), "utf8");
      // A checkout with Windows line ends must give the same checksum and function bodies.
      return { name, sql: text.replaceAll("\r\n", "\n") };
    }),
  );
}

/** A session's lock would exclude nobody on the embedded database, which has only one session. */
export async function inLockedTransaction<T>(
  client: pg.ClientBase,
  work: () => Promise<T>,
): Promise<T> {
  await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
  try {
    await client.query("SELECT pg_advisory_xact_lock($1)", [ADVISORY_LOCK_KEY]);
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // If the connection is gone the server has rolled back, and the first error says why.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

async function readHistory(client: pg.ClientBase, known: Migration[]): Promise<Set<string>> {
  await client.query(CREATE_HISTORY);
  const { rows } = await client.query<{ name: string; finished: boolean }>(
    `SELECT migration_name AS name, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`,
  );
  for (const { name, finished } of rows) {
    if (!known.some((migration) => migration.name === name)) {
      throw new Refusal(
        "CONFLICT",
        `The database has migration "${name}", which is newer than this release: upgrade Knightroute or use another database.`,
      );
    }
    if (!finished) {
      throw new Refusal(
        "CONFLICT",
        `Migration "${name}" failed on this database: undo what it did, then run "npx prisma migrate resolve --rolled-back ${name}".`,
      );
    }
  }
  return new Set(rows.map(({ name }) => name));
}

async function apply(client: pg.ClientBase, { name, sql }: Migration): Promise<void> {
  await client.query(sql).catch((cause: Error) => {
    throw new Error(`Migration "${name}" could not be applied: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}
