// Records what a release stores and answers, for the tests beside this folder:
//
//   npx tsx test/release/recorder/main.ts PATH_OF_A_BUILT_CHECKOUT v4
//
// It needs PostgreSQL's programs. Every request is saved with its reply, so the cases here can grow
// with the product while the folders of earlier releases stay as they are.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { recordPrograms } from "./programs.js";
import { recordStore } from "./store.js";

const [path, name] = process.argv.slice(2);
if (!path || !/^v\d+$/.test(name)) {
  throw new Error("Give the path of a built release, and a name for its folder such as v4.");
}
const folder = fileURLToPath(new URL(`../${name}`, import.meta.url));
if (existsSync(folder)) throw new Error(`${folder} exists: give a new release a new name.`);

const root = resolve(path);
const files = { ...(await recordPrograms(root)), ...(await recordStore(root)) };
for (const [file, content] of Object.entries(files)) {
  mkdirSync(join(folder, file, ".."), { recursive: true });
  writeFileSync(join(folder, file), file.endsWith(".json") ? JSON.stringify(content) : content);
}
execFileSync("npx", ["biome", "check", "--write", folder], { stdio: "inherit" });
