// Joins the compiled command into the file that npm links as `knightroute`, and each short command
// into a file of its own. Loading them module by module takes longer than Node's own start-up, and
// `moves` is often called in a loop.
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { build } from "esbuild";

/** The modules that program.js imports on demand and that neither open a store nor run a server. */
const SHORT_COMMANDS = [
  "journey",
  "pairs",
  "map",
  "tour",
  "next",
  "count",
  "check",
  "trace",
  "puzzle",
  "solve",
  "export",
  "admin/actions",
];

const bundleOf = (command) => `knightroute-${command.replace("/", "-")}`;

/** Every file is read with this, and its ES modules take several times as long to load as a bundle. */
const DECODER = { name: "@exodus/bytes/encoding-lite.js", file: "knightroute-decoder.cjs" };

/** These are slow to load and seldom used. Each is required when one of its exports is first read. */
const LATE_EXPORTS = {
  [DECODER.name]: ["getBOMEncoding", "legacyHookDecode"],
  "chess.js": ["Chess"],
  "csv-stringify/sync": ["stringify"],
  "fast-png": ["encode"],
  "node:child_process": ["spawn"],
  "node:fs/promises": ["chmod", "rename", "writeFile"],
  omggif: ["GifWriter"],
  tinyglobby: ["escapePath", "glob"],
};

const exportsOnDemand = {
  name: "exports-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
      if (!Object.hasOwn(LATE_EXPORTS, path)) return undefined;
      return namespace === "late" ? { path, external: true } : { path, namespace: "late" };
    });
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => {
      const file = path === DECODER.name ? `./${DECODER.file}` : path;
      const getters = LATE_EXPORTS[path].map(
        (name) => `get ${name}() { return require("${file}").${name} }`,
      );
      return { contents: `module.exports = { ${getters.join(", ")} }` };
    });
  },
};

/**
 * What a command imports on demand stays in a file of its own, so that no other command parses it.
 * A short command is required, since the first `import()` has to start Node's loader of ES modules.
 */
const commandsStayApart = {
  name: "commands-stay-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, importer, namespace }) => {
      if (namespace !== "file") return { path, external: true };
      if (kind !== "dynamic-import" || !/^(program|export)\.js$/.test(basename(importer)))
        return undefined;
      const name = path.slice("./".length, -".js".length);
      if (SHORT_COMMANDS.includes(name)) return { path: name, namespace: "command" };
      return { path: `./cli/${name}.js`, external: true };
    });
    bundler.onLoad({ filter: /./, namespace: "command" }, ({ path }) => ({
      contents: `module.exports = require("./${bundleOf(path)}.cjs")`,
    }));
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

const PRELUDE = `"use strict";
const urlInDist = require("node:url").pathToFileURL(__filename);`;

const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node starts CommonJS sooner than an ES module.
  format: "cjs",
  plugins: [exportsOnDemand, commandsStayApart, modulesKeepTheirUrls],
};

await build({
  ...common,
  entryPoints: ["dist/cli/main.js"],
  outfile: "dist/knightroute.cjs",
  banner: {
    js: `/* Includes commander.\n\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/
${PRELUDE}
${readFileSync("scripts/check-node.cjs", "utf8")}`,
  },
});

await build({
  ...common,
  entryPoints: SHORT_COMMANDS.map((name) => ({ in: `dist/cli/${name}.js`, out: bundleOf(name) })),
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  packages: "external",
  banner: { js: PRELUDE },
});

await build({
  ...common,
  entryPoints: [DECODER.name],
  outfile: `dist/${DECODER.file}`,
  plugins: [],
  banner: {
    js: `/* @exodus/bytes\n\n${readFileSync("node_modules/@exodus/bytes/LICENSE", "utf8")}*/`,
  },
});
