import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  HeaderMap,
} from "@apollo/server";
import * as disabledPlugins from "@apollo/server/plugin/disabled";
import {
  type DocumentNode,
  type ExecutionArgs,
  execute,
  GraphQLError,
  Kind,
  locatedError,
} from "graphql";
import { badInput } from "../../core/messages.js";
import type { Context } from "../context.js";
import type { Prepared } from "../graphql/documents.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { type Failure, failure } from "../graphql/failure.js";
import type { Arrival } from "../guards/arrivals.js";
import { PREPARED } from "./bodies.js";
import { STATUS_BY_CODE } from "./error-replies.js";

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
  const { documents, errors } = endpoint;
  const apollo = new ApolloServer<HttpContext>({
    schema: documents.schema,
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
      // None of Apollo's own is used, and those that wrap each resolver slow every request.
      ...Object.values(disabledPlugins).map((disabled) => disabled()),
    ],
  });
  await apollo.start();
  return apollo;
}

const NO_DOCUMENT: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

const NEEDS_A_STREAM = failure(
  badInput(
    'A subscription needs a WebSocket or a stream of events: connect to this same path with the graphql-transport-ws protocol, send it outside a batch with the header "accept: text/event-stream", or poll with `job(id: …, waitSeconds: 30)`.',
  ),
);

/**
 * Apollo can add validation rules but not replace one, and it parses before any limit could be
 * checked. It skips both steps when a request already has its document, so this gives it ours.
 */
function admitOperations(endpoint: Endpoint): ApolloServerPlugin<HttpContext> {
  function refuse(refusal: Failure): Listener {
    const errors = refusal.errors.map(endpoint.errors.format);
    const status = STATUS_BY_CODE[String(errors[0].extensions?.code)] ?? 400;
    const headers = new HeaderMap(status === 401 ? [["www-authenticate", "Bearer"]] : []);
    const body = { kind: "single", singleResult: { errors } } as const;
    return { responseForOperation: async () => ({ http: { status, headers }, body }) };
  }

  // Apollo's own call of graphql-js takes longer than a small query does.
  const run: Listener = {
    async responseForOperation({ schema, document, operation, request, contextValue, response }) {
      // Apollo says what is wrong with the operation's name.
      if (!operation) return null;
      const { operationName, variables: variableValues } = request;
      const args = { schema, document, operationName, variableValues, contextValue };
      const result = await execute(args);
      // Only bad variables leave no `data` at all.
      if (result.data === undefined) response.http.status = 400;
      const singleResult = endpoint.present(result, contextValue);
      return { http: response.http, body: { kind: "single", singleResult } };
    },
  };

  return {
    requestDidStart: async (state) => {
      const { request, contextValue } = state;
      const { exchange } = contextValue;
      const source = exchange.prepared ?? endpoint.persisted.sourceOf(contextValue, request);
      request.extensions = undefined;
      if (!source) return undefined;
      // Apollo hashes the text, and makes no other use of it.
      request.query = PREPARED;
      exchange.isWellFormed = true;
      const { operationName, variables: variableValues } = request;
      const admission = endpoint.admit(contextValue, exchange.arrival, source, operationName);
      // Apollo would refuse a subscription by GET, though it is not asked to run it.
      const isForApollo = !admission.errors && !admission.isSubscription;
      Object.assign(state, { document: isForApollo ? admission.document : NO_DOCUMENT });
      if (isForApollo) return run;
      if (admission.errors) return refuse(admission);
      if (!exchange.canStream) return refuse(NEEDS_A_STREAM);
      const { schema } = state;
      const { document } = admission;
      exchange.subscription = { schema, document, operationName, variableValues, contextValue };
      return RUN_NOTHING;
    },
  };
}

type Listener = GraphQLRequestListener<HttpContext>;

const RUN_NOTHING: Listener = {
  responseForOperation: async ({ response: { http } }) => ({
    http,
    body: { kind: "single", singleResult: {} },
  }),
};
