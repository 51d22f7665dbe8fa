import type { FastifyInstance } from "fastify";
import { locatedError } from "graphql";
import type { Prepared } from "../graphql/documents.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { LARGE_REQUEST } from "../graphql/large-requests.js";
import { checkBatchLength, checkBatchSize } from "../guards/batch-size.js";
import type { DocumentSize } from "../guards/selections.js";
import type { Client } from "../work/threads.js";
import type { BodyPart } from "./split-body.js";

/** A body that is too long to parse on the event loop. */
export class LargeBody {
  constructor(readonly text: string) {}
}

/** One operation's body, for Apollo, and its document if that has been read already. */
export interface Operation {
  readonly body: unknown;
  readonly prepared?: Prepared;
}

/** Apollo wants a `query` even where the document is given to it. */
export const PREPARED = "# prepared";

/** Leaves a large JSON body unparsed. */
export function parseSmallBodies(http: FastifyInstance): void {
  // What `fetch` calls a body by default. Apollo refuses it, and the refusal says what to send.
  http.addContentTypeParser("text/plain", { parseAs: "string" }, (_, body, done) =>
    done(null, body),
  );
  http.addContentTypeParser("application/json", { parseAs: "string" }, (_, body: string, done) => {
    const text = body.replace(/^\ufeff/, "");
    if (text.length > LARGE_REQUEST) return done(null, new LargeBody(text));
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      return done(notARequest());
    }
    done(null, value);
  });
}

function notARequest(what = "The body is not a GraphQL request"): Error {
  return Object.assign(new Error(what), { statusCode: 400 });
}

export function isBatch(body: unknown): body is LargeBody | unknown[] {
  return body instanceof LargeBody ? /^\s*\[/.test(body.text) : Array.isArray(body);
}

export async function readLargeBody(
  { text }: LargeBody,
  client: Client,
  endpoint: Endpoint,
): Promise<Operation> {
  // Taking it apart is a second pass, which other large requests are spared.
  const [part] = text.includes('"persistedQuery"')
    ? await split(text, client, endpoint)
    : [{ text }];
  const operation = await readLargePart(part, client, endpoint);
  if (!operation) throw notARequest();
  return operation;
}

/** Reads every document before any runs, and stops at the first that takes the batch past a limit. */
export async function readBatch(
  body: LargeBody | unknown[],
  client: Client,
  endpoint: Endpoint,
): Promise<Operation[]> {
  const parts: BodyPart[] | null =
    body instanceof LargeBody ? await split(body.text, client, endpoint) : null;
  const { length } = parts ?? (body as unknown[]);
  if (length === 0) throw notARequest("The batch is empty");
  checkBatchLength(length);
  const operations: Operation[] = [];
  const sizes: DocumentSize[] = [];
  for (let index = 0; index < length; index++) {
    const operation = await (parts
      ? readPart(parts[index], client, endpoint)
      : readParsed((body as unknown[])[index], client, endpoint));
    operations.push(operation);
    if (operation.prepared && !operation.prepared.errors) sizes.push(operation.prepared.size);
    checkBatchSize(sizes, endpoint.services.limits);
  }
  return operations;
}

async function split(text: string, client: Client, endpoint: Endpoint): Promise<BodyPart[]> {
  const parts = await endpoint.services.threads.run(client, "splitBody", text, true);
  if (!parts) throw notARequest();
  return parts;
}

/** What is no request goes to Apollo as one with nothing in it, and is refused there. */
async function readPart(part: BodyPart, client: Client, endpoint: Endpoint): Promise<Operation> {
  if (part.text.length <= LARGE_REQUEST) return readParsed(JSON.parse(part.text), client, endpoint);
  return (await readLargePart(part, client, endpoint)) ?? { body: {} };
}

async function readParsed(body: unknown, client: Client, endpoint: Endpoint): Promise<Operation> {
  const { query, extensions } = (body ?? {}) as {
    query?: unknown;
    extensions?: { persistedQuery?: unknown };
  };
  if (query != null && typeof query !== "string") return { body };
  let source = query;
  try {
    if (extensions?.persistedQuery)
      source = endpoint.persisted.resolve(client, extensions.persistedQuery, query);
  } catch (error) {
    return refused(error);
  }
  return { body, prepared: source ? await endpoint.prepareInTurn(source) : undefined };
}

async function readLargePart(
  { text, query, persistedQuery }: BodyPart,
  client: Client,
  endpoint: Endpoint,
): Promise<Operation | null> {
  let persisted: string | undefined;
  try {
    if (persistedQuery) persisted = endpoint.persisted.resolve(client, persistedQuery, query);
  } catch (error) {
    return refused(error);
  }
  const read = await endpoint.readLarge(client, text, false, persisted);
  if (!read) return null;
  const { prepared, operationName = null, variables = null } = read;
  return { body: { query: PREPARED, operationName, variables }, prepared };
}

function refused(error: unknown): Operation {
  return { body: { query: PREPARED }, prepared: { errors: [locatedError(error, undefined)] } };
}
