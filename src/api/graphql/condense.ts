// The entry point of a thread that reads a large request. Parsing, validating and coercing megabytes
// takes seconds and cannot be interrupted, so it is done here. What goes back is a request that
// means the same and is quick to run: see large-requests.ts.
import { makeExecutableSchema } from "@graphql-tools/schema";
import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  Kind,
  print,
  separateOperations,
  TypeInfo,
  valueFromAST,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { type Limits, MAX_NAME_LENGTH } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import { LOCATED_CHARACTERS } from "../guards/document-size.js";
import type { DocumentSize } from "../guards/selections.js";
import { park } from "../work/parked.js";
import { Documents } from "./documents.js";
import { shortened } from "./failure.js";
import { SCALARS } from "./scalars.js";
import { typeDefinitions } from "./type-definitions.js";

export interface LargeRequest {
  /** An HTTP body, or a WebSocket's `subscribe` message. */
  readonly text: string;
  readonly isMessage?: boolean;
  /** The document, if the text only names it by its hash. */
  readonly persisted?: string;
}

export interface CondensedOperation {
  /** It is valid. */
  readonly query: string;
  readonly size: DocumentSize;
  readonly hasLocations: boolean;
  readonly operationName: string | undefined;
  /** Coerced, and with their long lists parked. */
  readonly variables: Record<string, unknown>;
}

interface CondensedFailure {
  readonly errors: readonly GraphQLFormattedError[];
  readonly inVariables: boolean;
}

type Condensed = { readonly id?: string } & (CondensedOperation | CondensedFailure);

const MOST_ERRORS = 50;
/** Each error in a variable quotes its whole value, so a long request is told of fewer. */
const MOST_QUOTED = 16_000_000;
/** An argument that takes more characters than this is coerced here too. */
const LONGEST_LITERAL = 64;

const NO_SUCH_OPERATION = {
  query: "{__typename} {__typename}",
  hasLocations: false,
  variables: {},
};

/** A thread serves one server, so it builds the schema once. */
let documents: Documents | undefined;

/** Null for a text that is no GraphQL request at all. */
export function condense(large: LargeRequest & { readonly limits: Limits }): Condensed | null {
  const { text, limits } = large;
  const request = readRequest(large);
  if (!request) return null;
  documents ??= new Documents(
    makeExecutableSchema({ typeDefs: typeDefinitions(limits), resolvers: SCALARS }),
    limits,
  );
  const { schema } = documents;
  const { id, query, operationName } = request;

  const prepared = documents.prepare(query);
  if (prepared.errors) return { id, errors: prepared.errors.map(portable), inVariables: false };
  const { document, size } = prepared;
  // Without a known operation nothing runs, and the transport says so as it does for any request.
  const operation = getOperationAST(document, operationName);
  if (!operation) return { ...NO_SUCH_OPERATION, id, size, operationName };
  const definitions = operation.variableDefinitions ?? [];
  const { coerced, errors } = getVariableValues(schema, definitions, request.variables, {
    maxErrors: Math.min(MOST_ERRORS, Math.ceil(MOST_QUOTED / text.length)),
  });
  if (errors) return { id, errors: errors.map(portable), inVariables: true };
  const hasLocations = query.length <= LOCATED_CHARACTERS;
  const own = separateOperations(document)[operation.name?.value ?? ""];
  const shortOwn = hasLocations ? own : withoutLongLiterals(own, schema, coerced);
  const short = hasLocations ? query : print(shortOwn);
  const variables = park(usedIn(shortOwn, coerced)) as Record<string, unknown>;
  return { id, query: short, size, hasLocations, operationName, variables };
}

interface RequestParts {
  readonly id: string | undefined;
  readonly query: string;
  readonly operationName: string | undefined;
  readonly variables: Record<string, unknown>;
}

function readRequest({ text, isMessage, persisted }: LargeRequest): RequestParts | null {
  try {
    const json = JSON.parse(text);
    if (isMessage && (json.type !== "subscribe" || typeof json.id !== "string")) return null;
    const request = isMessage ? json.payload : json;
    const query = request.query ?? persisted;
    const operationName = request.operationName ?? undefined;
    const variables = request.variables ?? {};
    if (typeof query !== "string" || typeof (operationName ?? "") !== "string") return null;
    if (Object.getPrototypeOf(variables) !== Object.prototype) return null;
    return { id: isMessage ? json.id : undefined, query, operationName, variables };
  } catch {
    return null;
  }
}

/** An error's class does not survive the copy out of a thread, so its code travels as a field. */
function portable(error: GraphQLError): GraphQLFormattedError {
  const { message, locations, extensions, originalError } = error;
  const code = originalError instanceof Refusal ? originalError.code : extensions.code;
  return { message: shortened(message), locations, extensions: { code } };
}

function usedIn(
  document: DocumentNode,
  variables: Record<string, unknown>,
): Record<string, unknown> {
  const names = new Set<string>();
  visit(document, { Variable: ({ name }) => void names.add(name.value) });
  return Object.fromEntries(Object.entries(variables).filter(([name]) => names.has(name)));
}

/** Adds a variable for each long argument. Definitions of variables go, as their values are known. */
function withoutLongLiterals(
  document: DocumentNode,
  schema: GraphQLSchema,
  variables: Record<string, unknown>,
): DocumentNode {
  const types = new TypeInfo(schema);
  let count = 0;
  return visit(
    document,
    visitWithTypeInfo(types, {
      VariableDefinition: () => null,
      Argument(node) {
        const type = types.getInputType();
        if (!type || node.value.kind === Kind.VARIABLE) return false;
        if (print(node.value).length <= LONGEST_LITERAL) return false;
        // A value that its variables make invalid gives way to a short one, for its field to refuse.
        const value = valueFromAST(node.value, type, variables);
        if (value === undefined)
          return { ...node, value: { kind: Kind.ENUM, value: "with_a_null_variable" } };
        // Longer than any name that a user may give.
        const name = String(count++).padStart(MAX_NAME_LENGTH + 1, "_");
        variables[name] = value;
        return { ...node, value: { kind: Kind.VARIABLE, name: { kind: Kind.NAME, value: name } } };
      },
    }),
  );
}
