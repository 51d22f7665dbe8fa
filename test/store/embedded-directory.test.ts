import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import pino from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../../src/runtime/paths.js";
import { openDatabase } from "../../src/store/database.js";

const root = fs.mkdtempSync(join(tmpdir(), "knightroute-"));
const dataDir = join(root, "a-long-name-".repeat(10), "data");
const log = pino({ level: "silent" });
const announced = [];
const open = (path) =>
  openDatabase({ databaseUrl: undefined, dataDir: path, log, announce: (l) => announced.push(l) });

async function connect(database) {
  const client = new pg.Client(database.connection);
  await client.connect();
  return client;
}

beforeAll(async () => {
  // What a first start leaves when it is killed half way.
  fs.mkdirSync(join(dataDir, "postgres.new"), { recursive: true });
  fs.writeFileSync(join(dataDir, "postgres.new", "PG_VERSION"), "19\n");
  await (await open(dataDir)).close();
});
afterAll(() => fs.rmSync(root, { recursive: true }));

test("a first start is announced and replaces the remains of an interrupted one", () => {
  expect(announced).toEqual([expect.stringContaining(`Creating the database in ${dataDir}`)]);
  expect(fs.readdirSync(dataDir).sort()).toEqual(["lock", "postgres"]);
});

test.skipIf(process.platform === "win32")("a new database's files are its owner's alone", () => {
  for (const path of ["postgres", "postgres/base", "postgres/global/pg_control"])
    expect(fs.statSync(join(dataDir, path)).mode & 0o077, path).toBe(0);
});

// Windows refuses to lock a file that is open only for appending. Linux shows how one was opened.
test.runIf(process.platform === "linux")("the lock file is open for reading too", async () => {
  const database = await open(dataDir);
  const lock = fs.realpathSync(join(dataDir, "lock"));
  const link = fs
    .readdirSync("/proc/self/fd")
    .map((descriptor) => `/proc/self/fd/${descriptor}`)
    .find((path) => fs.existsSync(path) && fs.readlinkSync(path) === lock);
  const { mode } = fs.lstatSync(link);
  await database.close();
  expect(mode & 0o600).toBe(0o600);
});

const WRITER = `
  import pg from "pg";
  import { openDatabase } from "./dist/store/database.js";
  const client = new pg.Client((await openDatabase({ dataDir: process.argv[1] })).connection);
  await client.connect();
  await client.query("CREATE TABLE written (n int)");
  for (let n = 1; ; n++) {
    await client.query("INSERT INTO written VALUES ($1)", [n]);
    console.log(String(n));
  }`;

test("a running server excludes others, and once killed has lost no acknowledged write", async () => {
  const writer = spawn(process.execPath, ["--input-type=module", "-e", WRITER, dataDir], {
    cwd: packagePath("."),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = createInterface(writer.stdout);
  let acknowledged = 0;
  lines.on("line", (line) => {
    acknowledged = Number(line);
  });
  try {
    await once(lines, "line");
    const link = join(root, "link");
    fs.symlinkSync(dataDir, link, "junction");
    await expect(open(relative(".", link))).rejects.toMatchObject({
      code: "CONFLICT",
      message: `Another Knightroute server is using ${link}: stop it, or set DATA_DIR to another directory.`,
    });
  } finally {
    writer.kill("SIGKILL");
  }
  const database = await open(dataDir);
  const client = await connect(database);
  const { rowCount } = await client.query("SELECT FROM written WHERE n <= $1", [acknowledged]);
  await client.end();
  await database.close();
  expect(acknowledged).toBeGreaterThan(0);
  expect(rowCount).toBe(acknowledged);
});

test("closing drops clients and open transactions, and a copy of the directory opens", async () => {
  const original = await open(dataDir);
  const client = await connect(original);
  await client.query("CREATE TABLE kept AS SELECT 1 AS n");
  await client.query("BEGIN; INSERT INTO kept VALUES (2)");
  const dropped = once(client, "error");
  await original.close();
  await dropped;
  await expect(connect(original)).rejects.toThrow("Connection terminated");

  fs.cpSync(dataDir, join(root, "copy"), { recursive: true });
  const copy = await open(join(root, "copy"));
  const reader = await connect(copy);
  expect((await reader.query("SELECT n FROM kept")).rows).toEqual([{ n: 1 }]);
  await reader.end();
  await copy.close();
});

test("a database that loses its files fails its clients and reports the cause", async () => {
  const doomed = join(root, "doomed");
  fs.cpSync(dataDir, doomed, { recursive: true });
  const database = await open(doomed);
  const client = await connect(database);
  client.on("error", () => {});
  fs.rmSync(join(doomed, "postgres", "global", "pg_control"));
  await expect(client.query("CHECKPOINT")).rejects.toThrow("Connection terminated");
  expect((await database.crashed).message).toContain("pg_control");
  await database.close();
});

test("a DATA_DIR that is a file is refused", async () => {
  const file = join(root, "file");
  fs.writeFileSync(file, "");
  await expect(open(file)).rejects.toThrow(
    `DATA_DIR ${file} is not a directory: set it to a directory that you can write to.`,
  );
});

// Permissions do not bind root, and Windows has no such modes.
test.runIf(process.getuid?.())("a DATA_DIR that cannot be written is refused", async () => {
  const readOnly = join(root, "read-only");
  fs.mkdirSync(readOnly, { mode: 0o500 });
  await expect(open(readOnly)).rejects.toThrow(`DATA_DIR ${readOnly} cannot be written (EACCES)`);
});

test("files of another PostgreSQL major are refused, and the lock is freed", async () => {
  const old = join(root, "old");
  fs.mkdirSync(join(old, "postgres"), { recursive: true });
  fs.writeFileSync(join(old, "postgres", "PG_VERSION"), "16\n");
  await expect(open(old)).rejects.toThrow("was written by PostgreSQL 16");
  await expect(open(old)).rejects.toThrow("was written by PostgreSQL 16");
});

test("with a DATABASE_URL the data directory is left alone", async () => {
  const [databaseUrl, unused] = ["postgres://localhost/knightroute", join(root, "unused")];
  const database = await openDatabase({ databaseUrl, dataDir: unused, log, announce() {} });
  expect(database.connection.connectionString).toBe(databaseUrl);
  expect(fs.existsSync(unused)).toBe(false);
});
