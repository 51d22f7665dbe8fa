import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequest,
  type GraphQLRequestListener,
  HeaderMap,
} from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  type GraphQLFormattedError,
  Kind,
  locatedError,
} from "graphql";
import { badInput } from "../../core/messages.js";
import type { Context } from "../context.js";
import type { Prepared } from "../graphql/documents.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { UNKNOWN_HASH } from "../graphql/persisted-queries.js";
import type { Arrival } from "../guards/arrivals.js";
import { PREPARED } from "./bodies.js";

/** What the HTTP handler and the plugin tell each other about one operation. */
export interface Exchange {
  readonly arrival: Arrival | undefined;
  /** The document, if it has been read already. */
  readonly prepared: Prepared | undefined;
  /** Whether a subscription could be answered with a stream of events. */
  readonly canStream: boolean;
  /** Set once the HTTP request has proved to hold an operation. */
  isWellFormed?: boolean;
  /** A subscription that was admitted. Apollo cannot run one, so the handler does. */
  subscription?: ExecutionArgs;
}

export interface HttpContext extends Context {
  readonly exchange: Exchange;
}

export async function startApollo(endpoint: Endpoint): Promise<ApolloServer<HttpContext>> {
  const { schema, errors } = endpoint;
  const apollo = new ApolloServer<HttpContext>({
    schema,
    logger: errors.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Apollo would look a hash up only after the plugin, which needs the document.
    persistedQueries: false,
    documentStore: null,
    formatError: (_, error) =>
      errors.format(error instanceof GraphQLError ? error : locatedError(error, undefined)),
    plugins: [
      admitOperations(endpoint),
      // None of these is used, and those that wrap each resolver slow every request.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

const NO_DOCUMENT: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

const NEEDS_A_STREAM = locatedError(
  badInput(
    'A subscription needs a WebSocket or a stream of events: connect to this same path with the graphql-transport-ws protocol, send it outside a batch with the header "accept: text/event-stream", or poll with `job(id: …, waitSeconds: 30)`.',
  ),
  undefined,
);

/**
 * Apollo can add validation rules but not replace one, and it parses before any limit could be
 * checked. It skips both steps when a request already has its document, so this gives it ours.
 */
function admitOperations(endpoint: Endpoint): ApolloServerPlugin<HttpContext> {
  return {
    requestDidStart: async (state) => {
      const { request, contextValue } = state;
      const { caller, exchange } = contextValue;
      const source = exchange.prepared ?? sourceOf(request, contextValue, endpoint);
      request.extensions = undefined;
      if (!source) return undefined;
      request.query ||= PREPARED;
      exchange.isWellFormed = true;
      const { operationName, variables: variableValues } = request;
      const admission = endpoint.admit(caller, exchange.arrival, source, operationName);
      const { errors } = admission;
      // Apollo would refuse a subscription by GET, though it is not asked to run it.
      const isForApollo = !errors && admission.type !== "subscription";
      Object.assign(state, { document: isForApollo ? admission.document : NO_DOCUMENT });
      if (isForApollo) return FILL_IN;
      if (errors) return refuse(errors.map((error) => endpoint.errors.format(error)));
      if (!exchange.canStream) return refuse([endpoint.errors.format(NEEDS_A_STREAM)]);
      const { schema } = endpoint;
      const { document } = admission;
      exchange.subscription = { schema, document, operationName, variableValues, contextValue };
      return answer(200, []);
    },
  };
}

function sourceOf(
  { query, extensions }: GraphQLRequest,
  context: Context,
  { persisted }: Endpoint,
): string | Prepared | undefined {
  if (!extensions?.persistedQuery) return query;
  try {
    return persisted.resolve(context, extensions.persistedQuery, query);
  } catch (error) {
    return { errors: [locatedError(error, undefined)] };
  }
}

const FILL_IN: GraphQLRequestListener<HttpContext> = {
  async willSendResponse({ contextValue, response: { body } }) {
    if (body.kind === "single") contextValue.large.fillIn(body.singleResult.data);
  },
};

/** An unknown hash is a usual step of its protocol, and clients expect 200 for it. */
const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  [UNKNOWN_HASH]: 200,
};

function refuse(errors: GraphQLFormattedError[]): GraphQLRequestListener<HttpContext> {
  return answer(STATUS_BY_CODE[String(errors[0].extensions?.code)] ?? 400, errors);
}

/** Answers in place of running the operation. */
function answer(
  status: number,
  errors: GraphQLFormattedError[],
): GraphQLRequestListener<HttpContext> {
  const headers = new HeaderMap(status === 401 ? [["www-authenticate", "Bearer"]] : []);
  return {
    responseForOperation: async () => ({
      http: { status, headers },
      body: { kind: "single", singleResult: { errors } },
    }),
  };
}
