// Joins the compiled command into the one file that npm links as `knightroute`. `moves` is often
// called in a loop, and loading it module by module takes longer than Node's own start-up.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

/** The other commands stay as they were compiled, so that `moves` need not parse them. */
const ownModulesOnDemand = {
  name: "own-modules-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(serve|tour|count|check)\.js$/ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: `./cli/${path.slice(2)}`, external: true } : undefined,
    );
  },
};

/** These are slow to load and seldom used, so each is required when its one export is first read. */
const LATE_EXPORTS = { "chess.js": "Chess", "node:child_process": "spawn" };

const packagesOnDemand = {
  name: "packages-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, namespace }) => {
      if (!Object.hasOwn(LATE_EXPORTS, path)) return undefined;
      return namespace === "late" ? { path, external: true } : { path, namespace: "late" };
    });
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => {
      const name = LATE_EXPORTS[path];
      return {
        contents: `module.exports = { get ${name}() { return require("${path}").${name} } }`,
      };
    });
  },
};

const banner = `/* Includes commander.\n\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/
"use strict";
const bundleUrl = require("node:url").pathToFileURL(__filename);`;

await build({
  entryPoints: ["dist/cli/main.js"],
  // Beside paths.js, so that `packagePath` finds the same files.
  outfile: "dist/knightroute.cjs",
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node starts CommonJS sooner than an ES module.
  format: "cjs",
  plugins: [ownModulesOnDemand, packagesOnDemand],
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: banner },
});
