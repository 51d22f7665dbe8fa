import type { Tasks } from "./worker.js";

export type Ask = <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** Starts a worker, which answers in the order of asking. After `signal`, it answers nothing. */
export function startWorker(signal: AbortSignal): Ask {
  const worker = new Worker(new URL("./learn-worker.js", import.meta.url), { type: "module" });
  const waiting: { resolve: (reply: never) => void; reject: (fault: Error) => void }[] = [];
  worker.onmessage = ({ data }) => signal.aborted || waiting.shift()?.resolve(data as never);
  worker.onerror = ({
    message = "A part of the page did not arrive. Reload the page to fetch it.",
  }) => {
    for (const { reject } of waiting.splice(0)) reject(new Error(message));
  };
  signal.addEventListener("abort", () => worker.terminate());
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage([name, args]);
    });
}
