import { Worker } from "node:worker_threads";
import type { Helpers } from "../core/counts.js";
import { packagePath } from "../runtime/paths.js";
import { WITHOUT_FLAGS } from "../runtime/threads.js";

/**
 * Lets a count use this many threads, its own included. A helper has the priority of the thread
 * that starts it, and ends with the count or with that thread.
 */
export function countHelpers(threads: number): Helpers {
  return {
    count: threads - 1,
    start(memory) {
      const file = packagePath("dist/jobs/count-helper-thread.js");
      // The count learns of a failure through its memory, as it cannot wait for an event.
      new Worker(file, { workerData: memory, ...WITHOUT_FLAGS }).on("error", () => {}).unref();
    },
  };
}
