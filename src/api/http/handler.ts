import { HeaderMap, type HTTPGraphQLResponse } from "@apollo/server";
import type { FastifyRequest, RouteHandlerMethod } from "fastify";
import Negotiator from "negotiator";
import { quote } from "../../core/messages.js";
import { type Context, createContext } from "../context.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { BEARER } from "../guards/access.js";
import { type Exchange, startApollo } from "./apollo.js";
import { isBatch, LargeBody, type Operation, readBatch, readLargeBody } from "./bodies.js";
import { disconnectSignal } from "./disconnect.js";
import { httpError } from "./error-replies.js";
import { EVENT_STREAM, type EventStreams, onlyEvent } from "./event-streams.js";

const JSON_TYPE = "application/json";
const REPLY_TYPES = [
  `${JSON_TYPE}; charset=utf-8`,
  "application/graphql-response+json; charset=utf-8",
];

interface Answer {
  readonly response: HTTPGraphQLResponse;
  readonly exchange: Exchange;
  readonly text: string;
}

/** GraphQL over HTTP, through Apollo Server: one operation, a batch, or a stream of events. */
export async function createHttpHandler(
  endpoint: Endpoint,
  streams: EventStreams,
): Promise<RouteHandlerMethod> {
  const apollo = await startApollo(endpoint);

  async function run(
    { method, url, headers, arrival }: FastifyRequest,
    { body, prepared }: Operation,
    context: Context,
    canStream = false,
  ): Promise<Answer> {
    const exchange: Exchange = { arrival, prepared, canStream };
    const search = method === "POST" ? "" : url.replace(/^[^?]*/, "");
    const response = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, search, headers: headersForApollo(method, headers), body },
      context: async () => Object.assign(context, { exchange }),
    });
    // A body comes in parts only with `@defer` and `@stream`, which the schema does not have.
    return { response, exchange, text: (response.body as { string: string }).string };
  }

  return async (request, reply) => {
    await endpoint.services.eventLoop.gather();
    const { method, caller, socket, headers, body } = request;
    const context = createContext(endpoint.services, caller, () => disconnectSignal(socket));
    // Jobs change, and a reply may be for one key alone.
    if (method === "GET") reply.header("cache-control", "no-store");
    // Apollo's own batches have one status, so an operation that is refused would fail the others.
    if (method === "POST" && isBatch(body)) {
      const operations = await readBatch(body, context, endpoint);
      const answers = await Promise.all(
        operations.map((operation) => run(request, operation, context.next(context.work))),
      );
      reply.type(JSON_TYPE);
      return `[${answers.map(({ text }) => text).join(",")}]`;
    }

    const canStream = headers.accept?.toLowerCase().includes(EVENT_STREAM) ?? false;
    // Some clients offer to take events with every request, and expect JSON where that will do.
    const type = headers.accept
      ? new Negotiator({ headers }).mediaType(REPLY_TYPES)
      : REPLY_TYPES[0];
    if (!type && !canStream) {
      const message = `The header "accept" is ${quote(headers.accept)}, so nothing was run: accept ${JSON_TYPE} or application/graphql-response+json.`;
      throw httpError(406, message);
    }

    const operation =
      body instanceof LargeBody ? await readLargeBody(body, context, endpoint) : { body };
    const { response, exchange, text } = await run(request, operation, context, canStream);
    if (exchange.subscription) return streams.serve(reply, exchange.subscription);
    if (!type && exchange.isWellFormed && response.status !== 405) {
      reply.type(`${EVENT_STREAM}; charset=utf-8`);
      return onlyEvent(text);
    }
    for (const [name, value] of response.headers) reply.header(name, value);
    reply.code(response.status ?? 200).type(type ?? REPLY_TYPES[0]);
    return text;
  };
}

/** What Apollo reads to prevent CSRF. It would check `accept` only after a mutation had run. */
const APOLLO_HEADERS = ["content-type", "apollo-require-preflight", "x-apollo-operation-name"];

function headersForApollo(method: string, headers: FastifyRequest["headers"]): HeaderMap {
  const map = new HeaderMap();
  for (const name of APOLLO_HEADERS) if (headers[name]) map.set(name, String(headers[name]));
  // Browsers ask before they send this type. Saying so spares the CSRF check from parsing it.
  if (map.get("content-type") === JSON_TYPE) {
    map.delete("content-type");
    map.set("apollo-require-preflight", "true");
  }
  // They ask before they send a key too. A Basic password would prove nothing: they add that unasked.
  if (method === "GET" && BEARER.test(headers.authorization ?? ""))
    map.set("apollo-require-preflight", "true");
  return map;
}
