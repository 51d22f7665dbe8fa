import type { WebSocket, WebsocketHandler } from "@fastify/websocket";
import { CloseCode } from "graphql-ws";
import { Refusal } from "../../core/messages.js";
import { createContext } from "../context.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { LARGE_REQUEST, readLargeRequest } from "../graphql/large-requests.js";
import { anonymous, nameOf } from "../guards/access.js";
import { NEGLIGIBLE_BYTES } from "../guards/unsent-replies.js";
import { disconnectSignal } from "../http/disconnect.js";
import { type Message, receiveMessages } from "./arriving-messages.js";
import { createProtocolServer, type SocketState } from "./protocol.js";

const PING_MILLISECONDS = 12_000;
const MESSAGE_TOO_BIG = 1009;
/** A message that is no operation is read on the event loop. */
const LONGEST_OTHER_MESSAGE = 256 * 1024;

/** Carries the protocol's messages over a WebSocket. */
export function createSocketHandler(endpoint: Endpoint): WebsocketHandler {
  const { services, arrivals, unsent } = endpoint;
  const server = createProtocolServer(endpoint);

  return (socket, request) => {
    const connection = request.socket;
    const state: SocketState = { socket, request, running: new Set() };
    const caller = (): string => nameOf(state.caller ?? anonymous(request));

    function fail(error: unknown): void {
      // A refusal here means that the client has left, or has too much waiting for a thread.
      if (!(error instanceof Refusal)) endpoint.errors.explain(error);
      socket.close(CloseCode.InternalServerError, "Internal server error");
    }

    function send(text: string): Promise<void> {
      if (socket.readyState !== socket.OPEN) return Promise.resolve();
      const release = unsent.hold(connection, text.length);
      // A result and its `complete` leave in one write, which costs more than the query did.
      connection.cork();
      process.nextTick(() => connection.uncork());
      return new Promise<void>((resolve) => {
        socket.send(text, () => {
          release();
          resolve();
        });
        // An operation waits for a long message to leave, and for a client that is behind.
        if (connection.writableLength <= NEGLIGIBLE_BYTES) resolve();
      });
    }

    let drained: Promise<void> = Promise.resolve();
    function listen(handle: (message: string) => Promise<void>): void {
      /** Settles when the message's operation has ended. */
      function dispatch({ text, arrival }: Message): Promise<void> {
        state.arrival = arrival;
        return handle(text).catch(fail).then(arrival.end);
      }
      async function dispatchLarge({ text, arrival }: Message): Promise<void> {
        const client =
          state.caller && createContext(services, state.caller, () => disconnectSignal(connection));
        const large =
          client && (await readLargeRequest(services, client, { text, isMessage: true }));
        if (!large && text.length <= LONGEST_OTHER_MESSAGE) return void dispatch({ text, arrival });
        if (!large) {
          arrival.end();
          return socket.close(MESSAGE_TOO_BIG, "Only a valid subscribe message may be this long.");
        }
        state.large = large;
        const standIn = { id: large.id, type: "subscribe", payload: { query: "" } };
        void dispatch({ text: JSON.stringify(standIn), arrival });
      }
      // Messages keep their order, so the socket is not read while a thread has one of them,
      // or while its key is checked.
      const backlog: Message[] = [];
      async function drain(): Promise<void> {
        socket.pause();
        for (; backlog.length > 0; backlog.shift()) {
          const [message] = backlog;
          try {
            if (message.text.length > LARGE_REQUEST) await dispatchLarge(message);
            else if (state.caller) void dispatch(message);
            else await dispatch(message);
          } catch (error) {
            message.arrival.end();
            fail(error);
          }
        }
        socket.resume();
      }
      receiveMessages(socket, connection, arrivals, caller, (message) => {
        const isQuick = state.caller && message.text.length <= LARGE_REQUEST;
        if (isQuick && backlog.length === 0) void dispatch(message);
        else if (backlog.push(message) === 1) drained = drain();
      });
    }

    const closed = server.opened(
      { protocol: socket.protocol, send, close: socket.close.bind(socket), onMessage: listen },
      state,
    );
    const stopPinging = keepAlive(socket);
    socket.once("close", (code, reason) => {
      stopPinging();
      // What arrived before the end still runs.
      drained.then(() => closed(code, String(reason))).catch(fail);
    });
  };
}

/** Cuts off a peer that answers no ping: it has vanished, or has stopped reading. */
function keepAlive(socket: WebSocket): () => void {
  let hasAnswered = true;
  socket.on("pong", () => {
    hasAnswered = true;
  });
  const timer = setInterval(() => {
    if (!hasAnswered && !socket.isPaused) return socket.terminate();
    // While this side is not reading, an answer cannot be heard.
    hasAnswered = socket.isPaused;
    socket.ping();
  }, PING_MILLISECONDS);
  return () => clearInterval(timer);
}
