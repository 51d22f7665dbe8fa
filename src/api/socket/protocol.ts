import { setMaxListeners } from "node:events";
import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { type ExecutionArgs, type ExecutionResult, execute, parse, subscribe } from "graphql";
import { CloseCode, makeServer, type Server } from "graphql-ws";
import { counted, limitExceeded } from "../../core/messages.js";
import { type Context, createContext } from "../context.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { failure } from "../graphql/failure.js";
import type { ReadRequest } from "../graphql/large-requests.js";
import type { Caller } from "../guards/access.js";
import type { Arrival } from "../guards/arrivals.js";
import { allowMessagesOf, TRY_AGAIN_LATER } from "./arriving-messages.js";

/** What is known of one socket. */
export interface SocketState {
  readonly socket: WebSocket;
  readonly request: FastifyRequest;
  /** Set once the key is accepted. */
  caller?: Caller;
  /** That of the message which the protocol's server was given last. */
  arrival?: Arrival;
  /** A large operation that a thread has read, until the protocol's server takes it up. */
  large?: ReadRequest;
  /** The results that are still being read. graphql-ws loses track of some if a client reuses an id. */
  readonly running: Set<AsyncGenerator>;
}

interface OperationContext extends Context, Pick<SocketState, "running"> {
  readonly stopped: AbortController;
}

const PLACEHOLDER = parse("{ __typename }");
const CLOSE_MILLISECONDS = 1000;

/** Closes a socket, whether or not its client agrees. */
export function dismiss(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSE_MILLISECONDS).unref();
}

/** GraphQL in the graphql-transport-ws protocol, over whatever carries its messages. */
export function createProtocolServer(endpoint: Endpoint): Server<SocketState> {
  const { documents, services, errors } = endpoint;
  const { MAX_SUBSCRIPTIONS_PER_SOCKET: most } = services.limits;

  return makeServer<Record<string, unknown>, SocketState>({
    // False closes the socket with 4403, Forbidden. An object is the payload of `connection_ack`.
    onConnect: async ({ connectionParams: given, extra }) => {
      const { request, socket } = extra;
      const authorization =
        given?.authorization ?? given?.Authorization ?? request.headers.authorization;
      // Before any wait, as `ws` goes straight on to the length of the next message.
      allowMessagesOf(socket, services.limits.MAX_REQUEST_BYTES);
      try {
        extra.caller = await services.access.identifyOn(authorization, request, {
          onEnd: (ended) => socket.once("close", ended),
          cutOff: () => dismiss(socket, CloseCode.Forbidden, "This API key has been revoked."),
        });
        return { account: extra.caller.account, isPublic: services.access.isPublic(extra.caller) };
      } catch (error) {
        const { code } = errors.explain(error);
        if (code === "RATE_LIMITED")
          socket.close(TRY_AGAIN_LATER, "Too many wrong keys have been tried: wait a minute.");
        else if (code !== "UNAUTHENTICATED")
          socket.close(TRY_AGAIN_LATER, "The key cannot be checked just now: try again.");
        return false;
      }
    },
    // Errors are returned, not thrown: a throw would close the socket and its other subscriptions.
    onSubscribe: ({ extra, subscriptions }, _id, payload) => {
      const { caller, arrival, large, running } = extra;
      extra.large = undefined;
      if (Object.keys(subscriptions).length > most) {
        const message = `This socket has ${counted(most, "operation")} open, which is the most: end some first.`;
        return failure(limitExceeded(message)).errors;
      }
      const stopped = new AbortController();
      const context = createContext(services, caller as Caller, () => {
        setMaxListeners(0, stopped.signal);
        return stopped.signal;
      });
      const { operationName, variables } = large ?? payload;
      const source = large?.prepared ?? payload.query;
      const admission = endpoint.admit(context, arrival, source, operationName);
      if (admission.errors && !large?.inVariables) return admission.errors;
      return {
        schema: documents.schema,
        // Bad variables are an operation's result, however early they were found.
        ...(admission.errors
          ? { document: PLACEHOLDER, rootValue: admission }
          : { document: admission.document, operationName }),
        variableValues: variables,
        contextValue: Object.assign(context, { running, stopped }),
      };
    },
    execute: (args) =>
      stoppable(args, once((args.rootValue as ExecutionResult | undefined) ?? execute(args))),
    async subscribe(args) {
      const result = await subscribe(args).catch(failure);
      return Symbol.asyncIterator in result ? stoppable(args, result) : result;
    },
    onNext: (_socket, _id, _payload, { contextValue }, result) =>
      endpoint.present(result, contextValue as Context),
    onError: (_socket, _id, _payload, refusals) => refusals.map(errors.format),
    async onClose({ extra }) {
      await Promise.all([...extra.running].map((results) => results.return(undefined)));
    },
  });
}

async function* once(
  result: ExecutionResult | Promise<ExecutionResult>,
): AsyncGenerator<ExecutionResult> {
  yield result;
}

/**
 * When a client completes an operation or leaves, graphql-ws calls `return` on its results. That is
 * the only word of it, so a query's one result is a stream too, and `return` ends its waits and searches.
 */
function stoppable(
  { contextValue }: ExecutionArgs,
  results: AsyncGenerator<ExecutionResult>,
): AsyncGenerator<ExecutionResult> {
  const { running, stopped } = contextValue as OperationContext;
  const stream: AsyncGenerator<ExecutionResult> = {
    async next() {
      const next = await results.next().catch((error) => {
        running.delete(stream);
        throw error;
      });
      if (next.done) running.delete(stream);
      return running.has(stream) ? next : { done: true, value: undefined };
    },
    return(value) {
      running.delete(stream);
      stopped.abort();
      return results.return(value);
    },
    throw: (error) => results.throw(error),
    [Symbol.asyncIterator]() {
      return this;
    },
  } as AsyncGenerator<ExecutionResult>;
  running.add(stream);
  return stream;
}
