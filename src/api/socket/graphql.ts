import { setMaxListeners } from "node:events";
import {
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  type GraphQLError,
  type GraphQLFormattedError,
  locatedError,
  parse,
  subscribe,
} from "graphql";
import { makeServer, type Server } from "graphql-ws";
import { counted, limitExceeded } from "../../core/messages.js";
import { type Context, createContext } from "../context.js";
import type { Endpoint } from "../graphql/endpoint.js";
import type { ReadRequest } from "../graphql/large-requests.js";
import type { Caller, CallerRequest } from "../guards/access.js";
import type { Arrival } from "../guards/arrivals.js";
import { TRY_AGAIN_LATER } from "./arriving-messages.js";

/** What is known of one socket. */
export interface SocketState {
  readonly request: CallerRequest & { readonly headers: { readonly authorization?: string } };
  /** Set once the key is accepted. */
  caller?: Caller;
  /** That of the message which the protocol's server was given last. */
  arrival?: Arrival;
  /** A large operation that a thread has read, until the protocol's server takes it up. */
  large?: ReadRequest;
  /** The results that are still being read. graphql-ws loses track of some if a client reuses an id. */
  readonly running: Set<AsyncGenerator>;
  onAccepted(): void;
  close(code: number, reason: string): void;
}

interface OperationContext extends Context, Pick<SocketState, "running"> {
  readonly stop: () => void;
}

const PLACEHOLDER = parse("{ __typename }");

/** GraphQL in the graphql-transport-ws protocol, over whatever carries its messages. */
export function createProtocolServer(endpoint: Endpoint): Server<SocketState> {
  const { schema, services } = endpoint;
  const { MAX_SUBSCRIPTIONS_PER_SOCKET: most } = services.limits;
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => endpoint.errors.format(error));

  return makeServer<Record<string, unknown>, SocketState>({
    // False closes the socket with 4403, Forbidden. An object is the payload of `connection_ack`.
    onConnect: ({ connectionParams: given, extra }) => {
      const { request } = extra;
      const authorization =
        given?.authorization ?? given?.Authorization ?? request.headers.authorization;
      try {
        extra.caller = services.access.identify(authorization, request);
        extra.onAccepted();
        return { account: extra.caller.account, isPublic: services.access.isPublic(extra.caller) };
      } catch (error) {
        const { code } = endpoint.errors.explain(error);
        if (code === "RATE_LIMITED") extra.close(TRY_AGAIN_LATER, "Too many wrong keys.");
        return false;
      }
    },
    // Errors are returned, not thrown: a throw would close the socket and its other subscriptions.
    onSubscribe: ({ extra, subscriptions }, _id, payload) => {
      const { large } = extra;
      extra.large = undefined;
      if (Object.keys(subscriptions).length > most) {
        const message = `This socket has ${counted(most, "operation")} open, which is the most: end some first.`;
        return [locatedError(limitExceeded(message), undefined)];
      }
      const caller = extra.caller as Caller;
      const { operationName, variables } = large ?? payload;
      const admission = endpoint.admit(
        caller,
        extra.arrival,
        large?.prepared ?? payload.query,
        operationName,
      );
      if (admission.errors && !large?.inVariables) return admission.errors;
      let stopped: AbortController | undefined;
      const controller = (): AbortController => {
        stopped ??= new AbortController();
        setMaxListeners(0, stopped.signal);
        return stopped;
      };
      const context = createContext(services, caller, () => controller().signal);
      const contextValue = Object.assign(context, {
        running: extra.running,
        stop: () => controller().abort(),
      });
      return {
        schema,
        // Bad variables are an operation's result, however early they were found.
        ...(admission.errors
          ? { document: PLACEHOLDER, rootValue: admission }
          : { document: admission.document, operationName }),
        variableValues: variables,
        contextValue,
      };
    },
    execute: (args) =>
      stoppable(args, once((args.rootValue as ExecutionResult | undefined) ?? execute(args))),
    async subscribe(args) {
      const result = await subscribe(args).catch((error) => ({
        errors: [locatedError(error, undefined)],
      }));
      return Symbol.asyncIterator in result ? stoppable(args, result) : result;
    },
    onNext: (_socket, _id, _payload, { contextValue }, { data, errors }) => {
      (contextValue as Context).large.fillIn(data);
      return errors && { data, errors: format(errors) };
    },
    onError: (_socket, _id, _payload, errors) => format(errors),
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
  const { running, stop } = contextValue as OperationContext;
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
      stop();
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
