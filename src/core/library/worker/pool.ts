// The workers. They start when they are needed, and each runs one order at a time. A busy worker
// reads no messages, so an abort ends the whole worker.
import { Refusal } from "../../common/refusal.js";
import type { Watching } from "../types.js";
import { coreCount, startThread, type Thread } from "./platform.js";
import type { Order, Reply } from "./tasks.js";

/** Even on one core, a long count must not hold up a hint. */
const FEWEST_THREADS = 2;
/** After this, an idle worker is ended, to give back its memory. */
const IDLE_MS = 30_000;

interface Call {
  readonly order: Order;
  readonly onProgress: Watching["onProgress"];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const waiting = new Set<Call>();
const runners = new Set<Runner>();

class Runner {
  call: Call | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly thread: Thread<Order, Reply> = startThread((error) => this.end(error));

  constructor() {
    this.thread.listen((reply) => this.receive(reply));
    runners.add(this);
  }

  take(call: Call): void {
    clearTimeout(this.idleTimer);
    this.call = call;
    this.thread.hold(true);
    this.thread.send(call.order);
  }

  /** Ends the worker, and fails any call that it has. */
  end(error?: unknown): void {
    runners.delete(this);
    this.thread.end();
    this.call?.reject(error);
    this.call = undefined;
    // Not at once: the signal that ended this call may be about to end the waiting ones too.
    queueMicrotask(dispatch);
  }

  private receive(reply: Reply): void {
    const { call } = this;
    if (!call) return;
    if (reply.kind === "progress") {
      try {
        call.onProgress?.(reply.fraction);
      } catch (error) {
        this.end(error);
      }
      return;
    }
    if (reply.kind === "result") call.resolve(reply.result);
    else call.reject(new Refusal(reply.code, reply.message));
    this.call = undefined;
    this.thread.hold(false);
    this.idleTimer = setTimeout(() => this.end(), IDLE_MS);
    // A browser's timer is a number.
    this.idleTimer.unref?.();
    dispatch();
  }
}

function dispatch(): void {
  for (const call of waiting) {
    const idle = [...runners].find((runner) => !runner.call);
    if (!idle && runners.size >= Math.max(FEWEST_THREADS, coreCount())) return;
    waiting.delete(call);
    try {
      (idle ?? new Runner()).take(call);
    } catch (error) {
      call.reject(error);
    }
  }
}

export async function runInWorker(
  order: Order,
  { signal, onProgress }: Watching,
): Promise<unknown> {
  signal?.throwIfAborted();
  let abort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      const call: Call = { order, onProgress, resolve, reject };
      abort = () => {
        waiting.delete(call);
        [...runners].find((runner) => runner.call === call)?.end(signal?.reason);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      waiting.add(call);
      dispatch();
    });
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
