// The threads that help with an exact count. Node's modules are asked of `process` and not imported,
// so that a bundler sees none of them.
import type { Helpers } from "../knight/count/exact/crew.js";

/** Apart from its URL, or a browser's bundler would ship it. */
const SCRIPT = "./count-thread.js";

/**
 * Lets a count use this many threads, its own included. A helper has the priority of the thread
 * that starts it, and ends with the count or with that thread.
 */
export function countHelpers(threads: number): Helpers | undefined {
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (!node) return undefined;
  return {
    count: threads - 1,
    start(memory) {
      // Some of the program's own flags, such as --input-type, would keep a thread from starting.
      const options = { workerData: memory, execArgv: [] };
      // The count learns of a failure through its memory, as it cannot wait for an event.
      new node.Worker(new URL(SCRIPT, import.meta.url), options).on("error", () => {}).unref();
    },
  };
}
