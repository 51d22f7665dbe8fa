import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";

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
