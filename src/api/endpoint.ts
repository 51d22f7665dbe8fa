import type { GraphQLSchema } from "graphql";
import type { Logger } from "pino";
import type { Services } from "./context.js";
import type { Documents } from "./documents.js";

/** What the two transports of `/graphql` share, so that they accept and answer the same things. */
export interface Endpoint {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly services: Services;
  readonly log: Logger;
}
