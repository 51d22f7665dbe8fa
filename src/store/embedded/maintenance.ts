/** PGlite has no background processes, so this does the work of autovacuum and the checkpointer. */
import type pg from "pg";
import type pino from "pino";
import { withPlainClient } from "../connection/start-up.js";

const INTERVAL_MS = 15_000;

/** Autovacuum's default rule for analysing: 50 changed rows and a tenth of the table. */
const CHANGED_TABLES = `
  SELECT format('%I.%I', schemaname, stats.relname) AS name
  FROM pg_stat_all_tables stats JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r'
    AND greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.1 * reltuples
    AND (relid <> 'pg_statistic'::regclass OR n_dead_tup > 1000)`;

/** A checkpoint is worth its writes once the log has grown by one 16 MB file. */
const CHECKPOINT_IS_DUE = `
  SELECT pg_current_wal_insert_lsn() - redo_lsn > 16 * 1024 * 1024 AS due
  FROM pg_control_checkpoint()`;

/** Each table and task is a statement, so that other clients get their turns in between. */
export async function maintain(client: pg.ClientBase): Promise<void> {
  await client.query("SELECT pg_stat_force_next_flush()");
  const tables = await client.query<{ name: string }>(CHANGED_TABLES);
  for (const { name } of tables.rows)
    for (const task of ["VACUUM", "ANALYZE"]) await client.query(`${task} ${name}`);
  const checkpoint = await client.query<{ due: boolean }>(CHECKPOINT_IS_DUE);
  if (checkpoint.rows[0].due) await client.query("CHECKPOINT");
}

/** Returns a function that stops it. */
export function scheduleMaintenance(connection: pg.ClientConfig, log: pino.Logger): () => void {
  let stopped = false;
  const timer = setTimeout(async () => {
    await withPlainClient(connection, maintain).catch(({ cause: err }) => {
      if (!stopped) log.warn({ err }, "Database maintenance failed and will be tried again");
    });
    if (!stopped) timer.refresh();
  }, INTERVAL_MS).unref();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
