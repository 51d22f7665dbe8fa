import { type Readable, Transform } from "node:stream";
import type { FastifyRequest, RouteHandlerMethod, RouteShorthandOptions } from "fastify";
import { nameOf } from "../guards/access.js";
import type { Arrival, Arrivals } from "../guards/arrivals.js";

declare module "fastify" {
  interface FastifyRequest {
    arrival: Arrival | undefined;
  }
}

/** The parts of a route that count each request among the arrivals until its handler has ended. */
export function countingArrivals(
  arrivals: Arrivals,
  bodyLimit: number,
  handler: RouteHandlerMethod,
): RouteShorthandOptions & { handler: RouteHandlerMethod } {
  return {
    preParsing(request, _reply, payload, next) {
      const { ws, method, url, headers, caller, socket } = request;
      if (ws) return next();
      const arrival = arrivals.open(
        () => nameOf(caller),
        () => socket.destroy(),
      );
      request.arrival = arrival;
      // A body that states its length is refused before any of it is read, or not at all.
      const length = Number(headers["content-length"] ?? 0);
      if (method === "GET" || method === "HEAD") arrival.resize(url.length);
      else if (headers["transfer-encoding"]) return next(null, counted(payload, arrival));
      else if (length <= bodyLimit) arrival.resize(length);
      next();
    },
    onError(request, _reply, _error, next) {
      release(request);
      next();
    },
    async handler(request, reply) {
      try {
        return await handler.call(this, request, reply);
      } finally {
        release(request);
      }
    },
  };
}

function release(request: FastifyRequest): void {
  request.arrival?.end();
  // A reply keeps its request for as long as it waits to be read.
  request.body = undefined;
}

function counted(body: Readable, arrival: Arrival): Readable {
  let bytes = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      try {
        arrival.resize(bytes);
      } catch (refusal) {
        return done(refusal as Error);
      }
      done(null, chunk);
    },
  });
  // `pipeline` would end the connection before a refusal could be sent.
  body.on("error", (error) => counter.destroy(error));
  // Fastify listens for errors only while it reads.
  return body.pipe(counter).on("error", () => body.resume());
}
