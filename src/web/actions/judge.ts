// Runs the solver in the browser, off the page's thread.
import type { Params } from "../params.js";
import type { Judgement } from "../solver-worker.js";

let idleWorker: Worker | undefined;

/** Once `signal` fires it never settles. */
export function judge(params: Params, signal: AbortSignal): Promise<Judgement> {
  const worker =
    idleWorker ?? new Worker(new URL("solver.js", import.meta.url), { type: "module" });
  idleWorker = undefined;
  const stop = (): void => worker.terminate();
  signal.addEventListener("abort", stop);
  worker.postMessage(params);
  return new Promise((resolve) => {
    // The page can do without a judgement.
    worker.onerror = () => resolve({});
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      idleWorker = worker;
      resolve(data);
    };
  });
}
