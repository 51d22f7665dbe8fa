// The command that npm links as `knightroute`, run as users run it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.knightroute);

export function scratch() {
  const directory = mkdtempSync(join(tmpdir(), "knightroute-cli-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs a line of bash, in which `knightroute` is the built command. */
export function shell(line, cwd = scratch()) {
  const script = `knightroute() { "$NODE" "$BIN" "$@"; }; export -f knightroute; ${line}`;
  const env = { PATH: process.env.PATH, SHELL: "/bin/bash", NODE: process.execPath, BIN };
  const options = { cwd, env, encoding: "utf8", input: "", timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync("bash", ["--norc", "-c", script], options);
  return { code: status, stdout, stderr };
}

export const run = (args, cwd) => shell(`knightroute ${args}`, cwd);

/** What a terminal receives. This needs the `script` of util-linux. */
export const onTerminal = (args) => shell(`script -qec 'knightroute ${args}' /dev/null`);
