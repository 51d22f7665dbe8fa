import cors from "@fastify/cors";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../../config/config.js";
import { isLoopback } from "../../config/loopback.js";
import { quote, Refusal } from "../../core/messages.js";

/**
 * Keeps other sites' pages out, unless they are listed. Browsers and Apollo's CSRF check already
 * stop their plain HTTP requests. That leaves WebSockets, which any page may open, and a name that
 * an attacker points at 127.0.0.1, which makes the server part of the attacker's own site.
 */
export async function guardAgainstOtherSites(http: FastifyInstance, config: Config): Promise<void> {
  const { corsOrigins } = config;
  const anyOrigin = corsOrigins.includes("*");
  const isLocal = isLoopback(config.host);
  const listedNames = corsOrigins
    .filter((origin) => origin !== "*")
    .map((origin) => new URL(origin).hostname);

  function objection({ headers, hostname, host }: FastifyRequest): string | undefined {
    // The header itself: a page could set X-Forwarded-Host.
    const name = headers["x-forwarded-host"] ? headers.host?.replace(/:\d+$/, "") : hostname;
    if (isLocal && name && !isLoopback(name) && !listedNames.includes(name.toLowerCase())) {
      return `This server is local, and was addressed as ${quote(name)}: use localhost, or add that site to CORS_ORIGINS.`;
    }
    const { origin, upgrade } = headers;
    if (!upgrade || !origin || anyOrigin || corsOrigins.includes(origin)) return undefined;
    if (isOwnPage(origin, host, headers["x-forwarded-port"])) return undefined;
    return `Pages of ${quote(origin)} may not use this server: add that origin to CORS_ORIGINS.`;
  }

  http.addHook("onRequest", (request, _reply, next) => {
    const message = objection(request);
    next(message ? new Refusal("FORBIDDEN", message) : undefined);
  });
  if (corsOrigins.length > 0) {
    await http.register(cors, { origin: anyOrigin ? "*" : [...corsOrigins], maxAge: 600 });
  }
}

/**
 * A proxy may drop the port from `Host`, as nginx's `$host` does. The name alone then decides, unless
 * the proxy gives the port apart. That header needs no trust: it can only turn more pages away.
 */
function isOwnPage(origin: string, host: string, forwardedPort: unknown): boolean {
  const site = origin.replace(/^https?:\/\//, "");
  if (site === host) return true;
  const [, name, port] = /^(.+):(\d+)$/.exec(site) ?? [];
  return name === host && port === (forwardedPort ?? port);
}
