// Notes what a release offers to programs: its schema, settings, routes, metrics, commands and library.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { connect } from "../../support/client.js";
import { launch, launchServer } from "../../support/process.js";
import { remove, scratchDirectory } from "../../support/services.js";
import {
  askRoute,
  commandOf,
  evaluate,
  optionsOf,
  readJson,
  readSeries,
  runLine,
} from "../observe.js";
import * as cases from "./program-cases.js";

const LIMITS = "{ limits { name value } }";

export async function recordPrograms(root) {
  const read = (path) => readFileSync(join(root, path), "utf8");
  const manifest = readJson(root, "package.json");
  const [exported, ...values] = await evaluate(root, [
    "Object.keys(library)",
    ...cases.EXPRESSIONS,
  ]);
  return {
    "schema.graphql": read("schema.graphql"),
    ...recordTypes(read),
    "programs.json": {
      version: manifest.version,
      commit: execFileSync("git", ["rev-parse", "HEAD"], { cwd: root, encoding: "utf8" }).trim(),
      entryPoints: Object.keys(manifest.exports),
      exported,
      calls: cases.EXPRESSIONS.map((expression, index) => ({ expression, value: values[index] })),
      options: await recordOptions(root),
      commands: await recordCommands(root),
      ...(await recordServer(
        root,
        read("docs/operating/settings.md") + read("docs/reference/limits.md"),
        read("docs/operating/deploying.md"),
      )),
    },
  };
}

/** The declarations of the library's types, and one file that names each public type. */
function recordTypes(read) {
  const files = {};
  function copy(path) {
    files[`types/${path}`] = read(`dist/core/${path}`);
    for (const [, from] of files[`types/${path}`].matchAll(/from "(.*)\.js"/g)) {
      copy(posix.join(path, "..", `${from}.d.ts`));
    }
  }
  copy("library/types.d.ts");
  const exports = /^export (?:type \{(.*)\}|(?:type|interface) (\w+))/gm;
  const lines = [...read("dist/core/library/types.d.ts").matchAll(exports)]
    .flatMap(([, list, name]) => (list ?? name).match(/\w+/g))
    .map((name) => `export type ${name} = types.${name};`);
  const head = 'import type * as types from "./types/library/types.js";';
  return { ...files, "library.d.ts": [head, "", ...lines, ""].join("\n") };
}

async function recordOptions(root) {
  const { stdout } = await runLine(root, "knightroute --help");
  const names = /^Commands:\n(.*?)\n\n/ms.exec(stdout)[1].match(/(?<=^ {2})\w+/gm);
  const options = [];
  for (const command of ["", ...names.filter((name) => name !== "help")]) {
    options.push({ command, flags: await optionsOf(root, command) });
  }
  return options;
}

async function recordCommands(root) {
  const commands = [];
  for (const line of cases.COMMANDS) {
    const { code, stdout } = await runLine(root, line);
    commands.push({
      line,
      code,
      ...(line.endsWith("--json") ? { json: JSON.parse(stdout) } : { stdout }),
    });
  }
  return commands;
}

async function recordServer(root, settingsPage, metricsPage) {
  const DATA_DIR = scratchDirectory();
  let server;
  async function restart(settings) {
    await server?.stop();
    server = await launchServer({ DATA_DIR, ...settings }, [], commandOf(root));
    return connect(server.url);
  }

  try {
    const defaultLimits = await (await restart()).get(LIMITS);
    const raised = defaultLimits.map(({ name, value }) => [name, String(value + 1)]);
    const settings = { ...cases.GOOD_SETTINGS, ...Object.fromEntries(raised) };
    const limits = await (await restart(settings)).get(LIMITS);
    // A fixed limit ignores its variable, and so is no setting.
    for (const { name, value } of limits)
      if (settings[name] !== String(value)) delete settings[name];

    const known = [...Object.keys(cases.BAD_SETTINGS), ...limits.map(({ name }) => name)];
    for (const name of settingsPage.match(/(?<=^\| `)[A-Z_]+(?=` \|)/gm)) {
      assert(known.includes(name), `Add ${name} to the settings in program-cases.ts.`);
    }
    const routes = [];
    for (const request of cases.ROUTES) {
      const onWorkers = cases.WORKER_ROUTES.includes(request);
      routes.push({ request, onWorkers, reply: await askRoute(server.url, request) });
    }
    const isDocumented = ({ name }) => metricsPage.includes(`\`${name.replace(/_count$/, "")}\``);
    const series = (await readSeries(server.url, cases.HEADERS)).filter(isDocumented);
    await server.stop();
    return {
      embeddedMajor: readFileSync(join(DATA_DIR, "postgres/PG_VERSION"), "utf8").trim(),
      settings,
      badSettings: await recordRefusals(root, DATA_DIR),
      defaultLimits,
      headers: cases.HEADERS,
      routes,
      series,
    };
  } finally {
    await server?.stop("SIGKILL");
    remove(DATA_DIR);
  }
}

async function recordRefusals(root, DATA_DIR) {
  const refusals = [];
  for (const [name, value] of Object.entries(cases.BAD_SETTINGS)) {
    const settings = { PORT: "0", DATA_DIR, [name]: value };
    const { code, stderr } = await launch(["serve"], settings, commandOf(root)).exited;
    assert(stderr.startsWith(`${name} `), stderr);
    refusals.push({ name, value, code });
  }
  return refusals;
}
