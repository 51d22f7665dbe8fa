// Throw-away PostgreSQL, Redis, PgBouncer and nginx servers on free loopback ports.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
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

/** Looks on PATH, and where Debian keeps servers' programs. */
export function findProgram(name) {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const path = process.env.PATH.split(delimiter);
  return [...path, ...versions.map((v) => join(debian, v, "bin")), "/usr/sbin"]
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

/** How to run a server that refuses to run as root. It is given the directory. */
function unprivilegedIn(directory) {
  const options = { cwd: directory, env: { ...process.env, LC_ALL: "C" } };
  if (process.getuid?.() !== 0) return options;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  chownSync(directory, uid, gid);
  return { ...options, uid, gid };
}

export async function startPostgres({
  durable = false,
  directory = scratchDirectory(),
  overrides = {},
} = {}) {
  const initdb = requireProgram("initdb", "postgresql");
  const options = unprivilegedIn(directory);
  const initArgs = ["-D", directory, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(initdb, initArgs, options);
  const port = await freePort();
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: directory,
    max_connections: 300,
    fsync: durable ? "on" : "off",
    // Not UTC, so that a timestamp read in the wrong zone shows.
    timezone: "Asia/Kolkata",
    ...overrides,
  };
  const server = await runServer({
    program: join(initdb, "..", "postgres"),
    args: ["-D", directory, ...Object.entries(settings).flatMap(([k, v]) => ["-c", `${k}=${v}`])],
    options,
    readyLine: "ready to accept connections",
    directory,
    stopSignal: "SIGINT",
  });
  return Object.assign(server, {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    port,
    directory,
  });
}

/** The `overrides` with which PostgreSQL offers TLS, by a certificate for localhost made in `directory`. */
export function selfSignedTls(directory) {
  const request =
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
  execFileSync("openssl", request.split(" "), { ...unprivilegedIn(directory), stdio: "pipe" });
  const [ssl_cert_file, ssl_key_file] = ["cert.pem", "key.pem"].map((name) =>
    join(directory, name),
  );
  return { ssl: "on", ssl_cert_file, ssl_key_file };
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

export async function startRedis(...args) {
  const directory = scratchDirectory();
  const port = await freePort();
  const server = await runServer({
    program: requireProgram("redis-server", "redis-server"),
    args: ["--port", port, "--bind", "127.0.0.1", "--save", "", "--appendonly", "yes", ...args],
    options: { cwd: directory },
    readyLine: "Ready to accept connections",
    directory,
    stopSignal: "SIGTERM",
  });
  return Object.assign(server, { url: `redis://127.0.0.1:${port}`, port });
}

/** A PgBouncer in front of a database, with its defaults but for `settings`. */
export async function startPgBouncer(databaseUrl, settings) {
  const directory = scratchDirectory();
  const url = new URL(databaseUrl);
  const port = await freePort();
  const all = {
    listen_addr: "127.0.0.1",
    listen_port: port,
    unix_socket_dir: "",
    auth_type: "any",
    ...settings,
  };
  const lines = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(directory, "pgbouncer.ini"), lines.join("\n"));
  const server = await runServer({
    program: requireProgram("pgbouncer", "pgbouncer"),
    args: ["pgbouncer.ini"],
    options: unprivilegedIn(directory),
    readyLine: "process up",
    directory,
    stopSignal: "SIGKILL",
  });
  return Object.assign(server, { url: Object.assign(url, { port }).href, port });
}

/** An nginx with the given contents of its `http` block. */
export async function startNginx(http) {
  const directory = scratchDirectory();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${name};`)
    .join(" ");
  writeFileSync(
    join(directory, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporary}\n${http} }`,
  );
  return runServer({
    program: requireProgram("nginx", "nginx-light"),
    args: ["-p", directory, "-c", "nginx.conf", "-e", "stderr"],
    options: unprivilegedIn(directory),
    readyLine: "start worker process",
    directory,
    stopSignal: "SIGTERM",
  });
}
