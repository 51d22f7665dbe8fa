// Joins the server's modules, and those of its threads, into a few files, which load in a
// fraction of the time.
//
// They take in the devDependencies that the server imports, at their locked versions. These are
// Fastify and Apollo Server, which run on Node 20 but allow versions of their own dependencies that
// do not. Yarn takes the newest of each and then refuses it, whatever this package pins.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

const read = (path) => readFileSync(path, "utf8");
const { dependencies } = JSON.parse(read("package.json"));

/**
 * These go in too. Zod is slow to load, and the settings need it before anything else can start.
 * fast-png is only an ES module, which a thread may not require: see runtime/threads.ts.
 */
const TAKEN_IN = ["zod", "fast-png"];
const external = Object.keys(dependencies).filter((name) => !TAKEN_IN.includes(name));

const ENTRIES = [
  "cli/serve",
  "jobs/solver-thread",
  "api/work/task-thread",
  "api/graphql/condense",
  "api/http/split-body",
];

/** A module that finds files from its own place has to find the same ones from within a bundle. */
const modulesKeepTheirUrls = {
  name: "modules-keep-their-urls",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const place = relative("dist", path).replaceAll("\\", "/");
      if (place.startsWith("../")) return undefined;
      const url = `new URL("dist/${place}", import.meta.resolve("knightroute/package.json"))`;
      return { contents: read(path).replaceAll("import.meta.url", url) };
    });
  },
};

/**
 * To import a CommonJS package, Node first scans its source for the names of its exports. That
 * scanner, and optimising it, would take a fifth of the CPU time of a start.
 */
const requiredPackages = {
  name: "required-packages",
  setup(bundler) {
    const filter = new RegExp(`^(${external.join("|")})(/|$)`);
    bundler.onResolve({ filter }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "required" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}")`,
    }));
  },
};

const { metafile } = await build({
  entryPoints: ENTRIES.map((name) => `dist/${name}.js`),
  outbase: "dist",
  outdir: "dist",
  chunkNames: "carried/[name]-[hash]",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  platform: "node",
  target: "node20.19",
  format: "esm",
  external,
  alias: { "@apollo/utils.createhash": "./scripts/apollo-hash.js" },
  plugins: [requiredPackages, modulesKeepTheirUrls],
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = [...new Set(folders)].sort().map((folder) => {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map((file) => read(`${folder}/${file}`))];
});
writeFileSync("dist/carried/LICENSES.txt", notices.flat().join("\n\n"));
