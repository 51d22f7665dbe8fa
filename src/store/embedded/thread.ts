/** The entry point of the database's thread. It posts one message, when it is ready. */
import { setFlagsFromString } from "node:v8";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createCluster, openCluster } from "./cluster.js";
import { Multiplexer } from "./multiplexer.js";
import { SharedSession } from "./shared-session.js";

export interface ThreadData {
  clusterPath: string;
  isNew: boolean;
}

export type ThreadRequest = { type: "connect"; port: MessagePort } | { type: "close" };

/**
 * V8 optimises a WebAssembly function once it has run so many bytes of code. By default that is so
 * soon that half of a start goes on optimising code which only the start runs.
 */
const OPTIMISE_LATER = "--wasm-tiering-budget=1000000000";

async function serve(parent: MessagePort, { clusterPath, isNew }: ThreadData): Promise<void> {
  // No sooner, since Node drops its own precompiled code once a flag has changed.
  setFlagsFromString(OPTIMISE_LATER);
  if (isNew) createCluster(clusterPath);
  const pglite = await openCluster(clusterPath);
  const session = new SharedSession(pglite);
  const multiplexer = new Multiplexer(session);
  parent.on("message", async (request: ThreadRequest) => {
    if (request.type === "connect") return multiplexer.accept(request.port);
    session.rollBack();
    // This writes the shutdown checkpoint. It waits for no I/O, so no client gets another turn.
    await pglite.close();
    // Ends only this thread, and with it every client's port.
    process.exit(0);
  });
  parent.postMessage("ready");
}

if (parentPort) await serve(parentPort, workerData);
