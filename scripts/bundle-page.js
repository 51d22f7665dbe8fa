// Builds the page and GraphiQL into dist/web, with gzipped copies for the server to send.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "dist/web";
const SETTINGS = {
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome114", "firefox121", "safari17"],
};

// Whatever the page reaches by `import()` becomes a file of its own, and so does what those share.
const { metafile } = await build({
  ...SETTINGS,
  entryPoints: [{ in: "src/web/main.tsx", out: "page" }],
  splitting: true,
  metafile: true,
});
await build({
  ...SETTINGS,
  entryPoints: [
    // The library looks for its worker under this name, beside the page.
    { in: "src/core/library/worker/script.ts", out: "script" },
    { in: "src/web/learn/worker.ts", out: "learn-worker" },
    { in: "src/web/style.css", out: "style" },
    { in: "src/web/graphiql/main.ts", out: "graphiql" },
    { in: "src/web/graphiql/style.css", out: "graphiql" },
  ],
});
for (const file of ["icon.svg", "graphiql/graphiql.html"]) {
  cpSync(`src/web/${file}`, `${OUT}/${basename(file)}`);
}

// Otherwise a browser would learn of the shared files only once it had the page's script.
const preloads = metafile.outputs[`${OUT}/page.js`].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="assets/${basename(path)}" />\n  `);
const html = readFileSync("src/web/index.html", "utf8");
writeFileSync(`${OUT}/index.html`, html.replace("</head>", `${preloads.join("")}</head>`));

for (const file of readdirSync(OUT).filter((name) => /\.(js|css|html)$/.test(name))) {
  writeFileSync(`${OUT}/${file}.gz`, gzipSync(readFileSync(`${OUT}/${file}`)));
}
