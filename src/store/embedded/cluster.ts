import fs from "node:fs";
import { dirname } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { unpackEmptyCluster } from "./empty-cluster.js";

/** The little of Emscripten's file system layer that `realFsync` touches. */
interface EmscriptenModule {
  FS: { ErrnoError: new (errno: number) => Error };
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const EMSCRIPTEN_EIO = 29;

/** Emscripten answers fsync with success and does nothing. This passes it to the system. */
const realFsync: Extension = {
  name: "real-fsync",
  async setup(_pglite, options) {
    const install = ({ FS, NODEFS }: EmscriptenModule): void => {
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        try {
          if (nfd !== undefined) flush(nfd);
          return 0;
        } catch {
          throw new FS.ErrnoError(EMSCRIPTEN_EIO);
        }
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

const SETTINGS = [
  // The default, fdatasync, is a stub in Emscripten that cannot be replaced.
  "wal_sync_method=fsync",
  // These bound the spent log files that a checkpoint keeps for reuse.
  "min_wal_size=32MB",
  "max_wal_size=128MB",
];

/** Starts PostgreSQL on existing files, recovering them if it was killed. */
export async function openCluster(path: string): Promise<PGlite> {
  // PGlite lets every user read and write its files. A folder that is not ours keeps its owner's mode.
  await fs.promises.chmod(path, 0o700).catch(() => {});
  const withFsync = PGlite.defaultStartParams.filter((parameter) => parameter !== "-F");
  return PGlite.create(path, {
    startParams: [...withFsync, ...SETTINGS.flatMap((setting) => ["-c", setting])],
    extensions: { realFsync },
  });
}

/** Unpacks the files aside and then renames them, so that `path` is whole or absent. */
export function createCluster(path: string): void {
  const draft = `${path}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  for (const made of unpackEmptyCluster(draft)) flushPath(made);
  fs.renameSync(draft, path);
  flushPath(dirname(path));
}

function flushPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    flush(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function flush(descriptor: number): void {
  try {
    fs.fdatasyncSync(descriptor);
  } catch (error) {
    // Windows and some network file systems cannot flush a directory.
    if (!fs.fstatSync(descriptor).isDirectory()) throw error;
  }
}
