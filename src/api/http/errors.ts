import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { Limits } from "../../config/limits.js";
import { numeral, quote, Refusal, type RefusalCode } from "../../core/messages.js";
import type { PublicError, PublicErrors } from "../errors.js";

const STATUS_BY_CODE: Readonly<Record<RefusalCode, number>> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

function sendError(
  reply: FastifyReply,
  status: number,
  { code, message }: PublicError,
): FastifyReply {
  if (status === 401) reply.header("www-authenticate", "Bearer");
  return reply.code(status).send({ errors: [{ message, extensions: { code } }] });
}

export type ErrorHandler = (
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
) => FastifyReply;

/** Gives errors that arise outside GraphQL the same shape as GraphQL's. */
export function httpErrorHandler(limits: Limits, errors: PublicErrors): ErrorHandler {
  return (error, request, reply) => {
    // The client left while its reply was being sent, which is no fault of the server's.
    if (error.code === "ERR_STREAM_PREMATURE_CLOSE" && request.socket.destroyed)
      return reply.send();
    // Fastify gives a status to any error that ends the reading of a body.
    const status = error instanceof Refusal ? undefined : error.statusCode;
    if (status === 413) {
      const message = `The request is too large: send ${numeral(limits.MAX_REQUEST_BYTES)} bytes at most.`;
      return sendError(reply, status, errors.count({ code: "LIMIT_EXCEEDED", message }));
    }
    if (status && status < 500) {
      const remedy = `send application/json to /graphql, such as {"query": "{ limits { name } }"}`;
      const message = status === 406 ? error.message : `${error.message}: ${remedy}.`;
      return sendError(reply, status, errors.count({ code: "BAD_REQUEST", message }));
    }
    const answer = errors.explain(error);
    return sendError(reply, STATUS_BY_CODE[answer.code as RefusalCode] ?? 500, answer);
  };
}

export function notFound({ method, url }: FastifyRequest): never {
  throw new Refusal(
    "NOT_FOUND",
    `Nothing answers ${method} ${quote(url)}: the API is at /graphql.`,
  );
}
