import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { Refusal } from "../knight/refusal.js";
import { isOutage } from "../store/outage.js";

export interface PublicError {
  readonly code: string;
  readonly message: string;
}

/** What a client may be told of an error. A fault's own message may hold SQL, so it is only logged. */
export function publicError(error: unknown, log: Logger): PublicError {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  if (isOutage(error)) {
    log.warn({ err: error }, "the database is unreachable");
    return {
      code: "UNAVAILABLE",
      message: "The database cannot be reached just now: try again in a few seconds.",
    };
  }
  log.error({ err: error }, "a request failed");
  return {
    code: "INTERNAL_SERVER_ERROR",
    message: "The server failed to answer this. Its log has the cause.",
  };
}

/** The one way that an error leaves through GraphQL, over HTTP or a WebSocket. */
export function formatError(error: GraphQLError, log: Logger): GraphQLFormattedError {
  let cause: Error = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  const { locations, path } = error;
  // GraphQL's own errors say what is wrong with the request, and hold nothing else.
  const { code, message } =
    cause instanceof GraphQLError
      ? { code: error.extensions.code ?? "BAD_USER_INPUT", message: error.message }
      : publicError(cause, log);
  return { message, locations, path, extensions: { code } };
}
