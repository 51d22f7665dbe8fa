import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import { LARGE_REQUEST } from "../graphql/large-requests.js";
import type { Arrival, Arrivals } from "../guards/arrivals.js";

export const TRY_AGAIN_LATER = 1013;
/** The most that `ws` reads beyond the message that it delivers. */
const READ_AHEAD = 128 * 1024;

/** A whole message, which counts among the arrivals until its `arrival` is ended. */
export interface Message {
  readonly text: string;
  readonly arrival: Arrival;
}

/** `ws` takes one limit for all its sockets, and has no public way to change that of one. */
export function allowMessagesOf(socket: WebSocket, bytes: number): void {
  (socket as unknown as { _receiver: { _maxPayload: number } })._receiver._maxPayload = bytes;
}

/**
 * Delivers a socket's messages, and counts each from its first byte. `ws` tells only of whole
 * messages, so what it holds is what the connection has read, less the frames that it has told of.
 */
export function receiveMessages(
  socket: WebSocket,
  connection: Socket,
  arrivals: Arrivals,
  caller: () => string,
  deliver: (message: Message) => void,
): void {
  let isCutOff = false;
  function cutOff(reason = "The server is full: try again in a few seconds."): void {
    isCutOff = true;
    socket.close(TRY_AGAIN_LATER, reason);
    // A socket that is closing would go on collecting its message.
    socket.terminate();
    partial.end();
  }
  function fits(arrival: Arrival, bytes: number): boolean {
    try {
      if (!isCutOff) arrival.resize(bytes);
    } catch (refusal) {
      cutOff((refusal as Error).message);
    }
    return !isCutOff;
  }

  const partial = arrivals.open(caller, cutOff);
  let held = 0;
  function hold(bytes: number): void {
    held = bytes;
    // Any connection may hold this much, as it may of HTTP headers.
    fits(partial, held > LARGE_REQUEST ? held : 0);
  }
  function onData(chunk: Buffer): void {
    hold(held + chunk.length);
    // A long message may have begun behind a key that was then refused.
    if (held > LARGE_REQUEST && socket.readyState === socket.CLOSING) cutOff();
  }
  const onControl = (data: Buffer): void => hold(held - frameLength(data));
  connection.on("data", onData);
  socket.on("ping", onControl).on("pong", onControl);
  // After an error, `ws` keeps what it has and throws the rest away.
  socket.once("error", () => connection.off("data", onData));
  socket.once("close", partial.end);
  socket.on("message", (data: Buffer) => {
    // A message in several frames had further headers, which must not add up for ever.
    hold(Math.min(held - frameLength(data), READ_AHEAD));
    const arrival = arrivals.open(caller, cutOff);
    if (fits(arrival, data.length)) deliver({ text: String(data), arrival });
  });
}

/** With the header and the mask of a client's frame: RFC 6455, section 5.2. */
function frameLength({ length }: Buffer): number {
  if (length < 126) return length + 6;
  return length + (length < 65_536 ? 8 : 14);
}
