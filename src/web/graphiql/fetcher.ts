import type { Fetcher, FetcherParams, Observable } from "@graphiql/toolkit";
import {
  type DocumentNode,
  type ExecutionResult,
  GraphQLError,
  getOperationAST,
  parse,
} from "graphql";
import { CloseCode, createClient, type Sink } from "graphql-ws/client";
import { authorization, post } from "./key-bar.js";

const NEEDS_KEY = "This needs a valid API key: enter one at the top of the page.";

/** Undefined for text that does not parse, which is left for the server to explain. */
function documentOf(query: string): DocumentNode | undefined {
  try {
    return parse(query);
  } catch {
    return undefined;
  }
}

/** The toolkit's own socket support retries a refused key for half a minute, and then throws. */
function overSocket(url: string, request: FetcherParams): Observable<ExecutionResult> {
  const client = createClient({
    url: url.replace(/^http/, "ws"),
    connectionParams: () => authorization(),
    retryAttempts: 0,
  });
  const subscribe = (sink: Sink): { unsubscribe: () => void } => ({
    unsubscribe: client.subscribe(request, {
      ...sink,
      error: (cause) => sink.error(Array.isArray(cause) ? cause : [{ message: whyClosed(cause) }]),
    }),
  });
  // GraphiQL passes a sink, never the three separate callbacks that the type also allows.
  return { subscribe } as Observable<ExecutionResult>;
}

function whyClosed(cause: unknown): string {
  return cause instanceof CloseEvent && cause.code === CloseCode.Forbidden
    ? NEEDS_KEY
    : "The connection to the server was lost: run the subscription again.";
}

async function overHttp(url: string, request: FetcherParams): Promise<ExecutionResult> {
  const response = await post(url, request);
  if (response.status !== 401) return response.json();
  // The server's own refusal asks for a header, for which there is no editor here.
  return { errors: [new GraphQLError(NEEDS_KEY, { extensions: { code: "UNAUTHENTICATED" } })] };
}

/** Sends subscriptions over a socket and the rest over HTTP, both with the page's key. */
export function createFetcher(url: string): Fetcher {
  return (given) => {
    // GraphiQL parses after a delay, so just after a change of tab it names the last tab's operation.
    const document = documentOf(given.query);
    const operation =
      document && (getOperationAST(document, given.operationName) ?? getOperationAST(document));
    const request = operation ? { ...given, operationName: operation.name?.value } : given;
    const send = operation?.operation === "subscription" ? overSocket : overHttp;
    return send(url, request);
  };
}
