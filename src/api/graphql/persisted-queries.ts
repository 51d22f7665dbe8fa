import { hash } from "node:crypto";
import { GraphQLError } from "graphql";
import { LRUCache } from "lru-cache";
import { badInput, quote } from "../../core/messages.js";
import type { Client } from "../work/threads.js";
import { type Failure, failure } from "./failure.js";

/** Characters of documents, over all callers. */
const CACHE_SIZE = 4_000_000;
const ENTRY_OVERHEAD = 200;
export const UNKNOWN_HASH = "PERSISTED_QUERY_NOT_FOUND";

/** The parts of a request that give its document, or name it. */
export interface DocumentRequest {
  readonly query?: string | null;
  readonly extensions?: { readonly persistedQuery?: unknown } | null;
}

/**
 * Apollo's automatic persisted queries: a client names a document by its hash, and sends it whole
 * only when told that it is unknown. Each caller has entries of its own, as documents may hold data.
 */
export class PersistedQueries {
  readonly #documents = new LRUCache<string, string>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (document) => document.length + ENTRY_OVERHEAD,
  });

  /** A request's document. If it has both the text and the hash, the text is remembered. */
  sourceOf(client: Client, { query, extensions }: DocumentRequest): string | Failure | undefined {
    const extension = extensions?.persistedQuery;
    if (!extension) return query ?? undefined;
    const { version, sha256Hash } = extension as Record<string, unknown>;
    if (version !== 1 || typeof sha256Hash !== "string" || !/^[\da-f]{64}$/i.test(sha256Hash)) {
      const message = `\`extensions.persistedQuery\` is ${quote(extension)}: give it "version": 1, and as "sha256Hash" the 64 hexadecimal digits of the document's SHA-256.`;
      return failure(badInput(message));
    }
    const given = sha256Hash.toLowerCase();
    const key = `${client.callerId()} ${given}`;
    if (query == null) return this.#documents.get(key) ?? NOT_FOUND;
    const actual = hash("sha256", query);
    if (actual !== given) {
      const message = `\`sha256Hash\` is ${given}, but the SHA-256 of \`query\` is ${actual}: hash the very text that is sent.`;
      return failure(badInput(message));
    }
    this.#documents.set(key, query);
    return query;
  }
}

/** Some clients look for the code and some for these exact words. */
const NOT_FOUND = failure(
  new GraphQLError("PersistedQueryNotFound", { extensions: { code: UNKNOWN_HASH } }),
);
