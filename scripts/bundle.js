// Joins the compiled command into the one file that npm links as `knightroute`. Loading it as
// dozens of ES modules takes longer than Node's own start-up; one CommonJS file does not.
import { build } from "esbuild";

/** The server stays as it was compiled: its threads load their files by path. */
const serverStaysOutside = {
  name: "server-stays-outside",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/serve\.js$/ }, () => ({
      path: "./cli/serve.js",
      external: true,
    }));
  },
};

await build({
  entryPoints: ["dist/cli/main.js"],
  // Beside paths.js, so that `packagePath` finds the same files.
  outfile: "dist/knightroute.cjs",
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  packages: "external",
  plugins: [serverStaysOutside],
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: `"use strict";\nconst bundleUrl = require("node:url").pathToFileURL(__filename);` },
});
