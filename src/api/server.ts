import type { AddressInfo } from "node:net";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { Refusal } from "../knight/refusal.js";
import { settlesWithin } from "../repeat.js";
import type { Services } from "./context.js";
import { Documents } from "./documents.js";
import { createHttpHandler } from "./graphql-http.js";
import { createSocketHandler } from "./graphql-socket.js";
import { answerHttpErrors } from "./http-errors.js";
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
  const http = Fastify({ bodyLimit: MAX_REQUEST_BYTES });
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

  return { url: await listen(http, host, port), stop: () => close(http, services) };
}

async function listen(http: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await http.listen({ host, port });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message =
      code === "EADDRINUSE"
        ? `Port ${port} on ${host} is in use: stop what is listening there, or set PORT to another.`
        : `Cannot listen on port ${port} of ${host} (${code}): check HOST and PORT.`;
    throw new Refusal("UNAVAILABLE", message, { cause: error });
  }
  const bound = (http.server.address() as AddressInfo).port;
  return `http://${host.includes(":") ? `[${host}]` : host}:${bound}`;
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
