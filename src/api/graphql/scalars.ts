import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from "graphql";
import { quote } from "../../core/messages.js";

/** A variable of any type that a thread has already checked. See large-requests.ts. */
export class Coerced {
  constructor(readonly value: unknown) {}
}

/**
 * Passes any value through. Resolvers read it, because they know the board, and because a bad
 * square should then fail its own field rather than the whole operation.
 */
const SquareInput = new GraphQLScalarType({
  name: "SquareInput",
  parseValue: (value) => (value instanceof Coerced ? value.value : pruned(value, 3)),
  parseLiteral: (node, variables) => pruned(valueFromASTUntyped(node, variables) ?? null, 3),
});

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

/** Cuts off what no square has. A variable is read by every field that uses it, so it must be small. */
function pruned(value: unknown, depth: number): unknown {
  if (typeof value === "string")
    return value.length > KEPT_CHARACTERS ? value.trim().slice(0, KEPT_CHARACTERS) : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return [];
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)) return value;
  if (Array.isArray(value))
    return value.slice(0, KEPT_ITEMS).map((item) => pruned(item, depth - 1));
  const kept = Object.entries(value).filter(
    ([key], i) => (i < KEPT_ITEMS && key[0] !== "$") || key === "x" || key === "y",
  );
  return Object.fromEntries(
    kept.map(([key, item]) => [key.slice(0, KEPT_CHARACTERS), pruned(item, depth - 1)]),
  );
}

export const SCALARS = { BigInt: BigIntScalar, DateTime, SafeInt, SquareInput };
