import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { MAX_SIDE } from "../knight/board/board.js";
import { Refusal } from "../knight/refusal.js";
import { numeral } from "../knight/words.js";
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
      ? {
          code: error.extensions.code ?? "BAD_USER_INPUT",
          message: withRemedy(shortened(error.message)),
        }
      : publicError(cause, log);
  return { message, locations, path, extensions: { code } };
}

/** Two common refusals by the libraries do not say what would be accepted here. */
function withRemedy(message: string): string {
  if (message.includes("Int cannot represent")) {
    return `${message}. Use a whole number in digits: a side or a coordinate may be ${numeral(MAX_SIDE)} at most.`;
  }
  if (message.includes("Cross-Site Request Forgery")) {
    return `Send the header "content-type: application/json", with a body such as {"query": "{ minMoves(from: [1, 1], to: [8, 8]) }"}. Requests without it are refused, to prevent CSRF.`;
  }
  return message;
}

const MESSAGE_END = 300;

/** graphql-js quotes a bad value whole, though it may be megabytes long. */
function shortened(message: string): string {
  if (message.length <= 2 * MESSAGE_END) return message;
  return `${message.slice(0, MESSAGE_END)}…${message.slice(-MESSAGE_END)}`.toWellFormed();
}
