import {
  createGraphiQLFetcher,
  type Fetcher,
  type FetcherParams,
  type Observable,
} from "@graphiql/toolkit";
import { type DocumentNode, type ExecutionResult, getOperationAST, parse } from "graphql";
import { CloseCode, createClient, type Sink } from "graphql-ws/client";

/** Undefined for text that does not parse, which is left for the server to explain. */
function documentOf(query: string): DocumentNode | undefined {
  try {
    return parse(query);
  } catch {
    return undefined;
  }
}

/** The toolkit's own socket support retries a refused key for half a minute, and then throws. */
function overSocket(
  url: string,
  request: FetcherParams,
  connectionParams: Record<string, unknown> | undefined,
): Observable<ExecutionResult> {
  const client = createClient({
    url: url.replace(/^http/, "ws"),
    connectionParams,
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
    ? 'This needs a valid API key: put {"authorization": "Bearer KEY"} under Headers.'
    : "The connection to the server was lost: run the subscription again.";
}

/** Sends subscriptions over a socket and the rest over HTTP, both with the editor's headers. */
export function createFetcher(url: string): Fetcher {
  const overHttp = createGraphiQLFetcher({ url, enableIncrementalDelivery: false });
  return (given, { headers } = {}) => {
    // GraphiQL parses after a delay, so just after a change of tab it names the last tab's operation.
    const document = documentOf(given.query);
    const operation =
      document && (getOperationAST(document, given.operationName) ?? getOperationAST(document));
    const request = operation ? { ...given, operationName: operation.name?.value } : given;
    return operation?.operation === "subscription"
      ? overSocket(url, request, headers)
      : overHttp(request, { headers });
  };
}
