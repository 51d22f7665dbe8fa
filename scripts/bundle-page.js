// Builds the page and GraphiQL into dist/web, with gzipped copies for the server to send.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "dist/web";

await build({
  entryPoints: [
    { in: "src/web/main.tsx", out: "page" },
    // The library looks for its worker under this name, beside the page.
    { in: "src/core/library/worker/script.ts", out: "script" },
    { in: "src/web/style.css", out: "style" },
    { in: "src/web/graphiql/main.ts", out: "graphiql" },
    { in: "src/web/graphiql/style.css", out: "graphiql" },
  ],
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome114", "firefox121", "safari17"],
});
for (const file of ["index.html", "icon.svg", "graphiql/graphiql.html"]) {
  cpSync(`src/web/${file}`, `${OUT}/${basename(file)}`);
}

for (const file of readdirSync(OUT).filter((name) => /\.(js|css|html)$/.test(name))) {
  writeFileSync(`${OUT}/${file}.gz`, gzipSync(readFileSync(`${OUT}/${file}`)));
}
