import type { Logger } from "pino";
import type { Piscina } from "piscina";
import { Refusal } from "../../core/messages.js";
import { packagePath } from "../../runtime/paths.js";
import { startPool } from "../../runtime/threads.js";
import { Turns } from "../../runtime/turns.js";
import type { writeItems } from "../../transfer/write-lines.js";
import type { condense } from "../graphql/condense.js";
import type { splitBody } from "../http/split-body.js";
import type { runBatch } from "./task-thread.js";

interface ThreadFunctions {
  readonly runBatch: typeof runBatch;
  readonly condense: typeof condense;
  readonly splitBody: typeof splitBody;
  readonly writeItems: typeof writeItems;
}

const FILES: Record<keyof ThreadFunctions, string> = {
  runBatch: packagePath("dist/api/work/task-thread.js"),
  condense: packagePath("dist/api/graphql/condense.js"),
  splitBody: packagePath("dist/api/http/split-body.js"),
  writeItems: packagePath("dist/transfer/write-lines.js"),
};

const MAX_WAITING_PER_CALLER = 20_000;

/** Who waits for some work, and a signal that fires if they stop waiting. */
export interface Client {
  readonly callerId: () => number;
  readonly signal: () => AbortSignal;
}

/** Threads for the work that a reply waits for. No job runs on them, so none can delay a reply. */
export class ReplyThreads {
  readonly #threads: Piscina;
  readonly #turns: Turns;

  constructor(threadsPerCaller: number, log: Logger) {
    // One thread more than any caller may fill, so that a second caller starts at once.
    const maxThreads = threadsPerCaller + 1;
    this.#turns = new Turns(maxThreads, threadsPerCaller);
    this.#threads = startPool({
      minThreads: 0,
      maxThreads,
      onError: (err) => log.error({ err }, "an idle reply thread died"),
    });
  }

  /**
   * When the client leaves, its work loses its place in line, and its thread is ended. A client may
   * send a mutation and leave at once, so work that could be part of one is run `toTheEnd`.
   */
  async run<Name extends keyof ThreadFunctions>(
    client: Client,
    name: Name,
    argument: Parameters<ThreadFunctions[Name]>[0],
    toTheEnd: boolean,
  ): Promise<ReturnType<ThreadFunctions[Name]>> {
    const [caller, signal] = [client.callerId(), client.signal()];
    if (this.#turns.waitingFor(caller) >= MAX_WAITING_PER_CALLER) {
      throw new Refusal(
        "UNAVAILABLE",
        "You have too many requests waiting: try again in a few seconds.",
      );
    }
    const work = (): Promise<ReturnType<ThreadFunctions[Name]>> =>
      this.#threads.run(argument, {
        filename: FILES[name],
        name,
        signal: toTheEnd ? null : signal,
      });
    return this.#turns.take(caller, signal, work).catch((error) => {
      throw signal.aborted ? new Refusal("UNAVAILABLE", "The client has left.") : error;
    });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
