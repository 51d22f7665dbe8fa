import compress from "@fastify/compress";
import Fastify, { type FastifyInstance } from "fastify";
import type { Logger } from "pino";
import type { Config } from "../config/config.js";
import { settlesWithin } from "../runtime/timers.js";
import type { Services } from "./context.js";
import { PublicErrors } from "./errors.js";
import { Endpoint } from "./graphql/endpoint.js";
import { serveGraphql } from "./graphql-routes.js";
import { Arrivals } from "./guards/arrivals.js";
import { limitConnections } from "./guards/connections.js";
import { guardAgainstOtherSites } from "./guards/other-sites.js";
import { UnsentReplies } from "./guards/unsent-replies.js";
import { COMPRESSION } from "./http/compression.js";
import { LONGEST_FILE_NAME, serveDownloads } from "./http/downloads.js";
import { httpErrorHandler, notFound } from "./http/error-replies.js";
import { serveExport } from "./http/export.js";
import { type HealthParts, serveHealth } from "./http/health.js";
import { listen } from "./http/listen.js";
import { servePages } from "./http/pages.js";

export interface ServerParts extends HealthParts {
  readonly log: Logger;
  /** Absent in a worker, which answers only for its health and metrics. */
  readonly services: Services | undefined;
}

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

const CLOSE_MILLISECONDS = 2000;
const RECEIVE_MILLISECONDS = 120_000;

export async function startServer(config: Config, parts: ServerParts): Promise<Server> {
  const { services, log } = parts;
  const errors = new PublicErrors(log, parts.metrics);
  const onError = httpErrorHandler(config.limits.MAX_REQUEST_BYTES, errors);
  const http = Fastify({
    frameworkErrors: onError,
    bodyLimit: config.limits.MAX_REQUEST_BYTES,
    requestTimeout: RECEIVE_MILLISECONDS,
    routerOptions: { maxParamLength: LONGEST_FILE_NAME },
    trustProxy: config.trustProxy,
  });
  http.setErrorHandler(onError).setNotFoundHandler(notFound);
  // Only /graphql reads a body. Fastify would read one for an unknown path too, which needs no key.
  http.removeAllContentTypeParsers();
  limitConnections(http.server, config.limits.MAX_CONNECTIONS, () =>
    log.warn("a connection was closed: the server has MAX_CONNECTIONS"),
  );
  const unsent = new UnsentReplies(config.limits);
  unsent.guard(http);
  await http.register(compress, COMPRESSION);
  const arrivals = new Arrivals(config.limits);
  parts.metrics.gauge(
    "knightroute_arriving_bytes",
    "Requests that are arriving or have not been answered.",
    [],
    async () => [{ value: arrivals.bytes }],
  );
  if (services) await serveGraphql(http, new Endpoint(services, errors, arrivals, unsent));
  await guardAgainstOtherSites(http, config);
  if (services) {
    serveDownloads(http, services);
    serveExport(http, services, errors);
    await servePages(http);
  }
  serveHealth(http, parts);
  return { url: await listen(http, config), stop: () => close(http) };
}

async function close(http: FastifyInstance): Promise<void> {
  const closed = http.close();
  // A keep-alive connection whose request was under way is idle once that has been answered.
  const reaper = setInterval(() => http.server.closeIdleConnections(), 20);
  await settlesWithin(CLOSE_MILLISECONDS, closed);
  clearInterval(reaper);
  http.server.closeAllConnections();
  await closed;
}
