import { constants } from "node:fs";
import { access, type FileHandle, mkdir, open, readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import { badInput, Refusal } from "../../core/messages.js";
import { lackOfSpace } from "./failure.js";

/** The PostgreSQL inside the pinned PGlite. Files written by another major cannot be read. */
const POSTGRES_MAJOR = "19";

/** A killed process keeps its lock for the moment that the system takes to clear it away. */
const LOCK_ATTEMPTS = 20;
const LOCK_RETRY_MS = 50;

export interface DataDirectory {
  readonly path: string;
  /** The subfolder with PostgreSQL's files. */
  readonly clusterPath: string;
  readonly isNew: boolean;
  release(): Promise<void>;
}

/** Creates `dataDir` if need be, locks it, and checks that this release can use what it holds. */
export async function claimDataDirectory(dataDir: string): Promise<DataDirectory> {
  const path = resolve(dataDir);
  const clusterPath = join(path, "postgres");
  let lockFile: FileHandle | undefined;
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    await access(path, constants.W_OK);
    // Windows will not lock a file that is open only for appending.
    const file = await open(join(path, "lock"), "a+", 0o600);
    lockFile = file;
    await lock(file, path);
    const isNew = !(await readdir(path)).includes("postgres");
    if (!isNew) await checkCluster(clusterPath);
    return { path, clusterPath, isNew, release: () => file.close() };
  } catch (error) {
    await lockFile?.close();
    if (error instanceof Refusal) throw error;
    const cause = error as NodeJS.ErrnoException;
    // A recursive `mkdir` reports a lack of space as ENOENT.
    const mayBeFull = cause.code === "ENOSPC" || cause.code === "ENOENT";
    throw (mayBeFull && (await lackOfSpace(path, cause))) || unusable(path, cause);
  }
}

/** The lock belongs to the open file, so the system frees it however the process ends. */
async function lock(file: FileHandle, path: string): Promise<void> {
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    try {
      if (tryLock(file.fd)) return;
    } catch (error) {
      // Windows reports a held lock this way.
      if ((error as NodeJS.ErrnoException).code !== "EBUSY") throw error;
    }
    await sleep(LOCK_RETRY_MS);
  }
  throw new Refusal(
    "CONFLICT",
    `Another Knightroute server is using ${path}: stop it, or set DATA_DIR to another directory.`,
  );
}

async function checkCluster(clusterPath: string): Promise<void> {
  await access(clusterPath, constants.W_OK);
  if (!(await readdir(clusterPath)).includes("PG_VERSION")) {
    throw badInput(
      `${clusterPath} is not a database: move it away, or set DATA_DIR to another directory.`,
    );
  }
  const major = (await readFile(join(clusterPath, "PG_VERSION"), "utf8")).trim();
  if (major !== POSTGRES_MAJOR) {
    throw new Refusal(
      "CONFLICT",
      `${clusterPath} was written by PostgreSQL ${major} and this release embeds ${POSTGRES_MAJOR}: use the release that wrote it, or set DATA_DIR to another directory.`,
    );
  }
}

function unusable(path: string, cause: NodeJS.ErrnoException): Refusal {
  const isFile = cause.code === "EEXIST" || cause.code === "ENOTDIR";
  const problem = isFile ? "is not a directory" : `cannot be written (${cause.code})`;
  return new Refusal(
    "BAD_USER_INPUT",
    `DATA_DIR ${path} ${problem}: set it to a directory that you can write to.`,
    { cause },
  );
}
