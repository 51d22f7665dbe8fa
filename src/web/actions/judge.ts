// Runs the solver in the browser, off the page's thread.
import type { Game, Judgement } from "../solver-worker.js";

let idleWorker: Worker | undefined;

/** Once `signal` fires it never settles. */
export function judge(
  { width, height, blocked, closed, played, start, end, symmetry }: Game,
  signal: AbortSignal,
): Promise<Judgement> {
  const worker =
    idleWorker ?? new Worker(new URL("solver.js", import.meta.url), { type: "module" });
  idleWorker = undefined;
  const stop = (): void => worker.terminate();
  signal.addEventListener("abort", stop);
  worker.postMessage({
    width,
    height,
    blocked,
    closed,
    played,
    start,
    end,
    symmetry,
  } satisfies Game);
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
