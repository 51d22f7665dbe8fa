// How a program is observed from outside. The recorder uses these on a release and the tests use
// them on this checkout, so `root` is the folder of either one, built.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { remove, scratchDirectory } from "../support/services.js";

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
export const commandOf = (root) => join(root, readJson(root, "package.json").bin.knightroute);

/** Each account's key is its name, and so is the operator's. */
export const KEYS = {
  API_KEYS: "main",
  ACCOUNT_KEYS: "alice:alice,bob:bob",
  OPERATOR_KEYS: "operator",
};

export function execute(program, args, options) {
  return new Promise((resolve) => {
    const child = execFile(program, args, { timeout: 60_000, ...options }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });
}

/** Runs a line of bash in an empty folder, with `knightroute` as the command. */
export async function runLine(root, line) {
  const cwd = scratchDirectory();
  const env = { PATH: process.env.PATH, NODE: process.execPath, BIN: commandOf(root) };
  const script = `set -o pipefail; knightroute() { "$NODE" "$BIN" "$@"; }; ${line}`;
  return execute("bash", ["--norc", "-c", script], { cwd, env }).finally(() => remove(cwd));
}

/** The short and long options that a command's help lists. */
export async function optionsOf(root, command) {
  const { stdout } = await runLine(root, `knightroute ${command} --help`);
  return [...stdout.matchAll(/^ {2}((?:-\w, )?--[\w-]+)/gm)].flatMap(([, flags]) =>
    flags.split(", "),
  );
}

/** The values of expressions, in which `library` is the package and `thrown` catches an error. */
export async function evaluate(root, expressions) {
  const program = `
    import * as library from "knightroute";
    const thrown = (call) => { try { call(); } catch (error) { return error; } };
    console.log(JSON.stringify([${expressions.join(", ")}]));`;
  const args = ["--input-type=module", "--eval", program];
  const { code, stdout, stderr } = await execute(process.execPath, args, { cwd: root, env: {} });
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export async function askRoute(url, { path, ...request }) {
  const response = await fetch(url + path, request);
  const type = response.headers.get("content-type")?.split(";")[0] ?? null;
  const text = await response.text();
  return {
    status: response.status,
    type,
    allowedOrigin: response.headers.get("access-control-allow-origin"),
    ...(response.ok && /[/+]json$/.test(type) && { json: JSON.parse(text) }),
  };
}

/** Each series at `/metrics`, with its type and labels and without its value. */
export async function readSeries(url, headers) {
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  const series = [];
  let type;
  for (const line of text.split("\n")) {
    type = /^# TYPE \w+ (\w+)/.exec(line)?.[1] ?? type;
    const name = /^\w+/.exec(line)?.[0];
    const labels = [...line.matchAll(/(\w+)="([^"]*)"/g)].map((match) => match.slice(1));
    if (name) series.push({ name, type, labels: Object.fromEntries(labels) });
  }
  return series;
}

/** The operation that submits a job of some type, such as `TourJob`. */
export const submission = (type, fields = "id") =>
  `mutation ($input: ${type}Input!, $key: String, $wait: Float) {
    submit${type}(input: $input, idempotencyKey: $key, waitSeconds: $wait) { ${fields} }
  }`;

export const IMPORT = "mutation ($text: String!) { importTour(input: { text: $text }) { id } }";
