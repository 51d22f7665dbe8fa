/**
 * The parts of PostgreSQL's wire protocol that the multiplexer reads. A message is a type byte, a
 * 32-bit length that counts itself, and a body; only the start-up message has no type byte.
 * https://www.postgresql.org/docs/current/protocol-message-formats.html
 */
import type { MessagePort } from "node:worker_threads";

export const HEADER_BYTES = 5;

const code = (letter: string): number => letter.charCodeAt(0);

export const Request = {
  bind: code("B"),
  close: code("C"),
  describe: code("D"),
  execute: code("E"),
  parse: code("P"),
  query: code("Q"),
  sync: code("S"),
  terminate: code("X"),
} as const;

export const Reply = {
  bindComplete: code("2"),
  closeComplete: code("3"),
  commandComplete: code("C"),
  emptyQuery: code("I"),
  error: code("E"),
  notification: code("A"),
  parameterStatus: code("S"),
  parseComplete: code("1"),
  portalSuspended: code("s"),
  ready: code("Z"),
} as const;

/** In Describe and Close: the target is a prepared statement rather than a portal. */
export const STATEMENT_TARGET = code("S");
/** In ReadyForQuery: no transaction is open. */
export const IDLE = code("I");

export function buildMessage(type: number, ...body: Uint8Array[]): Buffer {
  const message = Buffer.concat([Buffer.alloc(HEADER_BYTES, type), ...body]);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** Splits bytes that hold whole messages, as the driver's writes and PGlite's replies do. */
export function splitMessages(bytes: Buffer): Buffer[] {
  const messages: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readUInt32BE(start + 1);
    messages.push(bytes.subarray(start, end));
    start = end;
  }
  return messages;
}

/** The offset just past the zero byte that ends the string at `start`. */
export function skipString(message: Buffer, start: number): number {
  return message.indexOf(0, start) + 1;
}

export function readString(message: Buffer, start: number): string {
  return message.toString("utf8", start, message.indexOf(0, start));
}

export function encodeString(text: string): Buffer {
  return Buffer.from(`${text}\0`);
}

/** The `-c search_path=…` among a start-up message's options, if there is one. */
export function requestedSearchPath(startup: Buffer): string | undefined {
  const fields = startup.toString("utf8", 8).split("\0");
  const options = fields.find((_, index) => index % 2 === 1 && fields[index - 1] === "options");
  const settings = [...(options ?? "").matchAll(/search_path=((?:\\.|\S)+)/g)];
  return settings.at(-1)?.[1]?.replace(/\\(.)/g, "$1");
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Sends the parts as one message. Posting a pooled Buffer would copy its whole pool. */
export function postBytes(port: MessagePort, parts: Uint8Array[]): void {
  const bytes = new Uint8Array(parts.length === 1 ? parts[0] : Buffer.concat(parts));
  port.postMessage(bytes, [bytes.buffer]);
}
