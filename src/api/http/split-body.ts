// The entry point of a thread that takes a large body apart, when that is a batch or names a
// persisted query. Each operation goes back as text, which is quick to copy.
import { MAX_BATCH_OPERATIONS } from "../../config/limits.js";
import { LARGE_REQUEST } from "../graphql/large-requests.js";
import type { DocumentRequest } from "../graphql/persisted-queries.js";

/** It repeats what names its document, which the event loop could not read from a long text. */
export interface BodyPart extends DocumentRequest {
  readonly text: string;
}

/** Longer than any `persistedQuery` that is well formed. */
const LONGEST_EXTENSION = 1000;

/** Null if the body is not JSON. A batch that is too long comes back with one operation too many. */
export function splitBody(body: string): BodyPart[] | null {
  try {
    const operations = [JSON.parse(body)].flat().slice(0, MAX_BATCH_OPERATIONS + 1);
    return operations.map((operation) => {
      const text = JSON.stringify(operation);
      const { query, extensions } = operation ?? {};
      if (!extensions?.persistedQuery || (query != null && typeof query !== "string"))
        return { text };
      // A document this long runs, and is not remembered.
      if (query?.length > LARGE_REQUEST) return { text };
      const isShort = JSON.stringify(extensions.persistedQuery).length <= LONGEST_EXTENSION;
      const persistedQuery = isShort ? extensions.persistedQuery : {};
      return { text, query, extensions: { persistedQuery } };
    });
  } catch {
    return null;
  }
}
