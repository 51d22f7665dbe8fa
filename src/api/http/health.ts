import type { FastifyInstance } from "fastify";
import type { Metrics } from "../../runtime/metrics.js";
import type { Store } from "../../store/store.js";
import type { Access } from "../guards/access.js";

export interface HealthParts {
  readonly store: Store;
  readonly access: Access;
  readonly metrics: Metrics;
}

/** Serves the routes for operators: health, readiness and metrics. */
export function serveHealth(http: FastifyInstance, { store, access, metrics }: HealthParts): void {
  http.addHook("onResponse", (request, reply, next) => {
    const labels = { route: request.routeOptions.url ?? "unknown", status: reply.statusCode };
    metrics.requestSeconds.observe(labels, reply.elapsedTime / 1000);
    next();
  });
  http.get("/healthz", () => ({ status: "ok" }));
  http.get("/readyz", async () => {
    await store.checkWritable();
    return { status: "ready" };
  });
  http.get("/metrics", async (request, reply) => {
    access.requireOperatorOrMain(await access.identify(request, reply), "/metrics");
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
}
