import type { Tasks } from "./worker.js";

export type Ask = <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/**
 * A worker that answers in the order of asking. Starting one takes longer than most lessons do, so it
 * starts when it is first asked, and serves one lesson after another.
 */
export class Remote {
  #worker: Worker | undefined;
  readonly #waiting: { resolve: (reply: never) => void; reject: (fault: Error) => void }[] = [];

  /** After `signal`, it answers nothing. A worker that is busy then is ended, as nothing else stops it. */
  until(signal: AbortSignal): Ask {
    signal.addEventListener("abort", () => this.#waiting.length > 0 && this.#end());
    return (name, ...args) =>
      new Promise((resolve, reject) => {
        if (signal.aborted) return;
        this.#waiting.push({ resolve, reject });
        this.#worker ??= this.#start();
        this.#worker.postMessage([name, args]);
      });
  }

  #start(): Worker {
    const worker = new Worker(new URL("./learn-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data as never);
    worker.onerror = ({
      message = "A part of the page did not arrive. Reload the page to fetch it.",
    }) => {
      for (const { reject } of this.#waiting) reject(new Error(message));
      this.#end();
    };
    return worker;
  }

  #end(): void {
    if (!this.#worker) return;
    Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#waiting.length = 0;
  }
}
