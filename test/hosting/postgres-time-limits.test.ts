// The time limits that an administrator sets for a database bind requests, and not the long work.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectNoErrorsLogged } from "../support/cluster.js";
import { expectWorking, onPostgres } from "../support/hosting.js";
import { launch } from "../support/process.js";
import { newStore, startServer } from "../support/server.js";
import { runSql } from "../support/services.js";

const LIMIT = 1000;
const LIMITS = `SELECT name FROM pg_settings WHERE name IN ('statement_timeout', 'lock_timeout',
  'transaction_timeout', 'idle_in_transaction_session_timeout', 'idle_session_timeout')`;

/** A store, and an administrator's session, which is older than any limit that it sets. */
async function limitedStore() {
  const settings = await newStore();
  await (await startServer(settings)).stop();
  const admin = new pg.Client(settings.DATABASE_URL);
  await admin.connect();
  onTestFinished(() => admin.end());
  async function setLimits(only) {
    for (const { name } of (await admin.query(LIMITS)).rows) {
      if (only && name !== only) continue;
      await admin.query(`ALTER DATABASE ${admin.database} SET ${name} = ${LIMIT}`);
    }
  }
  const sessions = async (condition) =>
    runSql(
      settings.DATABASE_URL,
      `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND ${condition}`,
    );
  async function waitFor(condition) {
    await expect.poll(() => sessions(condition)).not.toEqual([]);
    return sessions(condition);
  }
  return { settings, admin, setLimits, waitFor };
}

describe.runIf(onPostgres)("under a database's own time limits", () => {
  test("a start waits for another process's migration", async () => {
    const { settings, admin, setLimits, waitFor } = await limitedStore();
    await setLimits();
    await admin.query("BEGIN; LOCK _prisma_migrations");
    const server = launch(["serve"], { PORT: "0", ...settings });
    onTestFinished(() => server.stop("SIGKILL"));
    const ready = server.printed(/is ready/);
    await waitFor("wait_event_type = 'Lock'");
    await sleep(2 * LIMIT);
    await admin.query("COMMIT");
    await ready;
  });

  test("an export waits for a lock and for its reader", async () => {
    const { settings, admin, setLimits, waitFor } = await limitedStore();
    // More than a pipe holds.
    await admin.query(`INSERT INTO "Collection" (id, account, name, description)
      SELECT gen_random_uuid(), 'main', n, repeat('x', 2000) FROM generate_series(1, 1000) n`);
    await setLimits();
    await admin.query('BEGIN; LOCK "Tour"');
    const exporting = launch(["export"], settings);
    onTestFinished(() => exporting.stop("SIGKILL"));
    exporting.child.stdout.pause();
    await waitFor("wait_event_type = 'Lock'");
    await sleep(2 * LIMIT);
    await admin.query("COMMIT");
    await waitFor(
      `state = 'idle in transaction' AND state_change < now() - interval '${2 * LIMIT} ms'`,
    );
    exporting.child.stdout.resume();
    expect(await exporting.exited).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("1,000 collections"),
    });
  });

  test("an export that an administrator stops does not blame DATABASE_URL", async () => {
    const { settings, admin, waitFor } = await limitedStore();
    await admin.query('BEGIN; LOCK "Tour"');
    const exporting = launch(["export"], settings);
    const [{ pid }] = await waitFor("wait_event_type = 'Lock'");
    await admin.query("SELECT pg_cancel_backend($1)", [pid]);
    const { code, stderr } = await exporting.exited;
    expect([code, stderr]).toEqual([
      4,
      expect.stringMatching(/user request.*what stopped the work/),
    ]);
  });

  test("a request that passes one is told to try again", async () => {
    const { settings, admin, setLimits } = await limitedStore();
    await setLimits("lock_timeout");
    const server = await startServer(settings);
    await admin.query('BEGIN; LOCK "Collection"');
    expect(await server.refusal("{ collections { totalCount } }")).toMatch(/^UNAVAILABLE: /);
    await admin.query("COMMIT");
    expectNoErrorsLogged(server);
  });

  test("an idle server keeps its sessions", async () => {
    const { settings, setLimits } = await limitedStore();
    await setLimits("idle_session_timeout");
    const server = await startServer(settings);
    await sleep(2 * LIMIT);
    await expectWorking(server);
    expect(server.logLines().filter(({ level }) => level !== "info")).toEqual([]);
  });
});
