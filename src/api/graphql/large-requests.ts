import { type DocumentNode, GraphQLError, Kind, parse, type VariableDefinitionNode } from "graphql";
import type { Condensed, CondensedOperation } from "./condense.js";
import { bytesOf, type Prepared } from "./documents.js";
import { Coerced } from "./scalars.js";

/** Up to this many characters, a request is parsed and validated in a few milliseconds. */
export const LARGE_REQUEST = 16 * 1024;

/** A request that a thread has read, ready to run. */
export interface ReadRequest {
  readonly prepared: Prepared;
  /** Its errors are in its variables, and not in its document. */
  readonly inVariables?: boolean;
  readonly operationName?: string;
  readonly variables?: Record<string, Coerced>;
}

export function revive(condensed: Condensed): ReadRequest {
  if (condensed.errors) {
    const errors = condensed.errors.map(({ message, locations, extensions }) =>
      Object.assign(new GraphQLError(message, { extensions }), { locations }),
    );
    return { prepared: { errors }, inVariables: condensed.inVariables };
  }
  const { operation } = condensed;
  const document = documentOf(operation);
  const variables = Object.entries(operation.variables).map(([name, value]) => [
    name,
    new Coerced(value),
  ]);
  return {
    prepared: { document, size: operation.size, bytes: bytesOf(document, operation.query) },
    operationName: operation.operationName,
    variables: Object.fromEntries(variables),
  };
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
