// The counter of the first release: the same sweep with a record for each state, on one thread. It
// is built from the repository's history, so this needs a full clone.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { CountAnswer } from "../../dist/core/knight/answer.js";

const RELEASE = "25829dc";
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

/** Gives a function that counts the closed tours of a rectangle. */
export async function releasedCounter(): Promise<(width: number, height: number) => CountAnswer> {
  const folder = mkdtempSync(join(tmpdir(), "knightroute-release-"));
  try {
    const archive = execFileSync("git", ["archive", RELEASE, "src"], {
      cwd: ROOT,
      maxBuffer: 2 ** 26,
    });
    execFileSync("tar", ["-x", "-C", folder], { input: archive });
    const { outputFiles } = buildSync({
      stdin: { contents: ENTRY, resolveDir: folder },
      nodePaths: [join(ROOT, "node_modules")],
      bundle: true,
      format: "esm",
      write: false,
    });
    const code = Buffer.from(outputFiles[0].contents).toString("base64");
    return (await import(`data:text/javascript;base64,${code}`)).countClosed;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
