// Throw-away PostgreSQL and Redis servers on free loopback ports.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

export function scratchDirectory() {
  return mkdtempSync(join(tmpdir(), "knightroute-"));
}

export function remove(directory) {
  rmSync(directory, { recursive: true, force: true });
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Looks on PATH, and where Debian keeps PostgreSQL's server programs. */
export function findProgram(name) {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  return [...versions.map((v) => join(debian, v, "bin")), ...process.env.PATH.split(delimiter)]
    .map((directory) => join(directory, name))
    .find(existsSync);
}

function requireProgram(name, debianPackage) {
  const path = findProgram(name);
  if (path) return path;
  throw new Error(
    `${name} was not found: put it on PATH, or \`apt-get install ${debianPackage}\`.`,
  );
}

/** A server that can be stopped and started again on the same port and files. */
async function runServer({ program, args, options, readyLine, directory, stopSignal }) {
  let child;
  const server = {
    async start() {
      child = spawn(program, args, options);
      let output = "";
      await new Promise((resolve, reject) => {
        const onData = (chunk) => {
          output = (output + chunk).slice(-4000);
          if (output.includes(readyLine)) resolve();
        };
        child.stdout.on("data", onData);
        child.stderr.on("data", onData);
        child.on("exit", () => reject(new Error(`${program} did not start:\n${output}`)));
      });
    },
    async stop(signal = stopSignal) {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, "exit");
    },
    get pid() {
      return child.pid;
    },
    async remove() {
      await server.stop();
      remove(directory);
    },
  };
  await server.start();
  return server;
}

export async function startPostgres({ durable = false } = {}) {
  const initdb = requireProgram("initdb", "postgresql");
  const directory = scratchDirectory();
  const options = { cwd: directory, env: { ...process.env, LC_ALL: "C" } };
  if (process.getuid?.() === 0) {
    // PostgreSQL refuses to run as root.
    const idOfNobody = (flag) => Number(execFileSync("id", [flag, "nobody"]));
    Object.assign(options, { uid: idOfNobody("-u"), gid: idOfNobody("-g") });
    chownSync(directory, options.uid, options.gid);
  }
  const initArgs = ["-D", directory, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(initdb, initArgs, options);
  const port = await freePort();
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    fsync: durable ? "on" : "off",
    // Not UTC, so that a timestamp read in the wrong zone shows.
    timezone: "Asia/Kolkata",
  };
  const server = await runServer({
    program: join(initdb, "..", "postgres"),
    args: ["-D", directory, ...Object.entries(settings).flatMap(([k, v]) => ["-c", `${k}=${v}`])],
    options,
    readyLine: "ready to accept connections",
    directory,
    stopSignal: "SIGINT",
  });
  return Object.assign(server, { url: `postgresql://postgres@127.0.0.1:${port}/postgres` });
}

export async function runSql(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database on a server, and returns its URL. */
export async function createDatabase(serverUrl) {
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  return new URL(name, serverUrl).href;
}

export async function startRedis() {
  const directory = scratchDirectory();
  const port = await freePort();
  const server = await runServer({
    program: requireProgram("redis-server", "redis-server"),
    args: ["--port", port, "--bind", "127.0.0.1", "--save", "", "--appendonly", "yes"],
    options: { cwd: directory },
    readyLine: "Ready to accept connections",
    directory,
    stopSignal: "SIGTERM",
  });
  return Object.assign(server, { url: `redis://127.0.0.1:${port}` });
}
