import type { Server } from "node:http";
import websocket from "@fastify/websocket";
import type { FastifyInstance, onRequestAsyncHookHandler } from "fastify";
import { handleProtocols } from "graphql-ws";
import type { Endpoint } from "./graphql/endpoint.js";
import { LARGE_REQUEST } from "./graphql/large-requests.js";
import type { Caller } from "./guards/access.js";
import { countingArrivals } from "./http/arriving-bodies.js";
import { parseSmallBodies } from "./http/bodies.js";
import { EventStreams } from "./http/event-streams.js";
import { createHttpHandler } from "./http/handler.js";
import { createSocketHandler } from "./socket/connection.js";
import { dismiss } from "./socket/protocol.js";
import { webSocketUpgrades } from "./socket/upgrades.js";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
  }
}

/** Serves `/graphql` over HTTP, server-sent events and WebSocket. */
export async function serveGraphql(http: FastifyInstance, endpoint: Endpoint): Promise<void> {
  const { services, arrivals } = endpoint;
  await http.register(websocket, {
    options: {
      // Until the socket has shown its key.
      maxPayload: Math.min(LARGE_REQUEST, services.limits.MAX_REQUEST_BYTES),
      handleProtocols,
      // One message in each turn of the event loop, however many came in one packet.
      allowSynchronousEvents: false,
      // The plugin only listens to it for upgrades.
      server: webSocketUpgrades(http.server, "/graphql") as Server,
    },
    // The socket is already closing with a code that says what was wrong, such as 1009. The default
    // would cut it off before the client had read that.
    errorHandler: () => {},
    preClose(done) {
      services.jobs.stopWaiting();
      // 1001 tells a client to reconnect.
      for (const socket of this.websocketServer.clients)
        dismiss(socket, 1001, "The server is stopping.");
      done();
    },
  });

  // Before the body is read. A socket shows its key later, in its first message.
  const onRequest: onRequestAsyncHookHandler = async (request, reply) => {
    if (!request.ws) request.caller = await services.access.identify(request, reply);
  };
  const streams = new EventStreams(endpoint);
  http.addHook("preClose", async () => streams.stop());
  const handler = await createHttpHandler(endpoint, streams);
  const wsHandler = createSocketHandler(endpoint);
  const counted = countingArrivals(arrivals, services.limits.MAX_REQUEST_BYTES, handler);
  const route = { url: "/graphql", onRequest, ...counted };
  // In a scope of their own, so that no other path gets their parsers.
  await http.register(async (scope) => {
    scope.decorateRequest("caller").decorateRequest("arrival");
    parseSmallBodies(scope);
    // Apollo answers the last three with 405.
    scope.route({ ...route, method: ["POST", "PUT", "PATCH", "DELETE"] });
    scope.route({ ...route, method: "GET", wsHandler });
  });
}
