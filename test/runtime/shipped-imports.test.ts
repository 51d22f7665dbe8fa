import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { expect, test } from "vitest";

// A checkout has the devDependencies too, so no other test would miss one.
test("the command and every thread import only packages that are installed with them", async () => {
  const threads = readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => readFileSync(`src/${name}`, "utf8").match(/(?<=")dist\/[\w/-]+\.js/g) ?? []);
  expect(threads).toContain("dist/jobs/solver-thread.js");
  const { metafile } = await build({
    entryPoints: ["dist/cli/main.js", ...threads],
    outdir: "unwritten",
    write: false,
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    packages: "external",
    metafile: true,
    logLevel: "error",
  });
  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, kind, path }) => external && kind !== "require-call" && !isBuiltin(path))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(imported).toContain("pg");
  expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
});
