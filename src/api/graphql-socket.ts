import type { WebsocketHandler } from "@fastify/websocket";
import { type ExecutionArgs, GraphQLError, type GraphQLFormattedError, subscribe } from "graphql";
import { makeHandler } from "graphql-ws/use/@fastify/websocket";
import { createContext } from "./context.js";
import type { Endpoint } from "./endpoint.js";
import { formatError } from "./errors.js";

/** GraphQL over a WebSocket, in the graphql-transport-ws protocol. */
export function createSocketHandler({
  schema,
  documents,
  services,
  log,
}: Endpoint): WebsocketHandler {
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatError(error, log));
  return makeHandler({
    // Keeps a fault's message out of the reason that a socket is closed with.
    isProd: true,
    // Errors are returned, not thrown: a throw would close the socket and its other subscriptions.
    onSubscribe: (_socket, _id, { query, operationName, variables }) => {
      const prepared = documents.prepare(query);
      if (prepared.errors) return prepared.errors;
      const { document } = prepared;
      const contextValue = createContext(services);
      return { schema, document, operationName, variableValues: variables, contextValue };
    },
    subscribe: subscribeSafely,
    onNext: (_socket, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: format(errors) },
    onError: (_socket, _id, _payload, errors) => format(errors),
  });
}

/** graphql-js throws, rather than answers, when directives leave a subscription with no field. */
async function subscribeSafely(args: ExecutionArgs): ReturnType<typeof subscribe> {
  try {
    return await subscribe(args);
  } catch {
    const message = "The subscription selects no field: take `@skip` or `@include` off it.";
    return { errors: [new GraphQLError(message)] };
  }
}
