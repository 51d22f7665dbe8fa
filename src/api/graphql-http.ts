import {
  ApolloServer,
  type ApolloServerPlugin,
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
import { fastifyApolloHandler } from "@as-integrations/fastify";
import type { RouteHandlerMethod } from "fastify";
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLFormattedError,
  getOperationAST,
  Kind,
  locatedError,
} from "graphql";
import { type Context, createContext } from "./context.js";
import type { Endpoint } from "./endpoint.js";
import { formatError } from "./errors.js";

/** GraphQL over HTTP, through Apollo Server. */
export async function createHttpHandler(endpoint: Endpoint): Promise<RouteHandlerMethod> {
  const { schema, services, log } = endpoint;
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    documentStore: null,
    formatError: (_, error) =>
      formatError(error instanceof GraphQLError ? error : locatedError(error, undefined), log),
    plugins: [
      prepareDocuments(endpoint),
      // None of these is used, and those that wrap each resolver slow every request.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return fastifyApolloHandler(apollo, { context: async () => createContext(services) });
}

const NO_DOCUMENT: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

const SUBSCRIPTION_OVER_HTTP: GraphQLFormattedError = {
  message:
    "A subscription needs a WebSocket: connect to this same path with the graphql-transport-ws protocol, or poll with `job(id: …, waitSeconds: 30)`.",
  extensions: { code: "BAD_USER_INPUT" },
};

/**
 * Apollo can add validation rules but not replace one, and it parses before any limit could be
 * checked. It skips both steps when a request already has its document, so this gives it ours.
 */
function prepareDocuments({ documents, log }: Endpoint): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async (request) => {
      const { query, operationName } = request.request;
      if (!query) return undefined;
      const prepared = documents.prepare(query);
      Object.assign(request, { document: prepared.errors ? NO_DOCUMENT : prepared.document });
      if (prepared.errors) return refuse(prepared.errors.map((error) => formatError(error, log)));
      const operation = getOperationAST(prepared.document, operationName)?.operation;
      return operation === "subscription" ? refuse([SUBSCRIPTION_OVER_HTTP]) : undefined;
    },
  };
}

function refuse(errors: GraphQLFormattedError[]): GraphQLRequestListener<Context> {
  return {
    responseForOperation: async () => ({
      http: { status: 400, headers: new HeaderMap() },
      body: { kind: "single", singleResult: { errors } },
    }),
  };
}
