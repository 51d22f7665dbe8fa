import { type DocumentNode, GraphQLError, type GraphQLSchema, validate } from "graphql";
import { LRUCache } from "lru-cache";
import type { Limits } from "../../config/limits.js";
import { Refusal } from "../../core/messages.js";
import { parseWithinLimits, type SizedDocument } from "../guards/document-size.js";
import { type Failure, failure } from "./failure.js";
import { RULES } from "./validation.js";

interface ValidDocument extends SizedDocument {
  readonly bytes: number;
  readonly errors?: undefined;
}

export type Prepared = ValidDocument | Failure;

const CACHE_BYTES = 64 * 2 ** 20;
/** Measured: from 190 to 400. */
const BYTES_PER_TOKEN = 300;
/** What reading a document takes of the event loop, in squares searched. */
export const WORK_PER_CHARACTER = 4;
const WORK_PER_KNOWN_DOCUMENT = 100;

/** About the memory that a parsed document takes. Any line may hold a comment, which is kept too. */
export function bytesOf({ tokenCount = 0, loc }: DocumentNode, source: string): number {
  return BYTES_PER_TOKEN * (tokenCount + (loc?.endToken.line ?? 0)) + source.length;
}

/** Parses and validates documents for HTTP and WebSocket alike, and remembers the valid ones. */
export class Documents {
  readonly #valid = new LRUCache<string, ValidDocument>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(
    readonly schema: GraphQLSchema,
    readonly limits: Limits,
  ) {}

  /** What it takes of the event loop to `prepare` a document and start its operation. */
  workFor(source: string): number {
    return this.#valid.has(source) ? WORK_PER_KNOWN_DOCUMENT : WORK_PER_CHARACTER * source.length;
  }

  prepare(source: string): Prepared {
    const known = this.#valid.get(source);
    if (known) return known;
    let parsed: SizedDocument;
    try {
      parsed = parseWithinLimits(source, this.limits);
    } catch (error) {
      if (error instanceof Refusal) return failure(error);
      if (!(error instanceof GraphQLError)) throw error;
      return refused([error], "GRAPHQL_PARSE_FAILED");
    }
    const errors = validate(this.schema, parsed.document, RULES);
    if (errors.length > 0) return refused(errors, "GRAPHQL_VALIDATION_FAILED");
    const prepared = { ...parsed, bytes: bytesOf(parsed.document, source) };
    this.#valid.set(source, prepared);
    return prepared;
  }
}

function refused(errors: readonly GraphQLError[], code: string): Failure {
  for (const error of errors) error.extensions.code ??= code;
  return { errors };
}
