import { Duplex } from "node:stream";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { asBuffer, postBytes } from "./wire.js";

/** As much of `net.Socket` as the pg driver uses, over a message port. */
export class PortSocket extends Duplex {
  readonly #channel = new MessageChannel();
  readonly #attach: (port: MessagePort) => void;

  /** `attach` hands the far end of the channel to the database. */
  constructor(attach: (port: MessagePort) => void) {
    super();
    this.#attach = attach;
  }

  connect(): void {
    const { port1, port2 } = this.#channel;
    port1.on("message", (bytes: Uint8Array) => this.push(asBuffer(bytes)));
    port1.once("close", () => this.destroy());
    this.#attach(port2);
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}

  setKeepAlive(): void {}

  ref(): void {
    this.#channel.port1.ref();
  }

  unref(): void {
    this.#channel.port1.unref();
  }

  override _read(): void {}

  /** The driver corks a statement's messages, so they cross to the thread as one. */
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    postBytes(
      this.#channel.port1,
      writes.map(({ chunk }) => chunk),
    );
    done();
  }

  override _final(done: () => void): void {
    this.#channel.port1.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#channel.port1.close();
    done(error);
  }
}
