// The counters of earlier releases. They are built from the repository's history, so this needs a
// full clone.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { CountAnswer } from "../../dist/core/knight/answer.js";

/** The same sweep with a record for each state, on one thread. */
const FIRST_RELEASE = "25829dc";
const SECOND_RELEASE = "e356b5e";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The release's library has no counter, so this goes to its core, with the largest limits. */
const ENTRY = `
  import { rectangle } from "./src/knight/board/board.js";
  import { countTours } from "./src/knight/count/count.js";
  export function countClosed(width, height) {
    const request = { board: rectangle(width, height), closed: true };
    const answer = countTours(request, { timeLimitSeconds: Infinity, memoryMb: 8192 });
    return { ...answer, outcome: answer.outcome.toUpperCase() };
  }`;

/** Lends `use` a folder with these paths of a commit, and with today's packages. */
async function withCheckout<Result>(
  commit: string,
  paths: string[],
  use: (folder: string) => Promise<Result> | Result,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "knightroute-release-"));
  try {
    const input = execFileSync("git", ["archive", commit, ...paths], {
      cwd: ROOT,
      maxBuffer: 2 ** 26,
    });
    execFileSync("tar", ["-x", "-C", folder], { input });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives the first release's function that counts the closed tours of a rectangle. */
export function releasedCounter(): Promise<(width: number, height: number) => CountAnswer> {
  return withCheckout(FIRST_RELEASE, ["src"], async (folder) => {
    const { outputFiles } = buildSync({
      stdin: { contents: ENTRY, resolveDir: folder },
      bundle: true,
      format: "esm",
      write: false,
    });
    const code = Buffer.from(outputFiles[0].contents).toString("base64");
    return (await import(`data:text/javascript;base64,${code}`)).countClosed;
  });
}

/** Lends `use` the path of the second release's command, bundled by that release's own script. */
export function withReleasedCommand(use: (command: string) => void): Promise<void> {
  return withCheckout(SECOND_RELEASE, ["src", "scripts", "package.json"], (folder) => {
    const entryPoints = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && !file.startsWith("web"))
      .map((file) => join("src", file));
    buildSync({ absWorkingDir: folder, entryPoints, outdir: "dist", platform: "node" });
    execFileSync(process.execPath, ["scripts/bundle.js"], { cwd: folder });
    use(join(folder, "dist/knightroute.cjs"));
  });
}
