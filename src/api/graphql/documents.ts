import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  locatedError,
  validate,
} from "graphql";
import { LRUCache } from "lru-cache";
import type { Limits } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import { parseWithinLimits, type SizedDocument } from "../guards/document-size.js";
import { RULES } from "./validation.js";

export type Prepared =
  | (SizedDocument & { readonly bytes: number; readonly errors?: undefined })
  | { readonly errors: readonly GraphQLError[] };

const CACHE_BYTES = 64 * 2 ** 20;
/** Measured: from 190 to 400. */
const BYTES_PER_TOKEN = 300;

/** About the memory that a parsed document takes. Any line may hold a comment, which is kept too. */
export function bytesOf({ tokenCount = 0, loc }: DocumentNode, source: string): number {
  return BYTES_PER_TOKEN * (tokenCount + (loc?.endToken.line ?? 0)) + source.length;
}

/** Parses and validates documents for HTTP and WebSocket alike, and remembers the valid ones. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #limits: Limits;
  readonly #valid = new LRUCache<string, Prepared & { readonly bytes: number }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(schema: GraphQLSchema, limits: Limits) {
    this.#limits = limits;
    this.#schema = schema;
  }

  prepare(source: string): Prepared {
    const known = this.#valid.get(source);
    if (known) return known;
    let parsed: SizedDocument;
    try {
      parsed = parseWithinLimits(source, this.#limits);
    } catch (error) {
      if (error instanceof Refusal) return { errors: [locatedError(error, undefined)] };
      if (!(error instanceof GraphQLError)) throw error;
      return refused([error], "GRAPHQL_PARSE_FAILED");
    }
    const errors = validate(this.#schema, parsed.document, RULES);
    if (errors.length > 0) return refused(errors, "GRAPHQL_VALIDATION_FAILED");
    const prepared = { ...parsed, bytes: bytesOf(parsed.document, source) };
    this.#valid.set(source, prepared);
    return prepared;
  }
}

function refused(errors: readonly GraphQLError[], code: string): Prepared {
  for (const error of errors) error.extensions.code ??= code;
  return { errors };
}
