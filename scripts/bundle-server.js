// Builds the devDependencies that the server imports into dist, at their locked versions. These are
// Fastify and Apollo Server, which run on Node 20 but allow versions of their own dependencies that
// do not. Yarn takes the newest of each and then refuses it, whatever this package pins.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const read = (path) => readFileSync(path, "utf8");
const { dependencies, devDependencies } = JSON.parse(read("package.json"));
const carried = new RegExp(`from "(${Object.keys(devDependencies).join("|")})["/]`);
const importers = readdirSync("dist/api", { recursive: true })
  .map((name) => `dist/api/${name}`)
  .filter((file) => file.endsWith(".js") && carried.test(read(file)));

const ownModulesStayApart = {
  name: "own-modules-stay-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ resolveDir }) =>
      resolveDir.startsWith(resolve("dist")) ? { external: true } : undefined,
    );
  },
};

const { metafile } = await build({
  entryPoints: importers,
  outbase: "dist",
  outdir: "dist",
  chunkNames: "carried/[name]-[hash]",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  platform: "node",
  target: "node20.19",
  format: "esm",
  external: Object.keys(dependencies),
  plugins: [ownModulesStayApart],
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
