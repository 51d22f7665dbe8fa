import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import type { Logger } from "pino";
import type { RefusalCode } from "../knight/refusal.js";
import { numeral, quote } from "../knight/words.js";
import type { Limits } from "../limits.js";
import { type PublicError, publicError } from "./errors.js";

const STATUS_BY_CODE: Readonly<Record<RefusalCode, number>> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

export function sendError(
  reply: FastifyReply,
  status: number,
  { code, message }: PublicError,
): FastifyReply {
  if (status === 401) reply.header("www-authenticate", "Bearer");
  return reply.code(status).send({ errors: [{ message, extensions: { code } }] });
}

/** Gives errors that arise outside GraphQL the same shape as GraphQL's. */
export function answerHttpErrors(http: FastifyInstance, limits: Limits, log: Logger): void {
  http.setNotFoundHandler(({ method, url }, reply) =>
    sendError(reply, 404, {
      code: "NOT_FOUND",
      message: `Nothing answers ${method} ${quote(url)}: the API is at /graphql.`,
    }),
  );
  http.setErrorHandler<FastifyError>((error, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status === 413) {
      const message = `The request is too large: send ${numeral(limits.MAX_REQUEST_BYTES)} bytes at most.`;
      return sendError(reply, status, { code: "LIMIT_EXCEEDED", message });
    }
    if (status < 500) {
      const message = `${error.message}: send application/json, such as {"query": "{ limits { name } }"}.`;
      return sendError(reply, status, { code: "BAD_REQUEST", message });
    }
    const answer = publicError(error, log);
    return sendError(reply, STATUS_BY_CODE[answer.code as RefusalCode] ?? 500, answer);
  });
}
