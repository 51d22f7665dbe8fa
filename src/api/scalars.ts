import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from "graphql";
import { quote } from "../knight/words.js";

/**
 * Passes any value through. Resolvers read it, because they know the board, and because a bad
 * square should then fail its own field rather than the whole operation.
 */
export const SquareInput = new GraphQLScalarType({
  name: "SquareInput",
  parseValue: (value) => value,
  parseLiteral: (node, variables) => valueFromASTUntyped(node, variables) ?? null,
});

function readSafeInt(value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw new GraphQLError(
    `${quote(value)} is not a SafeInt: use a whole number up to ${Number.MAX_SAFE_INTEGER}.`,
    { extensions: { code: "BAD_USER_INPUT" } },
  );
}

export const SafeInt = new GraphQLScalarType({
  name: "SafeInt",
  serialize: Number,
  parseValue: readSafeInt,
  parseLiteral: (node) => readSafeInt(valueFromASTUntyped(node)),
});

export const BigIntScalar = new GraphQLScalarType({ name: "BigInt", serialize: String });

export const DateTime = new GraphQLScalarType({
  name: "DateTime",
  serialize: (value) => (value as Date).toISOString(),
});
