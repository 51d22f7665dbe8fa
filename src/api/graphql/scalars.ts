import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from "graphql";
import { quote } from "../../core/messages.js";

/** A variable of any type that a thread has already checked. See large-requests.ts. */
export class Coerced {
  constructor(readonly value: unknown) {}
}

/**
 * Passes any value through. Resolvers read it, because they know the board, and because a bad
 * square or piece should then fail its own field rather than the whole operation.
 */
function unread(name: string): GraphQLScalarType {
  return new GraphQLScalarType({
    name,
    parseValue: (value) => (value instanceof Coerced ? value.value : pruned(value, 3)),
    parseLiteral: (node, variables) => pruned(valueFromASTUntyped(node, variables) ?? null, 3),
  });
}

export const UNREAD_SCALARS = {
  PieceInput: unread("PieceInput"),
  SquareInput: unread("SquareInput"),
};

function readSafeInt(value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw new GraphQLError(
    `${quote(value)} is not a SafeInt: use a whole number up to ${Number.MAX_SAFE_INTEGER}.`,
    { extensions: { code: "BAD_USER_INPUT" } },
  );
}

const SafeInt = new GraphQLScalarType({
  name: "SafeInt",
  serialize: Number,
  parseValue: readSafeInt,
  parseLiteral: (node) => readSafeInt(valueFromASTUntyped(node)),
});

const BigIntScalar = new GraphQLScalarType({ name: "BigInt", serialize: String });

const DateTime = new GraphQLScalarType({
  name: "DateTime",
  serialize: (value) => (value as Date).toISOString(),
});

const KEPT_ITEMS = 8;
const KEPT_CHARACTERS = 100;
/** Ends a text or a list that was cut, so that its beginning cannot pass for the whole. */
const CUT = "…";

/** Cuts off what no square or piece has. Every field that uses a variable reads it, so it must be small. */
function pruned(value: unknown, depth: number): unknown {
  if (typeof value === "string" && value.length > KEPT_CHARACTERS) {
    const text = value.trim();
    return text.length > KEPT_CHARACTERS ? text.slice(0, KEPT_CHARACTERS - 1) + CUT : text;
  }
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return [];
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)) return value;
  if (Array.isArray(value)) {
    const items = value.length > KEPT_ITEMS ? [...value.slice(0, KEPT_ITEMS - 1), CUT] : value;
    return items.map((item) => pruned(item, depth - 1));
  }
  const kept = Object.entries(value).filter(
    ([key], i) => (i < KEPT_ITEMS && key[0] !== "$") || key === "x" || key === "y",
  );
  return Object.fromEntries(
    kept.map(([key, item]) => [key.slice(0, KEPT_CHARACTERS), pruned(item, depth - 1)]),
  );
}

export const SCALARS = { BigInt: BigIntScalar, DateTime, SafeInt, ...UNREAD_SCALARS };
