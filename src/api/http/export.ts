import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { MAX_EXPORTS_AT_ONCE } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import { workToUnpack } from "../../store/bitmap.js";
import type { ItemBatch } from "../../store/transfer/items.js";
import { EXPORT_PATH, MEDIA_TYPE } from "../../transfer/download.js";
import { writeItems, writeLines } from "../../transfer/write-lines.js";
import { createContext, type Services } from "../context.js";
import type { PublicErrors } from "../errors.js";
import { COMPRESSION } from "./compression.js";
import { disconnectSignal } from "./disconnect.js";

/** In squares searched. */
const WORK_PER_ITEM = 150;

/** Serves the caller's own account as a file for `import`. */
export function serveExport(http: FastifyInstance, services: Services, errors: PublicErrors): void {
  const { access, links, threads, eventLoop } = services;
  const running = new Map<string, number>();

  /** Counts a download until the returned function is called. */
  function admit(account: string): () => void {
    const others = running.get(account) ?? 0;
    if (others >= MAX_EXPORTS_AT_ONCE) {
      throw new Refusal(
        "RATE_LIMITED",
        `This account is downloading ${others} exports already: wait for one to end, or stop it.`,
      );
    }
    running.set(account, others + 1);
    return () => {
      const left = (running.get(account) as number) - 1;
      if (left > 0) running.set(account, left);
      else running.delete(account);
    };
  }

  http.route<{ Querystring: { ticket?: unknown } }>({
    // Fastify's own HEAD would write the whole file and throw it away.
    method: ["GET", "HEAD"],
    url: EXPORT_PATH,
    compress: { ...COMPRESSION, customTypes: (type) => type === MEDIA_TYPE },
    handler: async (request, reply) => {
      const { ticket } = request.query;
      const caller = await (ticket
        ? access.identifyByHash(links.keyHashIn(String(ticket)), request, reply)
        : access.identify(request, reply));
      access.requireKey(caller, "An export");
      const context = createContext(services, caller, () => disconnectSignal(request.socket));
      const { account } = context.store;
      const batches = await context.store.walk();
      const write = (batch: ItemBatch): string | Promise<string> =>
        eventLoop.tryTake(workToWrite(batch))
          ? writeItems(batch)
          : threads.run(context, "writeItems", batch, false);

      let content: Readable | undefined;
      if (request.method === "GET") {
        const release = admit(account);
        // The signal is the connection's, so it also ends a reply that waits behind another.
        content = Readable.from(writeLines(batches, { account, write }), {
          objectMode: false,
          signal: context.signal(),
        });
        content.once("close", release);
        // The client only sees its file cut off, so this is for the log.
        content.on("error", (error) => request.socket.destroyed || errors.explain(error));
      }
      const day = new Date().toISOString().slice(0, 10);
      return reply
        .headers({
          "content-type": MEDIA_TYPE,
          "content-disposition": `attachment; filename="knightroute-${account}-${day}.jsonl"`,
          "cache-control": "no-store",
          "x-content-type-options": "nosniff",
        })
        .send(content);
    },
  });
}

function workToWrite({ items }: ItemBatch): number {
  let work = 0;
  for (const item of items) {
    work += WORK_PER_ITEM + ("board" in item ? workToUnpack(item.board) : 0);
    for (const value of Object.values(item))
      if (typeof value === "string") work += value.length / 8;
  }
  return work;
}
