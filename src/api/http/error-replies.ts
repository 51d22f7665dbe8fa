import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { numeral, quote, Refusal, type RefusalCode } from "../../core/messages.js";
import type { PublicError, PublicErrors } from "../errors.js";
import { UNKNOWN_HASH } from "../graphql/persisted-queries.js";

export const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  QUOTA_EXCEEDED: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  // An unknown hash is a usual step of its protocol, and clients expect 200 for it.
  [UNKNOWN_HASH]: 200,
} satisfies Record<RefusalCode | typeof UNKNOWN_HASH, number>;

/** A fault in the HTTP request itself, which reaches its client as `BAD_REQUEST`. */
export function httpError(statusCode: number, message: string): Error {
  return Object.assign(new Error(message), { statusCode });
}

/** Gives errors that arise outside GraphQL the same shape as GraphQL's. */
export function httpErrorHandler(
  bodyLimit: number,
  errors: PublicErrors,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => FastifyReply {
  function explain(error: FastifyError): readonly [status: number, PublicError] {
    // Fastify gives a status to any error that ends the reading of a body.
    const status = error instanceof Refusal ? undefined : error.statusCode;
    if (status === 413) {
      const message = `The request is too large: send ${numeral(bodyLimit)} bytes at most.`;
      return [status, errors.count({ code: "LIMIT_EXCEEDED", message })];
    }
    if (status && status < 500) {
      const remedy = `send application/json to /graphql, such as {"query": "{ limits { name } }"}`;
      const message = status === 406 ? error.message : `${error.message}: ${remedy}.`;
      return [status, errors.count({ code: "BAD_REQUEST", message })];
    }
    const answer = errors.explain(error);
    return [STATUS_BY_CODE[answer.code] ?? 500, answer];
  }

  return (error, request, reply) => {
    // The client left while its reply was being sent, which is no fault of the server's.
    if (error.code === "ERR_STREAM_PREMATURE_CLOSE" && request.socket.destroyed)
      return reply.send();
    const [status, { code, message }] = explain(error);
    if (status === 401) reply.header("www-authenticate", "Bearer");
    return reply.code(status).send({ errors: [{ message, extensions: { code } }] });
  };
}

export function notFound({ method, url }: FastifyRequest): never {
  throw new Refusal(
    "NOT_FOUND",
    `Nothing answers ${method} ${quote(url)}: the API is at /graphql.`,
  );
}
