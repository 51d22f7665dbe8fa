import { type DocumentNode, GraphQLError, Kind, parse, type VariableDefinitionNode } from "graphql";
import type { Services } from "../context.js";
import type { Client } from "../work/threads.js";
import type { CondensedOperation, LargeRequest } from "./condense.js";
import { bytesOf, type Prepared, WORK_PER_CHARACTER } from "./documents.js";
import { Coerced } from "./scalars.js";

/** Up to this many characters, a request is parsed and validated in a few milliseconds. */
export const LARGE_REQUEST = 16 * 1024;

/** A request that a thread has read, ready to run. */
export interface ReadRequest {
  /** That of a WebSocket's message. */
  readonly id?: string;
  readonly prepared: Prepared;
  /** Its errors are in its variables, and not in its document. */
  readonly inVariables?: boolean;
  readonly operationName?: string;
  readonly variables?: Record<string, Coerced>;
}

/** Reads a request that is too long for the event loop. Null if it is no GraphQL request. */
export async function readLargeRequest(
  { threads, eventLoop, limits }: Services,
  client: Client,
  request: LargeRequest,
): Promise<ReadRequest | null> {
  const condensed = await threads.run(client, "condense", { ...request, limits }, true);
  if (!condensed) return null;
  if ("errors" in condensed) {
    const errors = condensed.errors.map(({ message, locations, extensions }) =>
      Object.assign(new GraphQLError(message, { extensions }), { locations }),
    );
    return { id: condensed.id, prepared: { errors }, inVariables: condensed.inVariables };
  }
  const { id, query, size, operationName, variables } = condensed;
  // What is left, to parse the document and then to run its fields, gets a turn each.
  await eventLoop.take(WORK_PER_CHARACTER * query.length);
  const document = documentOf(condensed);
  await eventLoop.take(WORK_PER_CHARACTER * query.length);
  const coerced = Object.entries(variables).map(([name, value]) => [name, new Coerced(value)]);
  const prepared = { document, size, bytes: bytesOf(document, query) };
  return { id, prepared, operationName, variables: Object.fromEntries(coerced) };
}

/**
 * graphql-js coerces each variable to its declared type before it runs anything, and after that
 * trusts it. So each is declared as `SquareInput`, which lets a `Coerced` value through as it is.
 */
function documentOf({ query, hasLocations, variables }: CondensedOperation): DocumentNode {
  const variableDefinitions = Object.keys(variables).map(
    (name): VariableDefinitionNode => ({
      kind: Kind.VARIABLE_DEFINITION,
      variable: { kind: Kind.VARIABLE, name: { kind: Kind.NAME, value: name } },
      type: { kind: Kind.NAMED_TYPE, name: { kind: Kind.NAME, value: "SquareInput" } },
    }),
  );
  const parsed = parse(query, { noLocation: !hasLocations });
  const definitions = parsed.definitions.map((node) =>
    node.kind === Kind.OPERATION_DEFINITION ? { ...node, variableDefinitions } : node,
  );
  return { ...parsed, tokenCount: parsed.tokenCount, definitions };
}
