import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { MAX_SIDE } from "../core/boards.js";
import { numeral, Refusal } from "../core/messages.js";
import type { Metrics } from "../runtime/metrics.js";
import { describeOutage, isAccountDeleted, isOutage } from "../store/connection/outage.js";
import { shortened } from "./graphql/failure.js";

export interface PublicError {
  readonly code: string;
  readonly message: string;
}

/** The one way that an error leaves the server. Each is counted, and a fault is logged. */
export class PublicErrors {
  readonly log: Logger;
  readonly #metrics: Metrics;

  constructor(log: Logger, metrics: Metrics) {
    this.log = log;
    this.#metrics = metrics;
  }

  /** What a client may be told of an error. A fault's own message may hold SQL. */
  explain(error: unknown): PublicError {
    if (error instanceof Refusal) return this.count(error);
    if (isAccountDeleted(error)) {
      const message =
        "The account is being deleted: once it is gone, `createKey` can make a new one of that name.";
      return this.count({ code: "CONFLICT", message });
    }
    if (isOutage(error)) {
      this.log.warn({ err: error }, "the database is unavailable");
      return this.count({ code: "UNAVAILABLE", message: describeOutage(error) });
    }
    this.log.error({ err: error }, "a request failed");
    const message = "The server failed to answer this. Its log has the cause.";
    return this.count({ code: "INTERNAL_SERVER_ERROR", message });
  }

  readonly format = (error: GraphQLError): GraphQLFormattedError => {
    let cause: Error = error;
    while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
    // GraphQL's own errors say what is wrong with the request, and hold nothing else.
    const { code, message } =
      cause instanceof GraphQLError
        ? this.count({
            code: String(error.extensions.code ?? "BAD_USER_INPUT"),
            message: withRemedy(shortened(error.message)),
          })
        : this.explain(cause);
    return { message, locations: error.locations, path: error.path, extensions: { code } };
  };

  count({ code, message }: PublicError): PublicError {
    this.#metrics.errors.inc({ code });
    if (WORTH_A_WARNING.has(code)) this.log.warn(`a caller was refused as ${code}`);
    return { code, message };
  }
}

const WORTH_A_WARNING: ReadonlySet<string> = new Set([
  "UNAUTHENTICATED",
  "FORBIDDEN",
  "RATE_LIMITED",
]);

/** Two common refusals by the libraries do not say what would be accepted here. */
function withRemedy(message: string): string {
  if (message.includes("Int cannot represent")) {
    // graphql-js does not always say which field it was, so this has to be true of any.
    const range = `${message}. Use a whole number in digits, from -2,147,483,648 to 2,147,483,647.`;
    const isSide = /at "[^"]*\b(width|height|x|y)"/.test(message);
    return isSide ? `${range} A side or a coordinate may be ${numeral(MAX_SIDE)} at most.` : range;
  }
  if (message.includes("Cross-Site Request Forgery")) {
    return `Another site's page could have sent this request, so it is refused to prevent CSRF. With GET, send the header "apollo-require-preflight: true" or "authorization: Bearer KEY"; in urql, you can set \`preferGetMethod: false\` instead. With POST, send the header "content-type: application/json" and a body such as {"query": "{ minMoves(from: [1, 1], to: [8, 8]) }"}.`;
  }
  return message;
}
