import {
  type DocumentNode,
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
} from "graphql";
import type { Context, Services } from "../context.js";
import type { PublicErrors } from "../errors.js";
import type { Arrival, Arrivals } from "../guards/arrivals.js";
import type { UnsentReplies } from "../guards/unsent-replies.js";
import { Documents, type Prepared } from "./documents.js";
import { type Failure, failure } from "./failure.js";
import { PersistedQueries } from "./persisted-queries.js";
import { createSchema } from "./schema.js";

interface Admitted {
  readonly document: DocumentNode;
  readonly isSubscription: boolean;
  readonly errors?: undefined;
}

/** What the transports of `/graphql` share, so that they accept, refuse and answer alike. */
export class Endpoint {
  readonly documents: Documents;
  readonly persisted = new PersistedQueries();

  constructor(
    readonly services: Services,
    readonly errors: PublicErrors,
    readonly arrivals: Arrivals,
    readonly unsent: UnsentReplies,
  ) {
    this.documents = new Documents(createSchema(services.limits), services.limits);
  }

  /** Every check that comes before an operation runs. */
  admit(
    { access, caller }: Context,
    arrival: Arrival | undefined,
    source: string | Prepared,
    operationName: string | null | undefined,
  ): Admitted | Failure {
    try {
      const prepared = typeof source === "string" ? this.documents.prepare(source) : source;
      if (prepared.errors) return prepared;
      const { document } = prepared;
      const type = getOperationAST(document, operationName)?.operation;
      if (type === "mutation") access.requireKey(caller, "A mutation");
      arrival?.keep(document, prepared.bytes);
      return { document, isSubscription: type === "subscription" };
    } catch (error) {
      return failure(error);
    }
  }

  /** A result as its client gets it. */
  present({ data, errors }: ExecutionResult, { large }: Context): FormattedExecutionResult {
    large.fillIn(data);
    return { data, errors: errors?.map(this.errors.format) };
  }
}
