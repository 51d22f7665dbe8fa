import type { Logger } from "pino";
import { Piscina } from "piscina";
import { packagePath } from "../paths.js";
import search, { type RouteSearches, type RouteTask } from "./route-thread.js";

/** A search of this many squares takes less than the hop to a thread and back. */
const INLINE_SQUARES = 1024;

/** Threads for the searches that a reply waits for. No job runs on them, so none can delay a reply. */
export class RouteThreads {
  readonly #threads: Piscina<RouteTask, unknown>;

  constructor(maxThreads: number, log: Logger) {
    this.#threads = new Piscina({
      filename: packagePath("dist/jobs/route-thread.js"),
      minThreads: 0,
      maxThreads,
      idleTimeout: 60_000,
      recordTiming: false,
    });
    this.#threads.on("error", (err) => log.error({ err }, "an idle route thread died"));
  }

  /** Runs a search that visits up to `squares` squares: here if that is few, or else in a thread. */
  run<Name extends keyof RouteSearches>(
    squares: number,
    name: Name,
    ...args: Parameters<RouteSearches[Name]>
  ): Promise<ReturnType<RouteSearches[Name]>> | ReturnType<RouteSearches[Name]> {
    const task = { name, args };
    const result = squares <= INLINE_SQUARES ? search(task) : this.#threads.run(task);
    return result as ReturnType<RouteSearches[Name]>;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
