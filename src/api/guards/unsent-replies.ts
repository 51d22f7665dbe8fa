import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import type { Limits } from "../../config/limits.js";

/** About what a download's stream holds while its client is not reading. */
const BYTES_PER_STREAM = 2 ** 20;
/** A reply this short goes into the system's own buffer. */
export const NEGLIGIBLE_BYTES = 1024;

/** Bounds the memory that replies take while they wait for their clients to read them. */
export class UnsentReplies {
  readonly #limits: Limits;
  /** The connection that has been behind for longest comes first. */
  readonly #bytes = new Map<Socket, number>();
  #total = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /**
   * Counts a reply until the returned function is called. Past a limit, a connection is cut off
   * without a word, which would only queue up behind what it is not reading.
   */
  hold(socket: Socket, bytes: number): () => void {
    const { MAX_UNSENT_BYTES, MAX_TOTAL_UNSENT_BYTES } = this.#limits;
    const earlier = this.#bytes.get(socket) ?? 0;
    if (earlier > MAX_UNSENT_BYTES) this.#cutOff(socket);
    if (socket.destroyed) return () => {};
    this.#bytes.set(socket, earlier + bytes);
    this.#total += bytes;
    for (const slowest of this.#bytes.keys()) {
      if (this.#total <= MAX_TOTAL_UNSENT_BYTES) break;
      if (slowest !== socket) this.#cutOff(slowest);
    }
    return () => this.#release(socket, bytes);
  }

  /** Holds each HTTP reply, and cuts off a client that reads none of one for too long. */
  guard(http: FastifyInstance): void {
    http.addHook("onSend", ({ socket }, { raw: response }, payload, next) => {
      const bytes = payload == null ? 0 : ((payload as string).length ?? BYTES_PER_STREAM);
      if (bytes > NEGLIGIBLE_BYTES) {
        response.once("close", this.hold(socket, bytes));
        this.cutOffIfStalled(socket, response);
      }
      next();
    });
  }

  /** Any progress starts the time again. With nothing to send, the wait is the server's own. */
  cutOffIfStalled(socket: Socket, response: ServerResponse): void {
    const patience = this.#limits.MAX_UNSENT_SECONDS * 1000;
    response.setTimeout(patience, () => socket.writableLength > 0 && this.#cutOff(socket));
  }

  #release(socket: Socket, bytes: number): void {
    const held = this.#bytes.get(socket);
    if (held === undefined) return;
    // A closed connection's other replies may never be told of it.
    const freed = socket.destroyed ? held : bytes;
    this.#total -= freed;
    if (held > freed) this.#bytes.set(socket, held - freed);
    else this.#bytes.delete(socket);
  }

  #cutOff(socket: Socket): void {
    socket.destroy();
    this.#release(socket, 0);
  }
}
