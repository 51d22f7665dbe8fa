// Joins the compiled command into the file that npm links as `knightroute`, and each solving command
// into a file of its own. Loading them module by module takes longer than Node's own start-up, and
// `moves` is often called in a loop.
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { build } from "esbuild";

const SOLVING_COMMANDS = ["tour", "next", "count", "check", "trace"];

/** These are slow to load and seldom used. Each is required when one of its exports is first read. */
const LATE_EXPORTS = {
  "@exodus/bytes/encoding-lite.js": ["getBOMEncoding", "legacyHookDecode"],
  "chess.js": ["Chess"],
  "node:child_process": ["spawn"],
};

const exportsOnDemand = {
  name: "exports-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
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

/** What program.js imports on demand stays in a file of its own, so that `moves` need not parse it. */
const commandsStayApart = {
  name: "commands-stay-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, importer }) => {
      const isCommand = kind === "dynamic-import" && basename(importer) === "program.js";
      return isCommand ? { path: `./cli/${path.slice(2)}`, external: true } : undefined;
    });
  },
};

/** A module that finds files from its own place has to find the same ones from within a bundle. */
const modulesKeepTheirUrls = {
  name: "modules-keep-their-urls",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]dist[\\/].*\.js$/, namespace: "file" }, ({ path }) => {
      const place = JSON.stringify(relative("dist", path).replaceAll("\\", "/"));
      const url = `new URL(${place}, urlInDist)`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url) };
    });
  },
};

const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  plugins: [exportsOnDemand, commandsStayApart, modulesKeepTheirUrls],
};

await build({
  ...common,
  entryPoints: ["dist/cli/main.js"],
  outfile: "dist/knightroute.cjs",
  // Node starts CommonJS sooner than an ES module.
  format: "cjs",
  banner: {
    js: `/* Includes commander.\n\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/
"use strict";
${readFileSync("scripts/check-node.cjs", "utf8")}
const urlInDist = require("node:url").pathToFileURL(__filename);`,
  },
});

await build({
  ...common,
  entryPoints: SOLVING_COMMANDS.map((name) => `dist/cli/${name}.js`),
  outdir: "dist/cli",
  allowOverwrite: true,
  format: "esm",
  packages: "external",
  banner: {
    js: `const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const urlInDist = new URL("..", import.meta.url);`,
  },
});
