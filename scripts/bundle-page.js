// Builds the page into dist/web, with a gzipped copy of each file for the server to send.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "dist/web";

await build({
  entryPoints: { page: "src/web/main.tsx", style: "src/web/style.css" },
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome114", "firefox121", "safari17"],
});
for (const file of ["index.html", "icon.svg"]) cpSync(`src/web/${file}`, `${OUT}/${file}`);

for (const file of readdirSync(OUT).filter((name) => /\.(js|css)$/.test(name))) {
  writeFileSync(`${OUT}/${file}.gz`, gzipSync(readFileSync(`${OUT}/${file}`)));
}
