// A program that was written for a release still works. Anything may be added, and nothing removed.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import {
  buildClientSchema,
  buildSchema,
  findBreakingChanges,
  getIntrospectionQuery,
} from "graphql";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../cli/support.js";
import { startWorker } from "../support/cluster.js";
import { launch } from "../support/process.js";
import { backend, newStore, startServer, useServer } from "../support/server.js";
import {
  askRoute,
  commandOf,
  evaluate,
  execute,
  optionsOf,
  readSeries,
  runLine,
} from "./observe.js";
import { ROOT, releases } from "./releases.js";

const isEmbedded = backend.name === "embedded";
const LIMITS = "{ limits { name value } }";
/** A release may word its sentences anew, and write the same moves as another formula. */
const FREE_TEXT = ["reason", "message", "readAs", "formula"];

/** A recorded value as a pattern for `toMatchObject`, which allows for added fields. */
function patternOf(value) {
  return JSON.parse(JSON.stringify(value), (key, each) =>
    FREE_TEXT.includes(key) && typeof each === "string" ? expect.any(String) : each,
  );
}

const breakingChanges = (from, to) => findBreakingChanges(from, to).map((each) => each.description);

describe.each(releases)("programs written for $name", ({ folder, programs }) => {
  const releasedSchema = readFileSync(join(folder, "schema.graphql"), "utf8");

  describe("on a server with the release's settings", () => {
    const api = useServer(programs.settings);
    let servedSchema;
    beforeAll(async () => {
      servedSchema = buildClientSchema((await api.request(getIntrospectionQuery())).data);
    });

    test("the served schema has no breaking change", () => {
      expect(breakingChanges(buildSchema(releasedSchema), servedSchema)).toEqual([]);
    });

    test("a field that had been removed would count as one", () => {
      const richer = buildSchema(`${releasedSchema} extend type Tour { removed: Int }`);
      expect(breakingChanges(richer, servedSchema)).toContain("Tour.removed was removed.");
    });

    test("each limit is listed, with the value of its setting", async () => {
      const limits = await api.get(LIMITS);
      for (const { name } of programs.defaultLimits) {
        const setting = programs.settings[name];
        expect(limits).toContainEqual({
          name,
          value: setting ? Number(setting) : expect.any(Number),
        });
      }
    });

    test("each route replies as before, and is measured under the same names", async () => {
      for (const { request, reply } of programs.routes) {
        expect(await askRoute(api.url, request), JSON.stringify(request)).toMatchObject(
          patternOf(reply),
        );
      }
      const expected = programs.series.map(({ labels, ...series }) => ({
        ...series,
        labels: expect.objectContaining(labels),
      }));
      // An attempt is measured just after its job has been reported.
      await expect
        .poll(() => readSeries(api.url, programs.headers), { timeout: 10_000 })
        .toEqual(expect.arrayContaining(expected));
    });
  });

  test("no limit is lower by default", async () => {
    const limits = await (await startServer(await newStore())).get(LIMITS);
    for (const { name, value } of programs.defaultLimits) {
      expect(limits.find((each) => each.name === name)?.value, name).toBeGreaterThanOrEqual(value);
    }
  });

  test.skipIf(isEmbedded)("a worker's routes reply as before", async () => {
    const { url } = await startWorker({ ...(await newStore()), ...programs.settings });
    for (const { request, reply } of programs.routes.filter(({ onWorkers }) => onWorkers)) {
      expect(await askRoute(url, request), request.path).toMatchObject(patternOf(reply));
    }
  });

  // None of these reaches a store, so one backend is enough.
  describe.runIf(isEmbedded)("without a server", () => {
    test.each(programs.badSettings)("$name is still checked", async ({ name, value, code }) => {
      const settings = { PORT: "0", DATA_DIR: scratch(), [name]: value };
      const server = launch(["serve"], settings, commandOf(ROOT));
      onTestFinished(() => server.stop("SIGKILL"));
      // A server that accepts the value prints a line, and would never exit.
      const started = server.printed(/./).catch(() => server.exited);
      expect(await started).toMatchObject({ code, stderr: expect.stringMatching(`^${name} `) });
    });

    test.each(programs.options)("the command $command keeps its options", async (recorded) => {
      expect(await optionsOf(ROOT, recorded.command)).toEqual(
        expect.arrayContaining(recorded.flags),
      );
    });

    test.each(programs.commands.map((each) => [each.line, each]))(
      "%s answers and exits as before",
      async (line, { code, stdout, json }) => {
        const result = await runLine(ROOT, line);
        expect(result.code, result.stderr).toBe(code);
        if (json) expect(JSON.parse(result.stdout)).toMatchObject(patternOf(json));
        else expect(result.stdout).toBe(stdout);
      },
    );

    test("the package keeps its entry points and its exports", async () => {
      const { resolve } = createRequire(join(ROOT, "package.json"));
      for (const entry of programs.entryPoints) {
        expect(() => resolve(entry.replace(".", "knightroute")), entry).not.toThrow();
      }
      const [exported] = await evaluate(ROOT, ["Object.keys(library)"]);
      expect(exported).toEqual(expect.arrayContaining(programs.exported));
    });

    test("the library answers as before", async () => {
      const values = await evaluate(
        ROOT,
        programs.calls.map(({ expression }) => expression),
      );
      expect(values).toMatchObject(patternOf(programs.calls.map(({ value }) => value)));
    });

    test("the library's types keep their names, take the old inputs and fit the old results", async () => {
      const project = scratch();
      mkdirSync(join(project, "node_modules"));
      symlinkSync(ROOT, join(project, "node_modules/knightroute"), "junction");
      cpSync(folder, join(project, "released"), { recursive: true });
      const declarations = readFileSync(join(folder, "library.d.ts"), "utf8");
      const checks = declarations.match(/(?<=^export (?:type|interface) )\w+/gm).map((name) => {
        const [from, to] = name.endsWith("Input") ? ["released", "today"] : ["today", "released"];
        return `export const check${name} = (value: ${from}.${name}): ${to}.${name} => value;`;
      });
      const imports = [
        'import type * as today from "knightroute";',
        'import type * as released from "./released/library.js";',
      ];
      writeFileSync(join(project, "user.mts"), [...imports, ...checks].join("\n"));
      const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
      const args = [tsc, "--noEmit", "--strict", "--module", "nodenext", "user.mts"];
      const result = await execute(process.execPath, args, { cwd: project });
      expect(result).toEqual({ code: 0, stdout: "", stderr: "" });
    });
  });
});
