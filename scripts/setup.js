// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
// as the first command in a fresh clone. It runs before anything is installed: only Node's own
// modules can be used here.
import "./check-node.cjs";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter(
    (name) => !["generated", "dist", "node_modules"].includes(name),
  );
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

function digest(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Does `work` unless `stamp` shows that it was last done from the same inputs. */
function step(title, stamp, inputs, work) {
  const current = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(`${title}…`);
  work();
  writeFileSync(stamp, current);
}

/** Runs a shell command, and shows its output only if it fails. */
function run(command, env = {}) {
  const options = { shell: true, encoding: "utf8", env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(command, options);
  if (status === 0) return;
  console.error(`${stdout}${stderr}\nThis command failed: ${command}`);
  process.exit(1);
}

// `npm install` calls this too, with the packages in place or, under --omit=dev, no tools to build with.
const afterInstall = process.argv.includes("--installed");
if (afterInstall && !existsSync("node_modules/typescript")) process.exit(0);

// No dependency needs its install script, and skipping them keeps the install to the registry.
step("Installing dependencies", "node_modules/.installed", ["package-lock.json"], () => {
  if (!afterInstall) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
});

const definitions = [
  "package-lock.json",
  "prisma/schema.prisma",
  "schema.graphql",
  ...filesIn("src/web/operations").filter((file) => file.endsWith(".graphql")),
  "src/cli/admin/operations.graphql",
  "codegen.yml",
];
step("Generating types", "src/api/generated/.generated", definitions, () => {
  // `generate` never runs the schema engine, but downloads it unless this names some executable.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
  run("npx --no prisma generate", env);
  run("npx --no graphql-codegen");
});

const sources = [...definitions, "src", "tsconfig.json", "scripts"];
step("Compiling", "dist/.compiled", sources, () => {
  rmSync("dist", { recursive: true, force: true });
  run("npx --no tsc");
  // This is slow and seldom changes, so it is kept outside dist.
  const cluster = "src/store/embedded/generated/empty-cluster.br";
  const packer = ["scripts/pack-cluster.js", "src/store/embedded/empty-cluster.ts"];
  step("Making an empty database", `${cluster}.made`, ["package-lock.json", ...packer], () =>
    run(`node scripts/pack-cluster.js ${cluster}`, { TZ: "UTC" }),
  );
  copyFileSync(cluster, "dist/store/embedded/empty-cluster.br");
  run("node scripts/bundle.js");
  run("node scripts/bundle-server.js");
  run("node scripts/bundle-page.js");
});
