import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { settlesWithin } from "../repeat.js";
import type { Services } from "./context.js";
import { Documents } from "./documents.js";
import { createHttpHandler } from "./graphql-http.js";
import { createSocketHandler } from "./graphql-socket.js";
import { answerHttpErrors } from "./http-errors.js";
import { listen } from "./listen.js";
import { createSchema } from "./schema.js";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly services: Services;
  readonly log: Logger;
}

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

const CLOSE_MILLISECONDS = 2000;

export async function startServer({ host, port, services, log }: ServerOptions): Promise<Server> {
  const { MAX_REQUEST_BYTES } = services.limits;
  const http = Fastify({
    bodyLimit: MAX_REQUEST_BYTES,
    // No body is ever merged into another object, so the scan for such keys would only cost time.
    onProtoPoisoning: "ignore",
    onConstructorPoisoning: "ignore",
  });
  answerHttpErrors(http, services.limits, log);

  await http.register(websocket, {
    options: { maxPayload: MAX_REQUEST_BYTES },
    preClose(done) {
      // 1001 tells clients to reconnect.
      for (const socket of this.websocketServer.clients)
        socket.close(1001, "The server is stopping.");
      done();
    },
  });
  const schema = createSchema();
  const endpoint = { schema, documents: new Documents(schema), services, log };
  const handler = await createHttpHandler(endpoint);
  http.post("/graphql", handler);
  http.route({ method: "GET", url: "/graphql", handler, wsHandler: createSocketHandler(endpoint) });

  http.get("/healthz", () => ({ status: "ok" }));
  http.get("/readyz", async () => {
    await services.store.now();
    return { status: "ready" };
  });

  return { url: await listen(http, { host, port }), stop: () => close(http, services) };
}

async function close(http: FastifyInstance, { jobs }: Services): Promise<void> {
  const closed = http.close();
  jobs.stopWaiting();
  // A keep-alive connection whose request was under way is idle once that has been answered.
  const reaper = setInterval(() => http.server.closeIdleConnections(), 20);
  await settlesWithin(CLOSE_MILLISECONDS, closed);
  clearInterval(reaper);
  for (const socket of http.websocketServer.clients) socket.terminate();
  http.server.closeAllConnections();
  await closed;
}
