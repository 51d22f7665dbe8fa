import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { packagePath } from "../paths.js";

/** Nothing comes from another host, nothing inline runs, and no other site may frame a page. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Serves the page and its files. They hold no data, so they need no key. */
export async function servePages(http: FastifyInstance): Promise<void> {
  await http.register(fastifyStatic, {
    root: packagePath("dist/web"),
    prefix: "/assets/",
    index: false,
    preCompressed: true,
  });
  http.get("/", (_request, reply) =>
    reply.header("content-security-policy", POLICY).sendFile("index.html"),
  );
}
