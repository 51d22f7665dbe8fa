// Workers, in Node and in browsers. Node's modules are asked of `process` and not imported, so that a
// bundler sees none of them.

export interface Port<Sent, Received> {
  send(message: Sent): void;
  listen(onMessage: (message: Received) => void): void;
}

export interface Thread<Sent, Received> extends Port<Sent, Received> {
  /** Whether the thread keeps Node alive. */
  hold(isHeld: boolean): void;
  end(): void;
}

interface WebPort {
  postMessage(message: unknown): void;
  addEventListener(
    type: string,
    listener: (event: { data: never; message?: string }) => void,
  ): void;
}
declare const self: WebPort;
declare const navigator: { readonly hardwareConcurrency?: number };
declare const Worker: new (url: URL, options: object) => WebPort & { terminate(): void };

const node = globalThis.process?.getBuiltinModule;

function webPort<Sent, Received>(port: WebPort): Port<Sent, Received> {
  return {
    send: (message) => port.postMessage(message),
    listen: (onMessage) => port.addEventListener("message", ({ data }) => onMessage(data)),
  };
}

export function coreCount(): number {
  return node ? node("node:os").availableParallelism() : (navigator.hardwareConcurrency ?? 1);
}

export function startThread<Sent, Received>(
  onFault: (error: Error) => void,
): Thread<Sent, Received> {
  if (!node) {
    // Bundlers find a worker's script by exactly this expression.
    const worker = new Worker(new URL("./script.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", ({ message }) => {
      onFault(new Error(message ?? "The script of Knightroute's worker could not be loaded."));
    });
    return { ...webPort(worker), hold() {}, end: () => worker.terminate() };
  }
  // Apart from the URL, or a bundler would ship the script a second time.
  const script = "./script.js";
  // Some of the program's own flags, such as --input-type, would keep a worker from starting.
  const worker = new (node("node:worker_threads").Worker)(new URL(script, import.meta.url), {
    execArgv: [],
  });
  worker.on("error", onFault);
  worker.on("exit", () => onFault(new Error("Knightroute's worker ended before it answered.")));
  return {
    send: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.on("message", onMessage),
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

/** In a worker, the way to the thread that started it. */
export function portToCaller<Sent, Received>(): Port<Sent, Received> {
  return webPort(node ? (node("node:worker_threads").parentPort as unknown as WebPort) : self);
}
