// The errors of PGlite, and even of `mkdir`, seldom say that space ran out, so the disk is asked.
import { statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { inspect } from "node:util";
import { Refusal } from "../../core/messages.js";

/** PostgreSQL takes its log's space 16 MB at a time, and gives back a file that it could not fill. */
const LOW_SPACE_MB = 32;

/** The refusal to give if the disk that holds `path`, or would hold it, is all but full. */
export async function lackOfSpace(path: string, cause: unknown): Promise<Refusal | undefined> {
  const disk = await statfs(path).catch(() => undefined);
  if (!disk) return dirname(path) === path ? undefined : lackOfSpace(dirname(path), cause);
  const freeMb = Math.floor((disk.bavail * disk.bsize) / 2 ** 20);
  const hasInodes = disk.files === 0 || disk.ffree > 0;
  // A file system that holds no files, such as /proc, has no blocks at all.
  if (disk.blocks === 0 || (hasInodes && freeMb >= LOW_SPACE_MB)) return undefined;
  return new Refusal(
    "UNAVAILABLE",
    `The disk of ${path} has ${hasInodes ? `${freeMb} MB` : "no inodes"} left, too little for the database: free some space, or move DATA_DIR to a larger disk.`,
    { cause },
  );
}

export async function explainFailure(
  path: string,
  what: "did not start" | "stopped",
  cause: unknown,
): Promise<Refusal> {
  // Emscripten throws objects that have only a number.
  const detail = (cause as Error).message ?? inspect(cause, { breakLength: Infinity });
  const message = `The database in ${path} ${what} (${detail}): start the server again to recover it, or restore a backup.`;
  return (await lackOfSpace(path, cause)) ?? new Refusal("UNAVAILABLE", message, { cause });
}
