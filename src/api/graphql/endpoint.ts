import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  locatedError,
  type OperationTypeNode,
} from "graphql";
import type { Services } from "../context.js";
import type { PublicErrors } from "../errors.js";
import type { Caller } from "../guards/access.js";
import type { Arrival } from "../guards/arrivals.js";
import type { Client } from "../work/threads.js";
import { Documents, type Prepared } from "./documents.js";
import { type ReadRequest, revive } from "./large-requests.js";
import { PersistedQueries } from "./persisted-queries.js";
import { createSchema } from "./schema.js";

export type Admission =
  | {
      readonly document: DocumentNode;
      readonly type?: OperationTypeNode;
      readonly errors?: undefined;
    }
  | { readonly errors: readonly GraphQLError[] };

const WORK_PER_CHARACTER = 4;

/** What the transports of `/graphql` share, so that they accept and refuse the same things. */
export class Endpoint {
  readonly schema: GraphQLSchema;
  readonly services: Services;
  readonly errors: PublicErrors;
  readonly persisted = new PersistedQueries();
  readonly #documents: Documents;

  constructor(services: Services, errors: PublicErrors) {
    this.services = services;
    this.errors = errors;
    this.schema = createSchema(services.limits);
    this.#documents = new Documents(this.schema, services.limits);
  }

  /** Reads a request that is too long for the event loop. Null if it is no GraphQL request. */
  async readLarge(
    client: Client,
    text: string,
    isMessage: boolean,
    persisted?: string,
  ): Promise<(ReadRequest & { readonly id?: string }) | null> {
    const { threads, eventLoop, limits } = this.services;
    const large = { text, isMessage, persisted, limits };
    const condensed = await threads.run(client, "condense", large, true);
    if (!condensed) return null;
    // What is left, to parse the document and then to run its fields, gets a turn each.
    const work = condensed.errors ? 0 : WORK_PER_CHARACTER * condensed.operation.query.length;
    await eventLoop.take(work);
    const request = revive(condensed);
    await eventLoop.take(work);
    return { ...request, id: condensed.id };
  }

  /** Parses and validates a document that is short enough for the event loop, in its turn there. */
  async prepareInTurn(source: string): Promise<Prepared> {
    await this.services.eventLoop.take(WORK_PER_CHARACTER * source.length);
    return this.#documents.prepare(source);
  }

  /** Every check that comes before an operation runs. */
  admit(
    caller: Caller,
    arrival: Arrival | undefined,
    source: string | Prepared,
    operationName: string | null | undefined,
  ): Admission {
    try {
      const prepared = typeof source === "string" ? this.#documents.prepare(source) : source;
      if (prepared.errors) return prepared;
      const { document } = prepared;
      const type = getOperationAST(document, operationName)?.operation;
      if (type === "mutation") this.services.access.requireKey(caller, "A mutation");
      arrival?.keep(document, prepared.bytes);
      return { document, type };
    } catch (error) {
      return { errors: [locatedError(error, undefined)] };
    }
  }
}
