import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../cli/support.js";
import { expectNoErrorsLogged, freeze, ownServer } from "../support/cluster.js";
import { expectWorking, onPostgres, readiness } from "../support/hosting.js";
import { refusedStart } from "../support/process.js";
import { newStore, startServer } from "../support/server.js";
import { runSql, selfSignedTls, startPgBouncer, startPostgres } from "../support/services.js";

const PAST_THE_CONNECT_TIMEOUT = 5000;
const SUBMIT = "mutation { submitTourJob(input: {}) { id } }";

async function alterDatabase(url, setting) {
  await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
}

describe.runIf(onPostgres)("a connection", () => {
  test("does not depend on the database's defaults", async () => {
    const settings = await newStore();
    for (const setting of [
      "datestyle = 'SQL, DMY'",
      "extra_float_digits = -14",
      "bytea_output = escape",
      "default_transaction_isolation = serializable",
    ]) {
      await alterDatabase(settings.DATABASE_URL, setting);
    }
    const server = await startServer(settings);
    await expectWorking(server);
    const input = { board: { width: 7, blocked: ["b1"] }, timeLimitSeconds: 12.25 };
    const jobs = await Promise.all(
      Array.from({ length: 30 }, () => server.submit(input, "id", 30)),
    );
    const [{ at }] = await runSql(
      settings.DATABASE_URL,
      `SELECT (extract(epoch FROM "createdAt") * 1000)::bigint AS at FROM "Job" WHERE id = $1`,
      [jobs[0].id],
    );
    expect(await server.job(jobs[0].id, "status createdAt timeLimitSeconds")).toEqual({
      status: "COMPLETED",
      createdAt: new Date(Number(at)).toISOString(),
      timeLimitSeconds: 12.25,
    });
    expect(server.logLines().filter(({ level }) => level !== "info")).toEqual([]);
  });

  test("can be a Unix socket, whose absence is an outage", async () => {
    const postgres = await ownServer(startPostgres);
    const server = await startServer({
      DATABASE_URL: `postgresql://postgres@/postgres?host=${postgres.directory}&port=${postgres.port}&schema=chess`,
    });
    await expectWorking(server);
    await postgres.stop();
    for (const operation of [SUBMIT, "{ jobs { totalCount } }"]) {
      expect(await server.refusal(operation)).toMatch(/^UNAVAILABLE: /);
    }
    expect(await readiness(server)).toBe(503);
    await postgres.start();
    await expectWorking(server);
    expectNoErrorsLogged(server);
  });

  test("waits for a slow server as long as connect_timeout says", async () => {
    const postgres = await ownServer(startPostgres);
    const thaw = freeze(postgres);
    const patient = startServer({ DATABASE_URL: `${postgres.url}?connect_timeout=100` });
    expect(await refusedStart({ DATABASE_URL: postgres.url })).toContain("connect_timeout");
    await sleep(PAST_THE_CONNECT_TIMEOUT);
    thaw();
    await expectWorking(await patient);
  });

  test.each([
    [
      "connect_timeout=soon",
      'connect_timeout in DATABASE_URL is "soon": use a whole number of seconds',
    ],
    ["sslrootcert=/missing.pem", "DATABASE_URL cannot be used (ENOENT"],
  ])("with %s is refused in one line", async (parameter, message) => {
    const { DATABASE_URL } = await newStore();
    expect(await refusedStart({ DATABASE_URL: `${DATABASE_URL}?${parameter}` })).toContain(message);
  });

  test("checks a certificate as sslmode says", async () => {
    const overrides = selfSignedTls(scratch());
    const postgres = await ownServer(() => startPostgres({ overrides }));
    const url = postgres.url.replace("127.0.0.1", "localhost");
    expect(await refusedStart({ DATABASE_URL: `${url}?sslmode=verify-full` })).toMatch(
      /self-signed certificate.*sslrootcert/,
    );
    await expect(startServer({ DATABASE_URL: `${url}?sslmode=require` })).rejects.toThrow(
      "self-signed certificate",
    );
    for (const mode of ["no-verify", `verify-full&sslrootcert=${overrides.ssl_cert_file}`]) {
      await expectWorking(await startServer({ DATABASE_URL: `${url}?sslmode=${mode}` }));
    }
    const others = "SELECT DISTINCT ssl FROM pg_stat_ssl WHERE pid <> pg_backend_pid()";
    expect(await runSql(postgres.url, others)).toEqual([{ ssl: true }]);
  });

  test("to a database that has turned read-only is not ready", async () => {
    const postgres = await ownServer(startPostgres);
    const server = await startServer({ DATABASE_URL: postgres.url });
    await runSql(postgres.url, "ALTER SYSTEM SET default_transaction_read_only = on");
    await runSql(postgres.url, "SELECT pg_reload_conf()");
    await expect.poll(() => readiness(server)).toBe(503);
    expect(await server.refusal(SUBMIT)).toBe(
      "UNAVAILABLE: The database is read-only just now: try again once it accepts writes.",
    );
    expect(await refusedStart({ DATABASE_URL: postgres.url })).toContain("use a primary server");
  });

  test("that may not write temporary files is still ready", async () => {
    const settings = await newStore();
    await alterDatabase(settings.DATABASE_URL, "temp_file_limit = 0");
    expect(await readiness(await startServer(settings))).toBe(200);
  });
});

describe.runIf(onPostgres)("PgBouncer", () => {
  async function startPooler(settings) {
    const { DATABASE_URL: direct } = await newStore();
    return { direct, ...(await ownServer(() => startPgBouncer(direct, settings))) };
  }

  test.each([{}, { ignore_startup_parameters: "options, statement_timeout" }])(
    "in session mode runs jobs, with %j",
    async (settings) => {
      const { url } = await startPooler({ pool_mode: "session", ...settings });
      const DATABASE_URL = `${url}?schema=chess&statement_timeout=9000`;
      // The second is lent the sessions that the first has used.
      for (const round of [1, 2]) {
        const server = await startServer({ DATABASE_URL });
        await expectWorking(server);
        const submits = Array.from({ length: 50 }, (_, seed) =>
          server.submit({ seed }, "outcome", 30),
        );
        expect(await Promise.all(submits), `round ${round}`).toEqual(
          Array(50).fill({ outcome: "FOUND" }),
        );
        expect(server.logLines().filter(({ level }) => level !== "info")).toEqual([]);
        await server.stop();
      }
    },
  );

  test("in session mode keeps the statement timeout", async () => {
    const { direct, url } = await startPooler({ pool_mode: "session" });
    const server = await startServer({
      DATABASE_URL: `${url}?statement_timeout=1000&query_timeout=0`,
    });
    const locker = new pg.Client(direct);
    await locker.connect();
    onTestFinished(() => locker.end());
    await locker.query('BEGIN; LOCK "Job"');
    expect(await server.refusal(SUBMIT)).toMatch(/^UNAVAILABLE: /);
  });

  test.each([
    { pool_mode: "transaction" },
    { pool_mode: "transaction", server_round_robin: 1 },
    { pool_mode: "statement" },
  ])("is refused with %j, before anything is written", async (settings) => {
    const { direct, url } = await startPooler(settings);
    // So that the pooler has several sessions to choose from.
    await Promise.all([1, 2].map(() => runSql(url, "SELECT pg_sleep(0.3)")));
    expect(await refusedStart({ DATABASE_URL: url })).toMatch(
      /^DATABASE_URL leads to a pooler in transaction mode .* use session mode/,
    );
    expect(await runSql(direct, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });
});
