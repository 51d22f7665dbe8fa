// The workers. They start when they are needed, and each runs one order at a time. A busy worker
// reads no messages, so an abort ends the whole worker.
import { Refusal } from "../../common/refusal.js";
import type { Counting } from "../types.js";
import { coreCount, startThread, type Thread } from "./platform.js";
import type { Reply, WorkOrder } from "./tasks.js";

/** Even on one core, a long count must not hold up a hint. */
const FEWEST_THREADS = 2;
/** After this, an idle worker is ended, to give back its memory. */
const IDLE_MS = 30_000;

interface Call {
  readonly order: WorkOrder;
  readonly watching: Counting;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const waiting = new Set<Call>();
const runners = new Set<Runner>();

class Runner {
  call: Call | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly thread: Thread<WorkOrder, Reply> = startThread((error) => this.end(error));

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
    // Not at once: the abort that ended this call may be about to end the waiting ones too.
    queueMicrotask(dispatch);
  }

  private receive(reply: Reply): void {
    const { call } = this;
    if (!call) return;
    if (reply.kind === "result") call.resolve(reply.result);
    else if (reply.kind === "refusal") call.reject(new Refusal(reply.code, reply.message));
    else {
      try {
        call.watching[reply.kind]?.(reply.value as never);
      } catch (error) {
        this.end(error);
      }
      return;
    }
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

const callsBySignal = new WeakMap<AbortSignal, Set<Call>>();

/** A signal has this one listener however many calls share it, as Node warns of more than ten. */
function abort(this: AbortSignal): void {
  for (const call of callsBySignal.get(this) ?? []) {
    waiting.delete(call);
    [...runners].find((runner) => runner.call === call)?.end(this.reason);
    call.reject(this.reason);
  }
}

export async function runInWorker(order: WorkOrder, watching: Counting): Promise<unknown> {
  const { signal } = watching;
  signal?.throwIfAborted();
  let call!: Call;
  const result = new Promise((resolve, reject) => {
    call = { order, watching, resolve, reject };
  });
  waiting.add(call);
  dispatch();
  if (!signal) return result;
  const calls = callsBySignal.get(signal) ?? new Set();
  callsBySignal.set(signal, calls.add(call));
  signal.addEventListener("abort", abort);
  return result.finally(() => {
    calls.delete(call);
    if (calls.size === 0) signal.removeEventListener("abort", abort);
  });
}
