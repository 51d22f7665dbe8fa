import { hash } from "node:crypto";
import { GraphQLError } from "graphql";
import { LRUCache } from "lru-cache";
import { badInput, quote } from "../../core/messages.js";
import type { Client } from "../work/threads.js";

/** Characters of documents, over all callers. */
const CACHE_SIZE = 4_000_000;
const ENTRY_OVERHEAD = 200;

/**
 * Apollo's automatic persisted queries: a client names a document by its hash, and sends it whole
 * only when told that it is unknown. Each caller has entries of its own, as documents may hold data.
 */
export class PersistedQueries {
  readonly #documents = new LRUCache<string, string>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (document) => document.length + ENTRY_OVERHEAD,
  });

  /** The document that `extension` names. If the request has its `query` too, that is remembered. */
  resolve(client: Client, extension: unknown, query: string | null | undefined): string {
    const { version, sha256Hash } = extension as Record<string, unknown>;
    if (version !== 1 || typeof sha256Hash !== "string" || !/^[\da-f]{64}$/i.test(sha256Hash)) {
      throw badInput(
        `\`extensions.persistedQuery\` is ${quote(extension)}: give it "version": 1, and as "sha256Hash" the 64 hexadecimal digits of the document's SHA-256.`,
      );
    }
    const given = sha256Hash.toLowerCase();
    const key = `${client.callerId()} ${given}`;
    if (query == null) return this.#documents.get(key) ?? unknownHash();
    const actual = hash("sha256", query);
    if (actual !== given) {
      throw badInput(
        `\`sha256Hash\` is ${given}, but the SHA-256 of \`query\` is ${actual}: hash the very text that is sent.`,
      );
    }
    this.#documents.set(key, query);
    return query;
  }
}

export const UNKNOWN_HASH = "PERSISTED_QUERY_NOT_FOUND";

/** Some clients look for the code and some for these exact words. */
function unknownHash(): never {
  throw new GraphQLError("PersistedQueryNotFound", { extensions: { code: UNKNOWN_HASH } });
}
