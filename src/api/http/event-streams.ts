// The "distinct connections" mode of the graphql-sse protocol: one response for each operation.
// That library's handler queues events without limit for a client that does not read them.
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply } from "fastify";
import { type ExecutionArgs, type ExecutionResult, subscribe } from "graphql";
import { limitExceeded, Refusal } from "../../core/messages.js";
import type { Context } from "../context.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { failure } from "../graphql/failure.js";

export const EVENT_STREAM = "text/event-stream";

const HEADERS = {
  "content-type": `${EVENT_STREAM}; charset=utf-8`,
  "cache-control": "no-store",
  // Or nginx would hold events back until it had a buffer full.
  "x-accel-buffering": "no",
};
const COMMENT = ":\n\n";
const COMPLETE = "event: complete\ndata:\n\n";
const KEEP_ALIVE_MILLISECONDS = 12_000;

const nextEvent = (json: string): string => `event: next\ndata: ${json.trimEnd()}\n\n`;

/** The whole stream of an operation that has one result. */
export const onlyEvent = (json: string): string => nextEvent(json) + COMPLETE;

/** Runs subscriptions, and sends their results as server-sent events. */
export class EventStreams {
  readonly #endpoint: Endpoint;
  readonly #open = new Set<Socket>();
  #isStopped = false;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  async serve(reply: FastifyReply, args: ExecutionArgs): Promise<void> {
    const { socket } = reply.request;
    if (this.#isStopped) throw new Refusal("UNAVAILABLE", "The server is stopping: try again.");
    if (this.#open.has(socket))
      throw limitExceeded("This connection already carries a subscription: open another.");
    this.#open.add(socket);
    const response = reply.hijack().raw;
    try {
      // The headers wait for the subscription, so a client that has them misses no later event.
      const results = await subscribe(args).catch(failure);
      response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
      await this.#stream(results, args.contextValue as Context, socket, response);
    } finally {
      this.#open.delete(socket);
    }
  }

  /** A stream that breaks off with no `complete` tells its client to reconnect. */
  stop(): void {
    this.#isStopped = true;
    for (const socket of this.#open) socket.destroySoon();
  }

  async #stream(
    results: ExecutionResult | AsyncGenerator<ExecutionResult>,
    context: Context,
    socket: Socket,
    response: ServerResponse,
  ): Promise<void> {
    const eventOf = (result: ExecutionResult): string =>
      nextEvent(JSON.stringify(this.#endpoint.present(result, context)));
    if (!(Symbol.asyncIterator in results)) return void response.end(eventOf(results) + COMPLETE);

    const left = context.signal();
    let onSent = (): void => {};
    const unsubscribe = (): void => {
      onSent();
      void results.return(undefined);
    };
    if (left.aborted) return unsubscribe();
    left.addEventListener("abort", unsubscribe);
    this.#endpoint.unsent.cutOffIfStalled(socket, response);
    // Comments keep proxies from closing a quiet stream, and find out a client that has vanished.
    response.write(COMMENT);
    const keepAlive = setInterval(
      () => response.writableLength === 0 && response.write(COMMENT),
      KEEP_ALIVE_MILLISECONDS,
    );
    try {
      // One event at a time, so that those behind it wait in their queue, which has a limit.
      for await (const result of results) {
        if (left.aborted) break;
        const event = eventOf(result);
        const release = this.#endpoint.unsent.hold(socket, event.length);
        await new Promise<void>((resolve) => {
          onSent = resolve;
          response.write(event, () => resolve());
        });
        release();
      }
    } catch (error) {
      response.write(eventOf(failure(error)));
    }
    clearInterval(keepAlive);
    left.removeEventListener("abort", unsubscribe);
    response.end(COMPLETE);
  }
}
