import { delimiter, dirname } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/support.js";
import { commandsUnder, expectRestored, fillStore } from "../support/backup.js";
import { ownServer, startApi } from "../support/cluster.js";
import { onPostgres } from "../support/hosting.js";
import { backend, startServer } from "../support/server.js";
import { findProgram, runSql, selfSignedTls, startPostgres } from "../support/services.js";

/** The client programs of the server's own version come first. */
const PATH = [dirname(findProgram("initdb")), process.env.PATH].join(delimiter);

/** In place of Docker: what would run in the database's container runs here. */
const DOCKER = `docker() {
  case "$*" in
    "compose exec -T postgres "*) "\${@:5}" ;;
    "compose stop api worker" | "compose start api worker") ;;
    *) return 1 ;;
  esac
}`;

async function rehearse(settings, { backUp, restore }, restoredUrl) {
  const original = await startServer(settings);
  const replies = await fillStore(original);
  await original.stop();
  const api = await startApi(settings);
  const queued = await api.submit({ board: { width: 7 } });
  backUp();
  const later = await api.submit({ board: { width: 9 } });
  await api.stop();

  restore();
  const restored = await startServer({ ...settings, DATABASE_URL: restoredUrl });
  await expectRestored(restored, replies);
  expect(await restored.job(queued.id, "outcome", 30)).toEqual({ outcome: "FOUND" });
  expect(await restored.job(later.id)).toBeNull();
}

/** As databases.md describes them: a role with no special rights, and each form of URL. */
const SET_UPS = [
  {
    name: "of the role's own",
    sql: ["ALTER DATABASE store OWNER TO knightroute"],
    address: ({ port }) => `localhost:${port}/store`,
  },
  {
    name: "behind a Unix socket, with time limits in its URL",
    sql: ["ALTER DATABASE store OWNER TO knightroute"],
    address: ({ port, directory }) =>
      `/store?query_timeout=9000&statement_timeout=9000&host=${directory}&port=${port}&connect_timeout=9&schema=public`,
  },
  {
    name: "that is someone else's, in a named schema and over TLS",
    sql: ["GRANT CREATE ON DATABASE store TO knightroute", "CREATE TABLE unreadable (id int)"],
    address: ({ port }) => `localhost:${port}/store?schema=My%20Chess&sslmode=no-verify`,
  },
];

test.runIf(onPostgres).each(SET_UPS)(
  "the commands in backup.md restore a database in use $name",
  async ({ sql, address }) => {
    const overrides = selfSignedTls(scratch());
    const postgres = await ownServer(() => startPostgres({ overrides }));
    await runSql(postgres.url, "CREATE ROLE knightroute LOGIN");
    await runSql(postgres.url, "CREATE DATABASE store");
    await runSql(new URL("store", postgres.url).href, sql.join(";"));
    const DATABASE_URL = `postgresql://knightroute@${address(postgres)}`;
    const RESTORED_URL = DATABASE_URL.replace("/store", "/restored");
    const env = { PATH, DATABASE_URL, RESTORED_URL, ADMIN_URL: postgres.url };
    const commands = commandsUnder("PostgreSQL", { cwd: scratch(), env });
    await rehearse({ DATABASE_URL }, commands, RESTORED_URL);
  },
);

test("so do those for Compose, and they keep the database that they replace", async () => {
  await runSql(backend.postgres, "CREATE ROLE knightroute SUPERUSER LOGIN");
  await runSql(backend.postgres, "CREATE DATABASE knightroute OWNER knightroute");
  const url = Object.assign(new URL("knightroute", backend.postgres), { username: "knightroute" });
  const env = { PATH, PGHOST: url.hostname, PGPORT: url.port };
  const commands = commandsUnder("With Compose", { cwd: scratch(), env, prelude: DOCKER });
  await rehearse({ DATABASE_URL: url.href, REDIS_URL: backend.redis }, commands, url.href);

  const replaced = await startApi({ DATABASE_URL: new URL("replaced", url).href });
  expect(await replaced.get("{ jobs { totalCount } }")).toEqual({ totalCount: 4 });
});
