// Joins the compiled command into the one file that npm links as `knightroute`. `moves` is often
// called in a loop, and loading it module by module takes longer than Node's own start-up.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

/** The distance commands. The others stay in files of their own, so that `moves` need not parse them. */
const BUNDLED_COMMANDS = ["./journey.js", "./pairs.js"];

const ownModulesOnDemand = {
  name: "own-modules-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, importer }) => {
      const isCommand = kind === "dynamic-import" && basename(importer) === "program.js";
      if (!isCommand || BUNDLED_COMMANDS.includes(path)) return undefined;
      return { path: `./cli/${path.slice(2)}`, external: true };
    });
  },
};

/** These stay outside the bundle, and each is required when one of its exports is first read. */
const LATE_EXPORTS = {
  // Slow to load, and seldom used.
  "@exodus/bytes/encoding-lite.js": ["getBOMEncoding", "legacyHookDecode"],
  "chess.js": ["Chess"],
  "node:child_process": ["spawn"],
  // Shared with the other commands, so that `instanceof Refusal` holds whoever throws one.
  "./core/common/refusal.js": Object.keys(await import("../dist/core/common/refusal.js")),
};

const exportsOnDemand = {
  name: "exports-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path: written, namespace }) => {
      const path = written.replace(/^[./]+(?=common\/)/, "./core/");
      if (!Object.hasOwn(LATE_EXPORTS, path)) return undefined;
      return namespace === "late" ? { path, external: true } : { path, namespace: "late" };
    });
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => {
      const getters = LATE_EXPORTS[path].map(
        (name) => `get ${name}() { return require("${path}").${name} }`,
      );
      return { contents: `module.exports = { ${getters.join(", ")} }` };
    });
  },
};

const banner = `/* Includes commander.\n\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/
"use strict";
${readFileSync("scripts/check-node.cjs", "utf8")}
const pathsUrl = require("node:url").pathToFileURL(__dirname + "/runtime/paths.js");`;

await build({
  entryPoints: ["dist/cli/main.js"],
  outfile: "dist/knightroute.cjs",
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node starts CommonJS sooner than an ES module.
  format: "cjs",
  plugins: [ownModulesOnDemand, exportsOnDemand],
  // Only paths.js reads this, and `packagePath` has to find the same files as it does unbundled.
  define: { "import.meta.url": "pathsUrl" },
  banner: { js: banner },
});

// An entry point of the core leads to many modules. Each of these commands gets those that it uses as one file.
const SOLVING_COMMANDS = ["tour", "all-tours", "next", "count", "check"];

const sharedModulesStayApart = {
  name: "shared-modules-stay-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /common\/refusal\.js$/ }, () => ({
      path: "../core/common/refusal.js",
      external: true,
    }));
    // It finds the package's files from its own place.
    bundler.onResolve({ filter: /\/paths\.js$/ }, () => ({
      path: "../runtime/paths.js",
      external: true,
    }));
  },
};

await build({
  entryPoints: SOLVING_COMMANDS.map((name) => `dist/cli/${name}.js`),
  outdir: "dist/cli",
  allowOverwrite: true,
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "esm",
  packages: "external",
  plugins: [sharedModulesStayApart],
});
