import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";
import { Piscina } from "piscina";
import { packagePath } from "./paths.js";

const IDLE_MILLISECONDS = 60_000;

/**
 * For every thread. Node's flags are meant for the main script: --input-type would stop a thread,
 * and a TypeScript loader would rewrite its compiled code into slower code.
 *
 * Piscina tries `require` before `import`, and Node 20 aborts the whole process if a thread is ended
 * while it requires an ES module. A client that hangs up, or a cancelled job, ends one at any moment.
 */
export const WITHOUT_FLAGS: { readonly execArgv: string[] } = {
  execArgv: ["--no-experimental-require-module"].filter((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  ),
};

/**
 * For a thread whose heap has a cap. V8 prefers the process's own flags to any thread's limits, but
 * reads them only as it makes a heap. So they are cleared, and the main thread keeps what they gave it.
 */
export function cappedAt(megabytes: number): {
  execArgv: string[];
  resourceLimits: ResourceLimits;
} {
  setFlagsFromString("--max-old-space-size=0 --max-heap-size=0");
  return { ...WITHOUT_FLAGS, resourceLimits: { maxOldGenerationSizeMb: megabytes } };
}

/** Threads of these priorities share a core about as 6 to 4 to 1. */
const NICENESS = { normal: 0, low: 2, lowest: 8 };
export type Priority = keyof typeof NICENESS;

/**
 * Only Linux can lower one thread's priority: macOS would lower the whole process, and on Windows
 * 8 is no priority at all, and throws.
 */
export function niceIncrementOn(platform: NodeJS.Platform, priority: Priority): number {
  return platform === "linux" ? NICENESS[priority] : 0;
}

export interface PoolOptions {
  /** The threads' module, from the package's root. Without it, each task names its own. */
  readonly file?: string;
  /** So many threads are kept ready. Others start when they are needed, and end when idle. */
  readonly minThreads: number;
  readonly maxThreads: number;
  /** Requests and small jobs have the normal one. */
  readonly priority?: Priority;
  /** The cap on each thread's heap. */
  readonly memoryMb?: number;
  /** Is told of a thread that dies with no task to fail. */
  readonly onError: (error: Error) => void;
}

/** Its `destroy` stops it. */
export function startPool<Task, Answer>(options: PoolOptions): Piscina<Task, Answer> {
  const { file, minThreads, maxThreads, priority = "normal", memoryMb, onError } = options;
  return new Piscina<Task, Answer>({
    filename: file ? packagePath(file) : null,
    minThreads,
    maxThreads,
    idleTimeout: IDLE_MILLISECONDS,
    niceIncrement: niceIncrementOn(process.platform, priority),
    recordTiming: false,
    ...(memoryMb === undefined ? WITHOUT_FLAGS : cappedAt(memoryMb)),
  }).on("error", onError);
}
