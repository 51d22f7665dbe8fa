// One HTTP request. `fetch` would do, but it compiles its parser first, which takes four times as long
// as Node's own start-up.
import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";

const LONGEST_SILENCE_MILLISECONDS = 300_000;

/** A GET, or a POST if there is a `body`. It follows no redirect. */
export function send(
  url: string,
  given: OutgoingHttpHeaders,
  body?: string,
): Promise<IncomingMessage> {
  const { request } = url.startsWith("https:")
    ? process.getBuiltinModule("node:https")
    : process.getBuiltinModule("node:http");
  const method = body === undefined ? "GET" : "POST";
  const headers = { ...given, "accept-encoding": "gzip", "user-agent": "knightroute" };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, timeout: LONGEST_SILENCE_MILLISECONDS }, resolve);
    sent.on("timeout", () => sent.destroy(new Error("it fell silent")));
    sent.on("error", reject).end(body);
  });
}

/** A reply's text, as it arrives. A fault on the way is thrown to its reader. */
export function textOf(reply: IncomingMessage): Readable {
  const isPacked = reply.headers["content-encoding"] === "gzip";
  return (isPacked ? pipeline(reply, createGunzip(), () => {}) : reply).setEncoding("utf8");
}
